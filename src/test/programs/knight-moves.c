// Grows the set of reached squares one move at a time.
#include <stdio.h>
#include <string.h>

static const int jumps[8][2] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};

int main(void) {
  char a[9], b[9];
  int steps[9][9];
  while (scanf("%8s %8s", a, b) == 2) {
    memset(steps, -1, sizeof steps);
    steps[a[0] - 'a'][a[1] - '1'] = 0;
    for (int round = 0; round < 20; round++) {
      for (int at = 0; at < 64; at++) {
        for (int k = 0; k < 8 && steps[at / 8][at % 8] == round; k++) {
          int x = at / 8 + jumps[k][0], y = at % 8 + jumps[k][1];
          if (x >= 0 && x < 8 && y >= 0 && y < 8 && steps[x][y] < 0) steps[x][y] = round + 1;
        }
      }
    }
    int answer = steps[b[0] - 'a'][b[1] - '1'];
    printf("To get from %s to %s takes %d knight moves.\n", a, b, answer);
  }
  return 0;
}
