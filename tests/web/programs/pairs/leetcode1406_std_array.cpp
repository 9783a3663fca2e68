class Solution {
  array<int, 50005> lead{};

 public:
  string stoneGameIII(vector<int>& stoneValue) {
    int n = stoneValue.size();
    for (int i = n - 1; i >= 0; --i) {
      int best = INT_MIN;
      int sum = 0;
      for (int j = i; j < n && j < i + 3; ++j) {
        sum += stoneValue[j];
        best = max(best, sum - lead[j + 1]);
      }
      lead[i] = best;
    }
    if (lead[0] == 0) return "Tie";
    return lead[0] > 0 ? "Alice" : "Bob";
  }
};
