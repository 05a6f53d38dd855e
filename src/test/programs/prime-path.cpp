// Trial division, and a queue of numbers with their distances. The target is tested as it is reached.
#include <cstdio>
#include <queue>

struct Node {
  int value, steps;
};

static bool prime[10000], seen[10000];

static bool isPrime(int n) {
  for (int d = 2; d * d <= n; d++)
    if (n % d == 0) return false;
  return true;
}

static int search(int from, int to) {
  if (from == to) return 0;
  for (bool& mark : seen) mark = false;
  std::queue<Node> open;
  open.push({from, 0});
  seen[from] = true;
  while (!open.empty()) {
    Node now = open.front();
    open.pop();
    for (int i = 0; i < 4; i++) {
      int d[4] = {now.value / 1000, now.value / 100 % 10, now.value / 10 % 10, now.value % 10};
      for (d[i] = i == 0 ? 1 : 0; d[i] < 10; d[i]++) {
        int next = d[0] * 1000 + d[1] * 100 + d[2] * 10 + d[3];
        if (!prime[next] || seen[next]) continue;
        if (next == to) return now.steps + 1;
        seen[next] = true;
        open.push({next, now.steps + 1});
      }
    }
  }
  return -1;
}

int main() {
  for (int n = 1000; n < 10000; n++) prime[n] = isPrime(n);
  int cases, from, to;
  scanf("%d", &cases);
  while (cases-- && scanf("%d %d", &from, &to) == 2) printf("%d\n", search(from, to));
}
