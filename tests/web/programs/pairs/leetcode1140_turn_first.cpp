class Solution {
  int dp[2][105][105];

  int solve(vector<int>& piles, int alice, int i, int M) {
    int n = piles.size();
    if (i >= n) return 0;
    if (dp[alice][i][M] != -1) return dp[alice][i][M];
    int res = alice ? 0 : INT_MAX;
    int taken = 0;
    for (int x = 1; x <= min(2 * M, n - i); x++) {
      taken += piles[i + x - 1];
      if (alice) {
        res = max(res, taken + solve(piles, 0, i + x, max(M, x)));
      } else {
        res = min(res, solve(piles, 1, i + x, max(M, x)));
      }
    }
    return dp[alice][i][M] = res;
  }

 public:
  int stoneGameII(vector<int>& piles) {
    memset(dp, -1, sizeof(dp));
    return solve(piles, 1, 0, 1);
  }
};
