import sys

totals = {}
for entry in sys.stdin:
    name, amount = entry.split()
    totals[name] = totals.get(name, 0) + int(amount)
for name in sorted(totals, key=lambda name: (-totals[name], name)):
    print(name, totals[name])
