#!/usr/bin/env python3
"""One breadth-first search from each knight, then the square with the least sum."""

import sys

SQUARES = {(file, rank) for file in range(8) for rank in range(8)}
JUMPS = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if abs(x * y) == 2]


def distances(name: str) -> "dict[tuple[int, int], int]":
    queue = [(ord(name[0]) - ord("A"), int(name[1]) - 1)]
    found = {queue[0]: 0}
    for file, rank in queue:
        for x, y in JUMPS:
            square = (file + x, rank + y)
            if square in SQUARES and square not in found:
                found[square] = found[file, rank] + 1
                queue.append(square)
    return found


for line in sys.stdin.read().splitlines()[1:]:
    tables = [distances(name) for name in line.split()]
    print(min(sum(table[square] for table in tables) for square in SQUARES))
