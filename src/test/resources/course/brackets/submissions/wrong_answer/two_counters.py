small = big = 0
ok = True
for c in input():
    if c == "(":
        small += 1
    elif c == ")":
        small -= 1
    elif c == "[":
        big += 1
    else:
        big -= 1
    if small < 0 or big < 0:
        ok = False
print("YES" if ok and small == 0 and big == 0 else "NO")
