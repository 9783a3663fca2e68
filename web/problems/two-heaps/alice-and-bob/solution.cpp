// UVALive 5760 and HDU 4111, with one memo for all cases.
#include <iostream>

bool known[52][50200];
bool win[52][50200];

bool wins(int ones, int steps) {
  // A lone 2 that was lowered is one more 1.
  if (steps == 1) return wins(ones + 1, 0);
  if (known[ones][steps]) return win[ones][steps];
  const int merged = steps == 0 ? 2 : steps + 3;
  win[ones][steps] =
      (ones >= 1 && !wins(ones - 1, steps)) ||
      (ones >= 1 && steps > 0 && !wins(ones - 1, steps + 1)) ||
      (ones >= 2 && !wins(ones - 2, merged)) ||
      (steps > 0 && !wins(ones, steps - 1));
  known[ones][steps] = true;
  return win[ones][steps];
}

int main() {
  // Filling from the left keeps the recursion shallow.
  for (int steps = 0; steps <= 50049; ++steps) {
    for (int ones = 0; ones <= 50; ++ones) wins(ones, steps);
  }
  int cases = 0;
  std::cin >> cases;
  for (int number = 1; number <= cases; ++number) {
    int n = 0;
    int ones = 0;
    int steps = 0;
    for (std::cin >> n; n > 0; --n) {
      int a = 0;
      std::cin >> a;
      if (a == 1) ++ones;
      if (a > 1) steps += a + 1;
    }
    if (steps > 0) --steps;
    std::cout << "Case #" << number << ": "
              << (wins(ones, steps) ? "Alice" : "Bob") << '\n';
  }
}
