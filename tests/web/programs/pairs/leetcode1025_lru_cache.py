class Solution:
    @lru_cache(None)
    def divisorGame(self, n: int) -> bool:
        if n == 1:
            return False
        for x in range(n // 2, 0, -1):
            if n % x != 0:
                continue
            if not self.divisorGame(n - x):
                return True
        return False
