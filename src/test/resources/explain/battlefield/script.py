# Lists of characters, and a dictionary of steps.
STEP = {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}
for t in range(1, int(input()) + 1):
    h, w = map(int, input().split())
    g = [list(input()) for _ in range(h)]
    input()
    [(y, x)] = [(i, j) for i in range(h) for j in range(w) if g[i][j] in STEP]
    for key in input():
        if key != "S":
            g[y][x] = "^v<>"["UDLR".index(key)]
        dy, dx = STEP[g[y][x]]
        i, j = y + dy, x + dx
        while key == "S" and 0 <= i < h and 0 <= j < w and g[i][j] in ".-":
            i, j = i + dy, j + dx
        if not (0 <= i < h and 0 <= j < w):
            continue
        if key == "S" and g[i][j] == "*":
            g[i][j] = "."
        elif key != "S" and g[i][j] == ".":
            g[i][j], g[y][x], y, x = g[y][x], ".", i, j
    print(f"#{t}", "\n".join(map("".join, g)))
