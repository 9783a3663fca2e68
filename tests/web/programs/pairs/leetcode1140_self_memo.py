class Solution:
    def stoneGameII(self, piles: List[int]) -> int:
        self.piles = piles
        self.memo = {}
        return (sum(piles) + self.lead(0, 1)) // 2

    def lead(self, start, m):
        if start == len(self.piles):
            return 0
        key = (start, m)
        if key not in self.memo:
            best, taken = float("-inf"), 0
            for x, pile in enumerate(self.piles[start : start + 2 * m], 1):
                taken += pile
                best = max(best, taken - self.lead(start + x, max(m, x)))
            self.memo[key] = best
        return self.memo[key]
