// Wrong: remembers distances that were found while part of the graph was closed off by the recursion.
#include <stdio.h>
#include <string.h>

static char composite[10000];
static int best[10000], target;

static int distance(int now) {
  if (now == target) return 0;
  if (best[now]) return best[now];
  best[now] = 9999;
  int least = 9999;
  for (int place = 1; place <= 1000; place *= 10) {
    for (int digit = place == 1000; digit <= 9; digit++) {
      int next = now - now / place % 10 * place + digit * place;
      int through = composite[next] ? 9999 : distance(next) + 1;
      if (through < least) least = through;
    }
  }
  return best[now] = least;
}

int main(void) {
  for (int i = 2; i < 100; i++)
    for (int j = 2 * i; j < 10000; j += i) composite[j] = 1;
  int from;
  scanf("%*d");
  while (scanf("%d %d", &from, &target) == 2) {
    memset(best, 0, sizeof best);
    printf("%d\n", distance(from));
  }
  return 0;
}
