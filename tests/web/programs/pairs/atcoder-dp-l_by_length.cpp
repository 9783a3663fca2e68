#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (int)(n); i++)
using ll = long long;

ll a[3005], dp[3005][3005];

int main() {
  int n;
  cin >> n;
  rep(i, n) cin >> a[i];
  for (int len = 1; len <= n; len++) {
    rep(l, n - len + 1) {
      ll head = a[l] - dp[len - 1][l + 1];
      ll tail = a[l + len - 1] - dp[len - 1][l];
      dp[len][l] = max(head, tail);
    }
  }
  cout << dp[n][0] << endl;
}
