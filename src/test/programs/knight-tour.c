// Backtracking that tries the square with the fewest exits first.
#include <stdio.h>

static const int dr[8] = {-2, -1, 1, 2, 2, 1, -1, -2}, dc[8] = {1, 2, 2, 1, -1, -2, -2, -1};
static int visit[8][8];

static int isFree(int r, int c) { return r >= 0 && r < 8 && c >= 0 && c < 8 && !visit[r][c]; }

static int exits(int r, int c) {
  int count = 0;
  for (int k = 0; k < 8; k++) count += isFree(r + dr[k], c + dc[k]);
  return count;
}

static int extend(int r, int c, int number) {
  visit[r][c] = number;
  if (number == 64) return 1;
  for (int fewest = 0; fewest < 8; fewest++) {
    for (int k = 0; k < 8; k++) {
      int nr = r + dr[k], nc = c + dc[k];
      if (isFree(nr, nc) && exits(nr, nc) == fewest && extend(nr, nc, number + 1)) return 1;
    }
  }
  visit[r][c] = 0;
  return 0;
}

int main(void) {
  int x, y;
  scanf("%d %d", &x, &y);
  extend(y - 1, x - 1, 1);
  for (int i = 0; i < 64; i++) printf("%d%c", visit[i / 8][i % 8], i % 8 == 7 ? '\n' : ' ');
  return 0;
}
