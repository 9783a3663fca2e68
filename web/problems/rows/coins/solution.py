# AtCoder DP L, in O(n^2).
import sys

n, *a = map(int, sys.stdin.read().split())
# The margins of all pieces of one length, by left end.
margin = a[:]
for length in range(2, n + 1):
    pieces = zip(a, margin[1:], a[length - 1 :], margin)
    margin = [
        max(left - after_left, right - after_right)
        for left, after_left, right, after_right in pieces
    ]
print(margin[0])
