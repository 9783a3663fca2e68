// UVa 10891, in O(n^2) a case.
#include <algorithm>
#include <iostream>
#include <vector>

// The most that the mover collects from places l to r.
long long total[101][101];

int main() {
  for (int n = 0; std::cin >> n && n > 0;) {
    std::vector<long long> prefix(n + 1);
    for (int i = 1; i <= n; ++i) {
      std::cin >> prefix[i];
      prefix[i] += prefix[i - 1];
    }
    // The least total so far; 0 is taking everything.
    std::vector<long long> inRow(n + 1);
    std::vector<long long> inColumn(n + 1);
    for (int length = 1; length <= n; ++length) {
      for (int l = 1, r = length; r <= n; ++l, ++r) {
        const long long sum = prefix[r] - prefix[l - 1];
        total[l][r] = sum - std::min(inRow[l], inColumn[r]);
        inRow[l] = std::min(inRow[l], total[l][r]);
        inColumn[r] = std::min(inColumn[r], total[l][r]);
      }
    }
    std::cout << 2 * total[1][n] - prefix[n] << '\n';
  }
}
