// Breadth-first search that keeps each position's parent.
#include <stdio.h>
#include <string.h>

static int parent[100001], queue[100001], path[100001];

int main(void) {
  int n, k, tail = 0, length = 0;
  scanf("%d %d", &n, &k);
  memset(parent, -1, sizeof parent);
  parent[n] = queue[tail++] = n;
  for (int head = 0; head < tail; head++) {
    int now = queue[head];
    int moves[3] = {now * 2, now + 1, now - 1};
    for (int i = 0; i < 3; i++)
      if (moves[i] >= 0 && moves[i] <= 100000 && parent[moves[i]] < 0) parent[queue[tail++] = moves[i]] = now;
  }
  for (int at = k; at != n; at = parent[at]) path[length++] = at;
  printf("%d\n%d", length, n);
  for (int i = length - 1; i >= 0; i--) printf(" %d", path[i]);
  puts("");
  return 0;
}
