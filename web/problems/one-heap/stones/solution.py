# AtCoder DP K, in O(heap * count).
import sys

count, heap, *amounts = map(int, sys.stdin.read().split())
win = [False] * (heap + 1)
for h in range(1, heap + 1):
    win[h] = any(a <= h and not win[h - a] for a in amounts)
print("First" if win[heap] else "Second")
