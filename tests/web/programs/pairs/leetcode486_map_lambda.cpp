class Solution {
 public:
  bool predictTheWinner(vector<int>& nums) {
    map<pair<int, int>, int> seen;
    auto lead = [&](auto&& self, int l, int r) -> int {
      if (l > r) return 0;
      auto it = seen.find({l, r});
      if (it != seen.end()) return it->second;
      int front = nums[l] - self(self, l + 1, r);
      int back = nums[r] - self(self, l, r - 1);
      return seen[{l, r}] = max(front, back);
    };
    return lead(lead, 0, (int)nums.size() - 1) >= 0;
  }
};
