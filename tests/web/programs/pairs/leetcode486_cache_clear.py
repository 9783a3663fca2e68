class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        @cache
        def score(i, j, first):
            if i > j:
                return 0
            if first:
                return max(nums[i] + score(i + 1, j, False), nums[j] + score(i, j - 1, False))
            return min(score(i + 1, j, True), score(i, j - 1, True))

        mine = score(0, len(nums) - 1, True)
        score.cache_clear()
        return 2 * mine >= sum(nums)
