// AtCoder DP K, in O(heap * count).
#include <iostream>
#include <vector>

int main() {
  int count = 0;
  int heap = 0;
  std::cin >> count >> heap;
  std::vector<int> amounts(count);
  for (int& a : amounts) std::cin >> a;
  // A heap loses until a winning move is found.
  std::vector<bool> win(heap + 1, false);
  for (int h = 1; h <= heap; ++h) {
    for (const int a : amounts) {
      if (a <= h && !win[h - a]) win[h] = true;
    }
  }
  std::cout << (win[heap] ? "First" : "Second") << '\n';
}
