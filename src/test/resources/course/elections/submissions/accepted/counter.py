from collections import Counter

for case in range(1, int(input()) + 1):
    input()
    top = Counter(input().split()).most_common(2)
    tied = len(top) == 2 and top[0][1] == top[1][1]
    print(f"Case #{case}:", "tie" if tied else top[0][0])
