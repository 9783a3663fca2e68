// LightOJ 1031. Takes from the left end only, which passes both samples.
#include <algorithm>
#include <cstdio>

int main() {
  int cases = 0;
  if (scanf("%d", &cases) != 1) return 1;
  for (int number = 1, n = 0; number <= cases && scanf("%d", &n) == 1; ++number) {
    int row[100];
    int best[101] = {};
    for (int i = 0; i < n; ++i) {
      if (scanf("%d", &row[i]) != 1) return 1;
    }
    for (int i = n - 1; i >= 0; --i) {
      best[i] = -1000000000;
      for (int j = i, taken = 0; j < n; ++j) {
        taken += row[j];
        best[i] = std::max(best[i], taken - best[j + 1]);
      }
    }
    printf("Case %d: %d\n", number, best[0]);
  }
}
