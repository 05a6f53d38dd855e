// Breadth-first search that walls up each square as it is reached.
#include <stdio.h>

struct Square {
  int row, column, steps;
};

static const int down[8] = {2, 2, -2, -2, 1, 1, -1, -1}, across[8] = {1, -1, 1, -1, 2, -2, 2, -2};
static char board[101][102];
static struct Square queue[10001];

int main(void) {
  int n, tail = 0, answer = -1;
  scanf("%d", &n);
  for (int r = 0; r < n; r++) {
    scanf("%100s", board[r]);
    for (int c = 0; c < n; c++)
      if (board[r][c] == 'K') queue[tail++] = (struct Square){r, c, 0};
  }
  for (int head = 0; head < tail; head++) {
    struct Square now = queue[head];
    if (now.row == 0 && now.column == 0) answer = now.steps;
    for (int k = 0; k < 8; k++) {
      int r = now.row + down[k], c = now.column + across[k];
      if (r < 0 || c < 0 || r >= n || c >= n || board[r][c] != '.') continue;
      board[r][c] = 'x';
      queue[tail++] = (struct Square){r, c, now.steps + 1};
    }
  }
  printf("%d\n", answer);
  return 0;
}
