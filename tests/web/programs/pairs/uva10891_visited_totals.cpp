#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;

const int maxn = 105;
int S[maxn], d[maxn][maxn];
bool vis[maxn][maxn];

int total(int l, int r) {
  if (vis[l][r]) return d[l][r];
  vis[l][r] = true;
  int least = 0;
  for (int k = 1; k <= r - l; k++) {
    least = min(least, min(total(l + k, r), total(l, r - k)));
  }
  return d[l][r] = S[r] - S[l - 1] - least;
}

int main() {
  int n;
  while (scanf("%d", &n) == 1 && n) {
    for (int i = 1; i <= n; i++) {
      scanf("%d", &S[i]);
      S[i] += S[i - 1];
    }
    memset(vis, 0, sizeof(vis));
    int first = total(1, n);
    printf("%d\n", first - (S[n] - first));
  }
  return 0;
}
