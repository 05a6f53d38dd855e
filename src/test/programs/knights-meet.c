// One search from each knight, then the square with the least sum.
#include <stdio.h>
#include <string.h>

static const int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1};
static const int dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
static int steps[3][12][12];

static void search(int d[12][12], int x, int y) {
  int qx[999], qy[999], head = 0, tail = 1;
  qx[0] = x, qy[0] = y, d[x][y] = 0;
  while (head < tail) {
    x = qx[head], y = qy[head++];
    for (int k = 0; k < 8; k++) {
      int nx = x + dx[k], ny = y + dy[k];
      if (nx < 1 || nx > 8 || ny < 1 || ny > 8 || d[nx][ny] >= 0) continue;
      d[nx][ny] = d[x][y] + 1;
      qx[tail] = nx, qy[tail++] = ny;
    }
  }
}

int main(void) {
  int cases;
  scanf("%d", &cases);
  while (cases--) {
    int best = 99;
    memset(steps, -1, sizeof steps);
    for (int i = 0; i < 3; i++) {
      char square[9] = "";
      scanf("%8s", square);
      search(steps[i], square[0] - 'A' + 1, square[1] - '0');
    }
    for (int x = 1; x <= 8; x++) {
      for (int y = 1; y <= 8; y++) {
        int a = steps[0][x][y], b = steps[1][x][y], c = steps[2][x][y];
        if (a >= 0 && b >= 0 && c >= 0 && a + b + c < best) best = a + b + c;
      }
    }
    printf("%d\n", best);
  }
  return 0;
}
