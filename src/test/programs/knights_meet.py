"""One search from each knight, on a board of lists."""

MOVES = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def search(square: str) -> list[list[int]]:
    steps = [[-1] * 8 for _ in range(8)]
    queue = [(ord(square[0]) - ord("A"), int(square[1]) - 1)]
    steps[queue[0][0]][queue[0][1]] = 0
    while queue:
        x, y = queue.pop(0)
        for nx, ny in ((x + dx, y + dy) for dx, dy in MOVES):
            if 0 <= nx < 8 and 0 <= ny < 8 and steps[nx][ny] < 0:
                steps[nx][ny] = steps[x][y] + 1
                queue.append((nx, ny))
    return steps


for _ in range(int(input())):
    boards = [search(square) for square in input().split()]
    print(min(sum(board[x][y] for board in boards) for x in range(8) for y in range(8)))
