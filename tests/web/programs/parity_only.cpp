// HDU 4111. Counts the turns as if no number could be erased early.
#include <cstdio>

int main() {
  int cases = 0;
  if (scanf("%d", &cases) != 1) return 1;
  for (int number = 1, n = 0; number <= cases && scanf("%d", &n) == 1; ++number) {
    int turns = n - 1;
    for (int value = 0; n > 0 && scanf("%d", &value) == 1; --n) turns += value;
    printf("Case #%d: %s\n", number, turns % 2 == 1 ? "Alice" : "Bob");
  }
}
