import sys

LIMIT = 1300


def mex(values):
    m = 0
    while m in values:
        m += 1
    return m


g = [0]
for n in range(1, LIMIT):
    g.append(mex({g[k] ^ g[n - k] for k in range(1, (n + 1) // 2)}))

t, *heaps = map(int, sys.stdin.read().split())
print("\n".join("first" if h >= LIMIT or g[h] else "second" for h in heaps))
