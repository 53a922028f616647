def dfs(y, x):
    g[y][x] = "."
    size = 1
    for ny, nx in (y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x):
        if 0 <= ny < h and 0 <= nx < w and g[ny][nx] == "#":
            size += dfs(ny, nx)
    return size


h, w = map(int, input().split())
g = [list(input()) for _ in range(h)]
sizes = [dfs(i, j) for i in range(h) for j in range(w) if g[i][j] == "#"]
print(len(sizes), max(sizes + [0]))
