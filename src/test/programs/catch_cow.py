"""Breadth-first search with a deque."""

from collections import deque

n, k = map(int, input().split())
steps = [-1] * 100001
steps[n] = 0
queue = deque([n])
while steps[k] < 0:
    now = queue.popleft()
    for to in (now - 1, now + 1, now * 2):
        if 0 <= to <= 100000 and steps[to] < 0:
            steps[to] = steps[now] + 1
            queue.append(to)
print(steps[k])
