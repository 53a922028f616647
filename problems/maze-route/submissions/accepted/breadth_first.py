from collections import deque

MOVES = {"D": (1, 0), "R": (0, 1), "U": (-1, 0), "L": (0, -1)}

height, width = map(int, input().split())
maze = [input() for _ in range(height)]

routes = {(0, 0): ""}
queue = deque([(0, 0)])
while queue:
    row, column = queue.popleft()
    for move, (down, right) in MOVES.items():
        r, c = row + down, column + right
        if 0 <= r < height and 0 <= c < width and maze[r][c] == "." and (r, c) not in routes:
            routes[r, c] = routes[row, column] + move
            queue.append((r, c))
print(routes.get((height - 1, width - 1), -1))
