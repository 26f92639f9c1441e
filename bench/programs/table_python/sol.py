# 50 MB of factorials, and about 0.2 s.
factorials = [1]
for i in range(1, 1_250_000):
    factorials.append(factorials[-1] * i % 1_000_000_007)

input()
print(sum(x for x in map(int, input().split()) if factorials[x % len(factorials)]))
