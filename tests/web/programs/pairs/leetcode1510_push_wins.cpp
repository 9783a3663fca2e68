class Solution {
 public:
  bool winnerSquareGame(int n) {
    vector<bool> win(n + 1, false);
    for (int i = 0; i < n; i++) {
      if (win[i]) continue;
      for (int k = 1; i + k * k <= n; k++) win[i + k * k] = true;
    }
    return win[n];
  }
};
