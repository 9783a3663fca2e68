import sys


def main():
    n, *board = map(int, sys.stdin.read().split())
    best = {(i, i): (board[i], 0) for i in range(n)}
    for j in range(1, n):
        for i in reversed(range(j)):
            other, mine = best[i + 1, j]
            left = (mine + board[i], other)
            other, mine = best[i, j - 1]
            right = (mine + board[j], other)
            best[i, j] = max(left, right)
    print(*best[0, n - 1])


if __name__ == "__main__":
    main()
