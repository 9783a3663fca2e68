class Solution {
 public:
  int n;
  vector<int> rest;
  vector<vector<int>> memo;

  int best(int i, int m) {
    if (n - i <= 2 * m) return rest[i];
    if (memo[i][m] != -1) return memo[i][m];
    int other = INT_MAX;
    for (int x = 1; x <= 2 * m; x++) other = min(other, best(i + x, max(m, x)));
    return memo[i][m] = rest[i] - other;
  }

  int stoneGameII(vector<int>& piles) {
    n = piles.size();
    rest.assign(n + 1, 0);
    for (int i = n - 1; i >= 0; i--) rest[i] = rest[i + 1] + piles[i];
    memo.assign(n + 1, vector<int>(n + 1, -1));
    return best(0, 1);
  }
};
