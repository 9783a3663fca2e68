class Solution:
    def stoneGameVII(self, stones: List[int]) -> int:
        n = len(stones)
        s = [0] + list(accumulate(stones))
        f = [[0] * n for _ in range(n)]
        for gap in range(1, n):
            for i in range(n - gap):
                j = i + gap
                a = s[j + 1] - s[i + 1] - f[i + 1][j]
                b = s[j] - s[i] - f[i][j - 1]
                f[i][j] = a if a > b else b
        return f[0][-1]
