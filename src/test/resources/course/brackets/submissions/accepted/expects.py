awaited = []
for bracket in input():
    if bracket in "([":
        awaited.append(")" if bracket == "(" else "]")
    elif not awaited or awaited.pop() != bracket:
        print("NO")
        break
else:
    print("NO" if awaited else "YES")
