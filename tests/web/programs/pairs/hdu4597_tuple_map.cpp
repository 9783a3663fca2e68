#include <algorithm>
#include <iostream>
#include <map>
#include <tuple>
using namespace std;

int a[25], b[25];
map<tuple<int, int, int, int>, int> memo;

int dfs(int l, int r, int p, int q, int sum) {
  if (l > r && p > q) return 0;
  auto key = make_tuple(l, r, p, q);
  auto it = memo.find(key);
  if (it != memo.end()) return it->second;
  int ans = 0;
  if (l <= r) {
    ans = max(ans, sum - dfs(l + 1, r, p, q, sum - a[l]));
    ans = max(ans, sum - dfs(l, r - 1, p, q, sum - a[r]));
  }
  if (p <= q) {
    ans = max(ans, sum - dfs(l, r, p + 1, q, sum - b[p]));
    ans = max(ans, sum - dfs(l, r, p, q - 1, sum - b[q]));
  }
  return memo[key] = ans;
}

int main() {
  int T, n;
  cin >> T;
  while (T-- && cin >> n) {
    int sum = 0;
    for (int i = 1; i <= n; i++) cin >> a[i], sum += a[i];
    for (int i = 1; i <= n; i++) cin >> b[i], sum += b[i];
    memo.clear();
    cout << dfs(1, n, 1, n, sum) << endl;
  }
}
