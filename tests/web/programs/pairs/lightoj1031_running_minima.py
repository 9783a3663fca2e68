import sys

data = iter(sys.stdin.read().split())
for case in range(1, int(next(data)) + 1):
    n = int(next(data))
    a = [int(next(data)) for _ in range(n)]
    dp = [[0] * n for _ in range(n)]
    from_left = [0] * n
    for i in range(n - 1, -1, -1):
        total = from_right = 0
        for j in range(i, n):
            total += a[j]
            dp[i][j] = total - min(from_left[j], from_right)
            from_left[j] = min(from_left[j], dp[i][j])
            from_right = min(from_right, dp[i][j])
    print(f"Case {case}: {2 * dp[0][n - 1] - sum(a)}")
