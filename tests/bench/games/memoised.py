"""The games of this folder with functools.cache. Prints CPU seconds, then the start's value."""

import sys
import threading
import time
from functools import cache
from itertools import accumulate
from math import isqrt


def scattered(count: int, factor: int, modulus: int, less: int = 0) -> list[int]:
    return [0] + [i * i * factor % modulus - less for i in range(1, count + 1)]


def coins(n: int) -> int:
    a = scattered(n, 7919, 1009)

    @cache
    def best(l: int, r: int) -> int:
        return 0 if l > r else max(a[l] - best(l + 1, r), a[r] - best(l, r - 1))

    return best(1, n)


def game_of_sum(n: int) -> int:
    sums = list(accumulate(scattered(n, 7919, 1009, 504)))

    @cache
    def best(l: int, r: int) -> int:
        takes = range(1, r - l + 2)
        left = [sums[l + k - 1] - sums[l - 1] - best(l + k, r) for k in takes]
        right = [sums[r] - sums[r - k] - best(l, r - k) for k in takes]
        return max(left + right, default=0)

    return best(1, n)


def squares(n: int) -> int:
    @cache
    def wins(h: int) -> bool:
        return not all([wins(h - k * k) for k in range(1, isqrt(h) + 1)])

    return 1 if wins(n) else -1


def splits(n: int) -> int:
    @cache
    def grundy(h: int) -> int:
        seen = {grundy(k) ^ grundy(h - k) for k in range(1, (h - 1) // 2 + 1)}
        return next(value for value in range(len(seen) + 1) if value not in seen)

    return grundy(n)


def mask(n: int) -> int:
    gains = scattered(n, 7919, 1009), scattered(n, 104729, 1013)

    @cache
    def best(used: int, turn: int) -> int:
        mine = gains[turn]
        worths = [mine[i + 1] - best(used | 1 << i, 1 - turn) for i in range(n) if not used >> i & 1]
        return max(worths, default=0)

    return best(0, 0)


def blackboard(n: int) -> int:
    @cache
    def wins(b: tuple[int, ...]) -> bool:
        found = False
        for i, x in enumerate(b):
            rest = b[:i] + b[i + 1 :]
            found |= not wins(tuple(sorted(rest + (x - 1,))) if x > 1 else rest)
            for j in range(i, len(rest)):
                found |= not wins(tuple(sorted(rest[:j] + rest[j + 1 :] + (x + rest[j],))))
        return found

    return 1 if wins(tuple(sorted(1 + i * i % 7 for i in range(1, n + 1)))) else -1


def flip(n: int) -> int:
    @cache
    def wins(s: str) -> bool:
        return not all([wins(s[:i] + "--" + s[i + 2 :]) for i in range(n - 1) if s[i : i + 2] == "++"])

    return 1 if wins("+" * n) else -1


def main() -> None:
    games = {"coins": coins, "sum": game_of_sum, "squares": squares, "splits": splits, "mask": mask}
    games |= {"blackboard": blackboard, "flip": flip}
    start = time.process_time()
    value = games[sys.argv[1]](int(sys.argv[2]))
    print(time.process_time() - start, value, sep="\n")


sys.setrecursionlimit(1_000_000)
threading.stack_size(512 << 20)
threading.Thread(target=main).start()
