# With a stack in place of a queue, the route that is found first need not be a shortest one.
MOVES = {"U": (-1, 0), "L": (0, -1), "D": (1, 0), "R": (0, 1)}

height, width = map(int, input().split())
maze = [input() for _ in range(height)]

routes = {(0, 0): ""}
stack = [(0, 0)]
while stack:
    row, column = stack.pop()
    for move, (down, right) in MOVES.items():
        r, c = row + down, column + right
        if 0 <= r < height and 0 <= c < width and maze[r][c] == "." and (r, c) not in routes:
            routes[r, c] = routes[row, column] + move
            stack.append((r, c))
print(routes.get((height - 1, width - 1), -1))
