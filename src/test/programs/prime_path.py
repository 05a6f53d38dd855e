"""Breadth-first search over the primes as strings."""

from collections import deque

PRIMES = {str(n) for n in range(1000, 10000) if all(n % d for d in range(2, int(n**0.5) + 1))}


def search(start: str, goal: str) -> str:
    steps = {start: 0}
    queue = deque([start])
    while queue:
        now = queue.popleft()
        if now == goal:
            return str(steps[now])
        for place in range(4):
            for digit in "0123456789":
                word = now[:place] + digit + now[place + 1 :]
                if word in PRIMES and word not in steps:
                    steps[word] = steps[now] + 1
                    queue.append(word)
    return "Impossible"


for _ in range(int(input())):
    print(search(*input().split()))
