// Works back from the cow: halve an even position, and try both neighbours of an odd one.
#include <stdio.h>

static int least(int a, int b) { return a < b ? a : b; }

static int steps(int n, int k) {
  if (n >= k) return n - k;
  if (k == 1) return 1;
  if (k % 2) return 1 + least(steps(n, k - 1), steps(n, k + 1));
  return least(k - n, 1 + steps(n, k / 2));
}

int main(void) {
  int n, k;
  scanf("%d %d", &n, &k);
  printf("%d\n", steps(n, k));
  return 0;
}
