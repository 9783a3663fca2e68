// AtCoder DP L, in O(n^2).
#include <algorithm>
#include <iostream>

long long a[3001];
// How far ahead the mover ends on places l to r.
long long margin[3001][3001];

int main() {
  int n = 0;
  std::cin >> n;
  for (int l = 1; l <= n; ++l) {
    std::cin >> a[l];
    margin[l][l] = a[l];
  }
  for (int length = 2; length <= n; ++length) {
    for (int l = 1, r = length; r <= n; ++l, ++r) {
      const long long left = a[l] - margin[l + 1][r];
      const long long right = a[r] - margin[l][r - 1];
      margin[l][r] = std::max(left, right);
    }
  }
  std::cout << margin[1][n] << '\n';
}
