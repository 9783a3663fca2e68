// POJ 1067, by the closed form in integers.
#include <algorithm>
#include <iostream>

int main() {
  long long first = 0;
  long long second = 0;
  while (std::cin >> first >> second) {
    const long long a = std::min(first, second);
    const long long d = std::max(first, second) - a;
    // This holds when a is d * 1.618... rounded down.
    const bool loses =
        a * (a - d) <= d * d && d * d < (a + 1) * (a + 1 - d);
    std::cout << (loses ? 0 : 1) << '\n';
  }
}
