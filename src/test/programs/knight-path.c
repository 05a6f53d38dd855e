// Breadth-first search on a board of any side.
#include <stdio.h>

static const int dx[8] = {-1, -2, -2, -1, 1, 2, 2, 1}, dy[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
static int moves[301][301], queue[301 * 301][2];

int main(void) {
  int cases, side, x, y, toX, toY;
  scanf("%d", &cases);
  while (cases--) {
    scanf("%d %d %d %d %d", &side, &x, &y, &toX, &toY);
    for (int i = 0; i <= side; i++)
      for (int j = 0; j <= side; j++) moves[i][j] = -1;
    int tail = 1;
    queue[0][0] = x, queue[0][1] = y, moves[x][y] = 0;
    for (int head = 0; head < tail && moves[toX][toY] < 0; head++) {
      x = queue[head][0], y = queue[head][1];
      for (int k = 0; k < 8; k++) {
        int nx = x + dx[k], ny = y + dy[k];
        if (nx < 0 || ny < 0 || nx >= side || ny >= side || moves[nx][ny] >= 0) continue;
        moves[nx][ny] = moves[x][y] + 1;
        queue[tail][0] = nx, queue[tail++][1] = ny;
      }
    }
    printf("%d\n", moves[toX][toY]);
  }
  return 0;
}
