# Never moves up or left.
height, width = map(int, input().split())
maze = [input() for _ in range(height)]

routes = {(0, 0): ""}
for r in range(height):
    for c in range(width):
        if maze[r][c] == "#":
            continue
        if (r - 1, c) in routes:
            routes[r, c] = routes[r - 1, c] + "D"
        elif (r, c - 1) in routes:
            routes[r, c] = routes[r, c - 1] + "R"
print(routes.get((height - 1, width - 1), -1))
