input()
keys = input()
print(1 + keys.count("R") - keys.count("L"))
