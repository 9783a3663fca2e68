#include <bits/stdc++.h>
using namespace std;
#define int long long

signed main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n, sum = 0;
  cin >> n;
  vector<int> x(n), dp(n);
  for (auto& v : x) {
    cin >> v;
    sum += v;
  }
  for (int l = n - 1; l >= 0; l--) {
    dp[l] = x[l];
    for (int r = l + 1; r < n; r++) dp[r] = max(x[l] - dp[r], x[r] - dp[r - 1]);
  }
  cout << (sum + dp[n - 1]) / 2 << endl;
}
