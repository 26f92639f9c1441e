# A placeholder: reads n and n numbers, and prints their sum.
n = int(input())
print(sum(map(int, input().split())))
