import sys

input = sys.stdin.readline
stack = []
for _ in range(int(input())):
    cmd = input().split()
    if cmd[0] == "push":
        stack.append(int(cmd[1]))
    elif not stack:
        print("EMPTY")
    elif cmd[0] == "pop":
        print(stack.pop())
    else:
        print(min(stack))
