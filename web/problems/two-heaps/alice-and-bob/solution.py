# UVALive 5760 and HDU 4111, by the closed form.
import sys


def wins(ones, steps):
    # A lone 2 that was lowered is one more 1.
    if steps == 1:
        return wins(ones + 1, 0)
    if steps in (0, 2):
        return ones % 3 != 0
    return ones % 2 == 1 or steps % 2 == 1


numbers = map(int, sys.stdin.read().split())
for case in range(1, next(numbers) + 1):
    board = [next(numbers) for _ in range(next(numbers))]
    large = [a for a in board if a > 1]
    steps = sum(large) + len(large) - 1 if large else 0
    winner = "Alice" if wins(board.count(1), steps) else "Bob"
    print(f"Case #{case}: {winner}")
