// UVa 10891. Forgets to clear `seen` between cases.
#include <algorithm>
#include <cstdio>

long long sum[101];
long long memo[101][101];
bool seen[101][101];

long long collect(int i, int j) {
  if (seen[i][j]) return memo[i][j];
  seen[i][j] = true;
  long long least = 0;
  for (int k = i; k < j; ++k) least = std::min({least, collect(i, k), collect(k + 1, j)});
  return memo[i][j] = sum[j] - sum[i - 1] - least;
}

int main() {
  for (int n = 0; scanf("%d", &n) == 1 && n > 0;) {
    for (int i = 1; i <= n; ++i) {
      if (scanf("%lld", &sum[i]) != 1) return 1;
      sum[i] += sum[i - 1];
    }
    printf("%lld\n", 2 * collect(1, n) - sum[n]);
  }
}
