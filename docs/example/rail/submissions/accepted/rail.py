cells = int(input())
place = 1
for key in input():
    place = min(cells, max(1, place + (1 if key == "R" else -1)))
print(place)
