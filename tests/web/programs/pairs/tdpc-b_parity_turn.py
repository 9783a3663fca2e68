def main():
    A, B = map(int, input().split())
    a = [0] + list(map(int, input().split()))[::-1]
    b = [0] + list(map(int, input().split()))[::-1]
    INF = 10**9
    dp = [[0] * (B + 1) for _ in range(A + 1)]
    for i in range(A + 1):
        for j in range(B + 1):
            if i == 0 and j == 0:
                continue
            if (A + B - i - j) % 2 == 0:
                x = dp[i - 1][j] + a[i] if i else 0
                y = dp[i][j - 1] + b[j] if j else 0
                dp[i][j] = x if x > y else y
            else:
                x = dp[i - 1][j] if i else INF
                y = dp[i][j - 1] if j else INF
                dp[i][j] = x if x < y else y
    print(dp[A][B])


main()
