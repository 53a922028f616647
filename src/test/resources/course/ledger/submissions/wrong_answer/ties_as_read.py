from collections import Counter

money = Counter()
while True:
    try:
        name, x = input().split()
    except EOFError:
        break
    money[name] += int(x)
for name, total in money.most_common():
    print(name, total)
