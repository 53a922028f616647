h, w = map(int, input().split())
g = [list(input()) for _ in range(h)]
count = best = 0
for i in range(h):
    for j in range(w):
        if g[i][j] != "#":
            continue
        g[i][j] = "."
        stack, size = [(i, j)], 0
        while stack:
            y, x = stack.pop()
            size += 1
            for ny, nx in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
                try:
                    if g[ny][nx] == "#":
                        g[ny][nx] = "."
                        stack.append((ny, nx))
                except IndexError:
                    pass
        count += 1
        best = max(best, size)
print(count, best)
