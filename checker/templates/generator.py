# Prints one random input. Keep it small: small cases find most bugs, and run fastest.
import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 10)
print(n)
print(*(random.randint(1, 100) for _ in range(n)))
