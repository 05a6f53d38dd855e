// Breadth-first search with free moves at the front of a deque.
#include <cstdio>
#include <deque>

static bool done[100001];

int main() {
  int n, k;
  scanf("%d %d", &n, &k);
  std::deque<std::pair<int, int>> open = {{n, 0}};
  while (open.front().first != k) {
    auto [now, cost] = open.front();
    open.pop_front();
    if (now < 0 || now > 100000 || done[now]) continue;
    done[now] = true;
    open.push_front({now * 2, cost});
    open.push_back({now + 1, cost + 1});
    open.push_back({now - 1, cost + 1});
  }
  printf("%d\n", open.front().second);
}
