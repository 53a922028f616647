# One loop over dictionaries.
import sys

lines = sys.stdin.read().splitlines()
n, m = map(int, lines[0].split())
grid = {(r, c): s for r in range(1, n + 1) for c, s in enumerate(lines[r], 1)}
info = {(int(r), int(c)): rest for r, c, *rest in map(str.split, lines[n + 2:])}
pos = start = next(p for p in grid if grid[p] == "@")
grid[start] = "."
lv, hp, xp, gear, acc = 1, 20, 0, {"W": 0, "A": 0}, []
end = "Press any key to continue."
for turn, key in enumerate(lines[n + 1], 1):
    dr, dc = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}[key]
    if grid.get((pos[0] + dr, pos[1] + dc), "#") != "#":
        pos = pos[0] + dr, pos[1] + dc
    cell, name = grid[pos], "SPIKE TRAP"
    if cell == "^":
        hp -= 1 if "DX" in acc else 5
    elif cell == "B":
        kind, value = info[pos]
        grid[pos] = "."
        if kind in gear:
            gear[kind] = int(value)
        elif len(acc) < 4 and value not in acc:
            acc.append(value)
    elif cell in "&M":
        name, (atk, dfn, life, reward) = info[pos][0], map(int, info[pos][1:])
        free = cell == "M" and "HU" in acc
        if free:
            hp = 15 + 5 * lv
        boost = ("CO" in acc) * (1 + ("DX" in acc)) + 1
        while hp > 0:
            life -= max(1, (2 * lv + gear["W"]) * boost - dfn)
            if life <= 0:
                break
            hp -= 0 if free else max(1, atk - 2 * lv - gear["A"])
            boost, free = 1, False
        if hp > 0:
            grid[pos] = "."
            xp += reward * 6 // 5 if "EX" in acc else reward
            if xp >= 5 * lv:
                lv, xp, hp = lv + 1, 0, 20 + 5 * lv
            if "HR" in acc:
                hp = min(hp + 3, 15 + 5 * lv)
            if cell == "M":
                end = "YOU WIN!"
                break
    if hp <= 0:
        if "RE" not in acc:
            hp, end = 0, f"YOU HAVE BEEN KILLED BY {name}.."
            break
        acc.remove("RE")
        hp, pos = 15 + 5 * lv, start
if hp:
    grid[pos] = "@"
for r in range(1, n + 1):
    print("".join(grid[r, c] for c in range(1, m + 1)))
print(f"Passed Turns : {turn}\nLV : {lv}\nHP : {hp}/{15 + 5 * lv}")
print(f"ATT : {2 * lv}+{gear['W']}\nDEF : {2 * lv}+{gear['A']}\nEXP : {xp}/{5 * lv}\n{end}")
