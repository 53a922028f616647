for tc in range(int(input())):
    n, m = map(int, input().split())
    cnt = [0] * (n + 1)
    for v in input().split():
        cnt[int(v)] += 1
    top = max(cnt)
    print("Case #%d %s" % (tc + 1, "tie" if cnt.count(top) > 1 else cnt.index(top)))
