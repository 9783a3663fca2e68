#include <bits/stdc++.h>
using namespace std;

const int INF = 1e9;
int a[110], dp[110][110][2];
bool done[110][110][2];

int go(int l, int r, int turn) {
  if (l > r) return 0;
  int& ret = dp[l][r][turn];
  if (done[l][r][turn]) return ret;
  ret = turn == 0 ? -INF : INF;
  for (int i = l, sum = 0; i <= r; i++) {
    sum += a[i];
    int next = go(i + 1, r, !turn);
    ret = turn == 0 ? max(ret, next + sum) : min(ret, next - sum);
  }
  for (int i = r, sum = 0; i >= l; i--) {
    sum += a[i];
    int next = go(l, i - 1, !turn);
    ret = turn == 0 ? max(ret, next + sum) : min(ret, next - sum);
  }
  done[l][r][turn] = true;
  return ret;
}

int main() {
  int T, n;
  cin >> T;
  for (int cs = 1; cs <= T; cs++) {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> a[i];
    memset(done, false, sizeof done);
    cout << "Case " << cs << ": " << go(0, n - 1, 0) << "\n";
  }
}
