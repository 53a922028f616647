stack = []
answer = "YES"
for c in input():
    if c == ")":
        if not stack or stack.pop() != "(":
            answer = "NO"
            break
    elif c == "]":
        if stack.pop() != "[":
            answer = "NO"
            break
    else:
        stack.append(c)
if stack:
    answer = "NO"
print(answer)
