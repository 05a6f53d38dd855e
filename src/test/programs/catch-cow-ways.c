// Breadth-first search that adds up the ways into each position.
#include <stdio.h>

static int depth[200001], queue[200001];
static long long ways[200001];

int main(void) {
  int n, k, head = 0, tail = 0;
  scanf("%d %d", &n, &k);
  queue[tail++] = n, ways[n] = 1;
  while (head < tail) {
    int now = queue[head++], moves[3] = {now - 1, now + 1, now * 2};
    for (int i = 0; i < 3; i++) {
      int next = moves[i];
      if (next < 0 || next > 200000) continue;
      if (!ways[next]) depth[next] = depth[now] + 1, queue[tail++] = next;
      if (depth[next] == depth[now] + 1) ways[next] += ways[now];
    }
  }
  printf("%d\n%lld\n", depth[k], ways[k]);
  return 0;
}
