import sys

fib = [1, 2]
while fib[-1] < 1000:
    fib.append(fib[-1] + fib[-2])

sg = [0] * 1001
for heap in range(1, 1001):
    reach = {sg[heap - f] for f in fib if f <= heap}
    while sg[heap] in reach:
        sg[heap] += 1

for line in sys.stdin:
    m, n, p = map(int, line.split())
    if m == n == p == 0:
        break
    print("Fibo" if sg[m] ^ sg[n] ^ sg[p] else "Nacci")
