import sys

stack, out = [], []
for _ in range(int(sys.stdin.readline())):
    cmd = sys.stdin.readline().split()
    if cmd[0] == "push":
        x = int(cmd[1])
        stack.append((x, min(x, stack[-1][1]) if stack else x))
    elif not stack:
        out.append("Empty")
    elif cmd[0] == "pop":
        out.append(str(stack.pop()[0]))
    else:
        out.append(str(stack[-1][1]))
print("\n".join(out))
