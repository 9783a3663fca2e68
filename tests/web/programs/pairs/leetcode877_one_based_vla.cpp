class Solution {
 public:
  bool stoneGame(vector<int>& piles) {
    int n = piles.size();
    int dp[n + 2][n + 2];
    memset(dp, 0, sizeof dp);
    for (int len = 1; len <= n; len++) {
      for (int i = 1, j = len; j <= n; i++, j++) {
        dp[i][j] = max(piles[i - 1] - dp[i + 1][j], piles[j - 1] - dp[i][j - 1]);
      }
    }
    return dp[1][n] > 0;
  }
};
