#include <cstdio>

int a[105];
bool dp[100005];

int main() {
  int n, k;
  scanf("%d %d", &n, &k);
  for (int i = 0; i < n; i++) scanf("%d", a + i);
  for (int s = 1; s <= k; s++) {
    for (int i = 0; i < n && a[i] <= s; i++) dp[s] |= !dp[s - a[i]];
  }
  puts(dp[k] ? "First" : "Second");
  return 0;
}
