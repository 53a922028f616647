h, w = map(int, input().split())
land = {(r, c) for r in range(h) for c, cell in enumerate(input()) if cell == "#"}
sizes = []
while land:
    island = [land.pop()]
    for r, c in island:
        for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if near in land:
                land.remove(near)
                island.append(near)
    sizes.append(len(island))
print(len(sizes), max(sizes, default=0))
