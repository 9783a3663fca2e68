# UVa 10891, in O(n^2) a case.
import sys

numbers = map(int, sys.stdin.read().split())
for n in numbers:
    if n == 0:
        break
    prefix = [0]
    for _ in range(n):
        prefix.append(prefix[-1] + next(numbers))
    # The most that the mover collects from places l to r.
    total = [[0] * (n + 1) for _ in range(n + 1)]
    # The least total so far; 0 is taking everything.
    in_row = [0] * (n + 1)
    in_column = [0] * (n + 1)
    for length in range(1, n + 1):
        for l in range(1, n - length + 2):
            r = l + length - 1
            least = min(in_row[l], in_column[r])
            total[l][r] = prefix[r] - prefix[l - 1] - least
            in_row[l] = min(in_row[l], total[l][r])
            in_column[r] = min(in_column[r], total[l][r])
    print(2 * total[1][n] - prefix[n])
