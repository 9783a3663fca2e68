#include <cstdio>

const int M = 50300;
bool f[52][M + 5];

int main() {
  for (int a = 0; a <= 51; a++) {
    for (int b = 0; b <= M - 3 * a; b++) {
      if (b == 1) continue;
      bool win = false;
      if (a >= 1 && !f[a - 1][b]) win = true;
      if (a >= 1 && b && !f[a - 1][b + 1]) win = true;
      if (a >= 2 && !f[a - 2][b + (b ? 3 : 2)]) win = true;
      if (b > 2 && !f[a][b - 1]) win = true;
      // A heap of two becomes one more single stone, and single stones lose in threes.
      if (b == 2 && (a + 1) % 3 == 0) win = true;
      f[a][b] = win;
    }
  }
  int T;
  scanf("%d", &T);
  for (int kase = 1; kase <= T; kase++) {
    int n, x, ones = 0, steps = 0;
    scanf("%d", &n);
    while (n--) {
      scanf("%d", &x);
      if (x == 1) {
        ones++;
      } else {
        steps += steps ? x + 1 : x;
      }
    }
    printf("Case #%d: %s\n", kase, f[ones][steps] ? "Alice" : "Bob");
  }
}
