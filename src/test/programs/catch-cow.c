// Breadth-first search over plain arrays.
#include <stdio.h>

#define LAST 100000

static int steps[2 * LAST + 9], queue[2 * LAST + 9], head, tail;
static char seen[2 * LAST + 9];

static void visit(int next, int count) {
  if (next < 0 || next > LAST || seen[next]) return;
  seen[next] = 1;
  steps[next] = count;
  queue[tail++] = next;
}

int main(void) {
  int n, k;
  scanf("%d %d", &n, &k);
  visit(n, 0);
  while (head < tail) {
    int now = queue[head++];
    if (now == k) break;
    visit(now - 1, steps[now] + 1);
    visit(now + 1, steps[now] + 1);
    visit(now * 2, steps[now] + 1);
  }
  printf("%d\n", steps[k]);
  return 0;
}
