// Breadth-first search for each pair up to the end of the file. Times count from 1, so that 0 means unseen.
#include <stdio.h>
#include <string.h>

static int time[100001], queue[100001];

int main(void) {
  int n, k;
  while (scanf("%d %d", &n, &k) == 2) {
    memset(time, 0, sizeof time);
    int head = 0, tail = 0;
    time[queue[tail++] = n] = 1;
    while (head < tail && !time[k]) {
      int now = queue[head++], next[3] = {now - 1, now + 1, 2 * now};
      for (int i = 0; i < 3; i++)
        if (next[i] >= 0 && next[i] <= 100000 && !time[next[i]]) time[queue[tail++] = next[i]] = time[now] + 1;
    }
    printf("%d\n", time[k] - 1);
  }
  return 0;
}
