class Solution {
 public:
  int stoneGameVII(vector<int>& stones) {
    const int n = stones.size();
    vector<int> pre(n + 1);
    partial_sum(stones.begin(), stones.end(), pre.begin() + 1);
    vector<vector<int>> memo(n + 1, vector<int>(n + 1, -1));
    function<int(int, int)> dfs = [&](int l, int r) -> int {
      if (r - l <= 1) return 0;
      if (memo[l][r] != -1) return memo[l][r];
      int dropLeft = pre[r] - pre[l + 1] - dfs(l + 1, r);
      int dropRight = pre[r - 1] - pre[l] - dfs(l, r - 1);
      return memo[l][r] = max(dropLeft, dropRight);
    };
    return dfs(0, n);
  }
};
