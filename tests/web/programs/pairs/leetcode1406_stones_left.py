class Solution:
    def stoneGameIII(self, stoneValue: List[int]) -> str:
        n = len(stoneValue)
        best = [0] * (n + 1)
        total = 0
        for left in range(1, n + 1):
            total += stoneValue[n - left]
            best[left] = total - min(best[left - k] for k in (1, 2, 3) if k <= left)
        alice, bob = best[n], total - best[n]
        if alice == bob:
            return "Tie"
        return "Alice" if alice > bob else "Bob"
