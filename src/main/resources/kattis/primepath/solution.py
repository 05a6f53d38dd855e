#!/usr/bin/env python3
"""Breadth-first search over the four-digit primes."""

import sys

PRIMES = {n for n in range(1000, 10000) if all(n % factor for factor in range(2, 100))}
MOVES = {
    prime: PRIMES
    & {prime + (digit - prime // place % 10) * place for place in (1, 10, 100, 1000) for digit in range(10)}
    for prime in PRIMES
}


def solve(start: int, goal: int) -> str:
    seen, layer, steps = {start}, {start}, 0
    while layer and goal not in layer:
        layer = {near for prime in layer for near in MOVES[prime]} - seen
        seen |= layer
        steps += 1
    return str(steps) if layer else "Impossible"


numbers = [int(token) for token in sys.stdin.read().split()]
for first, second in zip(numbers[1::2], numbers[2::2]):
    print(solve(first, second))
