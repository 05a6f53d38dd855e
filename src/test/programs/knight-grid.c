// One search, printed in columns five wide.
#include <stdio.h>
#include <string.h>

static int grid[401][401], queue[401 * 401];

int main(void) {
  int n, m, x, y, tail = 0;
  scanf("%d %d %d %d", &n, &m, &x, &y);
  memset(grid, -1, sizeof grid);
  grid[x][y] = 0;
  queue[tail++] = x * 1000 + y;
  for (int head = 0; head < tail; head++) {
    x = queue[head] / 1000, y = queue[head] % 1000;
    for (int r = x - 2; r <= x + 2; r++) {
      for (int c = y - 2; c <= y + 2; c++) {
        if ((r - x) * (r - x) + (c - y) * (c - y) != 5) continue;
        if (r < 1 || r > n || c < 1 || c > m || grid[r][c] >= 0) continue;
        grid[r][c] = grid[x][y] + 1;
        queue[tail++] = r * 1000 + c;
      }
    }
  }
  for (int r = 1; r <= n; r++) {
    for (int c = 1; c <= m; c++) printf("%-5d", grid[r][c]);
    puts("");
  }
  return 0;
}
