import statistics

n = int(input())
a = [float(x) for x in input().split()]
variance = statistics.variance(a) * (n - 1) / n
print("%.9f %.9f" % (statistics.mean(a), variance ** 0.5))
