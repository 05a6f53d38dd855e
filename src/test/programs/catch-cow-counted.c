// Fills a table from left to right. It needs positions from 1, as this judge promises.
#include <stdio.h>

static int best[100002];

int main(void) {
  int cases, n, k;
  scanf("%d", &cases);
  while (cases--) {
    scanf("%d %d", &n, &k);
    for (int i = 0; i <= n; i++) best[i] = n - i;
    for (int i = n + 1; i <= k; i++) {
      int doubled = best[(i + 1) / 2] + 1 + i % 2;
      best[i] = best[i - 1] + 1 < doubled ? best[i - 1] + 1 : doubled;
    }
    printf("%d\n", best[k]);
  }
  return 0;
}
