// UVa 10891, with a mistake that no model has: its loop over the cuts stops one short.
#include <algorithm>
#include <cstdio>

long long prefix[101];
long long best[101][101];

int main() {
  for (int n = 0; scanf("%d", &n) == 1 && n > 0;) {
    for (int i = 1; i <= n; ++i) {
      if (scanf("%lld", &prefix[i]) != 1) return 1;
      prefix[i] += prefix[i - 1];
    }
    for (int l = n - 1; l >= 0; --l) {
      for (int r = l + 1; r <= n; ++r) {
        best[l][r] = prefix[r] - prefix[l];
        for (int k = l + 1; k < r - 1; ++k) {
          best[l][r] = std::max(
              {best[l][r], prefix[k] - prefix[l] - best[k][r], prefix[r] - prefix[k] - best[l][k]});
        }
      }
    }
    printf("%lld\n", best[0][n]);
  }
}
