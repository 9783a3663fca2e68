#include <iostream>
#include <vector>
using namespace std;

const int MAXN = 1e6 + 5;
char state[MAXN];

int main() {
  int n, k;
  cin >> n >> k;
  vector<int> moves(k);
  for (int& p : moves) cin >> p;
  state[0] = 'L';
  for (int i = 1; i <= n; i++) {
    state[i] = 'L';
    for (int p : moves) {
      if (p <= i && state[i - p] == 'L') {
        state[i] = 'W';
        break;
      }
    }
  }
  for (int i = 1; i <= n; i++) cout << state[i];
  cout << '\n';
}
