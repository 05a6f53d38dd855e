// A sieve, then breadth-first search over plain arrays.
#include <stdio.h>
#include <string.h>

static char composite[10000];
static int steps[10000], queue[10000];

static void sieve(void) {
  for (int i = 2; i < 100; i++)
    for (int j = i * i; j < 10000; j += i) composite[j] = 1;
}

static int search(int from, int to) {
  memset(steps, -1, sizeof steps);
  int head = 0, tail = 0;
  queue[tail++] = from;
  steps[from] = 0;
  while (head < tail) {
    int now = queue[head++];
    if (now == to) return steps[now];
    for (int place = 1; place <= 1000; place *= 10) {
      for (int digit = 0; digit <= 9; digit++) {
        int next = now + (digit - now / place % 10) * place;
        if (next < 1000 || composite[next] || steps[next] >= 0) continue;
        steps[next] = steps[now] + 1;
        queue[tail++] = next;
      }
    }
  }
  return -1;
}

int main(void) {
  int cases, from, to;
  sieve();
  scanf("%d", &cases);
  for (int i = 0; i < cases; i++) {
    scanf("%d %d", &from, &to);
    int answer = search(from, to);
    if (answer < 0)
      puts("Impossible");
    else
      printf("%d\n", answer);
  }
  return 0;
}
