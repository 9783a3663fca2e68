import sys
from functools import lru_cache
from itertools import accumulate


@lru_cache(maxsize=None)
def lead(lo, hi):
    best = pre[hi] - pre[lo]
    for cut in range(lo + 1, hi):
        best = max(best, pre[cut] - pre[lo] - lead(cut, hi), pre[hi] - pre[cut] - lead(lo, cut))
    return best


numbers = map(int, sys.stdin.read().split())
for n in numbers:
    if n == 0:
        break
    pre = [0, *accumulate(next(numbers) for _ in range(n))]
    lead.cache_clear()
    print(lead(0, n))
