# POJ 1067, by the closed form in integers.
import sys

numbers = map(int, sys.stdin.read().split())
for first, second in zip(numbers, numbers):
    a = min(first, second)
    d = max(first, second) - a
    # This holds when a is d * 1.618... rounded down.
    loses = a * (a - d) <= d * d < (a + 1) * (a + 1 - d)
    print(0 if loses else 1)
