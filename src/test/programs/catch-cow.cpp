// A queue of positions with their times. Vectors check their bounds, so a slip crashes on every run.
#include <cstdio>
#include <queue>
#include <vector>

int main() {
  int n, k;
  scanf("%d %d", &n, &k);
  std::vector<bool> seen(100001);
  std::queue<std::pair<int, int>> open;
  open.push({n, 0});
  while (!open.empty()) {
    auto [now, time] = open.front();
    open.pop();
    if (now == k) {
      printf("%d\n", time);
      break;
    }
    for (int next : {now + 1, now - 1, now * 2}) {
      if (next >= 0 && next <= 100000 && !seen.at(next)) {
        seen.at(next) = true;
        open.push({next, time + 1});
      }
    }
  }
}
