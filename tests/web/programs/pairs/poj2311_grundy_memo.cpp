#include <cstdio>
#include <cstring>

int sg[205][205];

int grundy(int w, int h) {
  if (sg[w][h] != -1) return sg[w][h];
  bool seen[512] = {false};
  for (int i = 2; i <= w - 2; i++) seen[grundy(i, h) ^ grundy(w - i, h)] = true;
  for (int i = 2; i <= h - 2; i++) seen[grundy(w, i) ^ grundy(w, h - i)] = true;
  int g = 0;
  while (seen[g]) g++;
  return sg[w][h] = g;
}

int main() {
  memset(sg, -1, sizeof(sg));
  int w, h;
  while (scanf("%d%d", &w, &h) == 2) puts(grundy(w, h) ? "WIN" : "LOSE");
  return 0;
}
