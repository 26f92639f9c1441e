export const stretch = {
  statement: `Longest Stretch
time limit per test: 2 seconds

Find the length of the longest stretch of the array whose sum is at most k.

Input
The first line contains two integers n and k (1 <= n <= 200000, 1 <= k <= 10^9).
The second line contains n integers a_1, a_2, ..., a_n (1 <= a_i <= 10^9).

Output
Print one integer.

Example
Input
5 8
4 2 3 9 1
Output
2
`,
  wrong: `n, k = map(int, input().split())
a = list(map(int, input().split()))
best = total = left = 0
for right in range(n):
    total += a[right]
    while left <= right and total >= k:
        total -= a[left]
        left += 1
    best = max(best, right - left + 1)
print(best)
`,
  reference: `from bisect import bisect_right
from itertools import accumulate
n, k = map(int, input().split())
sums = [0, *accumulate(map(int, input().split()))]
print(max(bisect_right(sums, sums[i] + k) - 1 - i for i in range(n)))
`,
};

const readsTree = `n = int(input())
near = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v, w = map(int, input().split())
    near[u].append((v, w))
    near[v].append((u, w))
`;

export const diameter = {
  "diameter.py": `${readsTree}

def depth(v, parent):
    global best
    first = second = 0
    for u, w in near[v]:
        if u == parent:
            continue
        d = depth(u, v) + w
        if d > first:
            first, second = d, first
        elif d < second:
            second = d
    best = max(best, first + second)
    return first


best = 0
depth(1, 0)
print(best)
`,
  "brute.py": `${readsTree}def far(v, parent):
    return max([far(u, v) + w for u, w in near[v] if u != parent], default=0)
print(max(far(v, 0) for v in range(1, n + 1)))
`,
  "statement.txt": "n\nn-1 lines: u v w\n2 <= n <= 50\n1 <= u, v <= n\n1 <= w <= 100\nu v is a tree\n",
};

/** Prints the sum of n numbers, after `twist`. */
export const summing = (twist = "") => `#include <stdio.h>
#include <stdlib.h>

int main(void) {
  int n, value;
  long sum = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; ++i) scanf("%d", &value), sum += value;
  ${twist}
  printf("%ld\\n", sum);
}
`;

export const sums = "n; a[n]; 1 <= n <= 2e5; 1 <= a <= 99\n";
