class Solution {
 public:
  bool predictTheWinner(vector<int>& nums) {
    int n = nums.size();
    vector<vector<pair<int, int>>> dp(n, vector<pair<int, int>>(n));
    for (int i = 0; i < n; i++) dp[i][i] = {nums[i], 0};
    for (int i = n - 2; i >= 0; i--) {
      for (int j = i + 1; j < n; j++) {
        int left = nums[i] + dp[i + 1][j].second;
        int right = nums[j] + dp[i][j - 1].second;
        if (left >= right) {
          dp[i][j] = {left, dp[i + 1][j].first};
        } else {
          dp[i][j] = {right, dp[i][j - 1].first};
        }
      }
    }
    return dp[0][n - 1].first >= dp[0][n - 1].second;
  }
};
