#!/usr/bin/env python3
"""Works back from the cow: walk all the way, or double from a half and take at most one step."""

start, goal = map(int, input().split())


def moves(target: int) -> int:
    walk = abs(target - start)
    if target <= max(start, 1):
        return walk
    return min(walk, 1 + target % 2 + min(moves(half) for half in {target // 2, (target + 1) // 2}))


print(moves(goal))
