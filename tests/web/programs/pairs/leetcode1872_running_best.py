class Solution:
    def stoneGameVIII(self, stones: List[int]) -> int:
        n = len(stones)
        prefix = list(accumulate(stones))
        dp = [0] * n
        dp[n - 1] = prefix[n - 1]
        for i in range(n - 2, 0, -1):
            stop_here = prefix[i] - dp[i + 1]
            dp[i] = max(dp[i + 1], stop_here)
        return dp[1]
