class Solution {
  unordered_map<int, bool> memo;
  int top;

  bool wins(int used, int need) {
    if (memo.count(used)) return memo[used];
    for (int k = top; k >= 1; k--) {
      int bit = 1 << (k - 1);
      if (used & bit) continue;
      if (k >= need || !wins(used | bit, need - k)) return memo[used] = true;
    }
    return memo[used] = false;
  }

 public:
  bool canIWin(int maxChoosableInteger, int desiredTotal) {
    top = maxChoosableInteger;
    if (top * (top + 1) / 2 < desiredTotal) return false;
    return wins(0, desiredTotal);
  }
};
