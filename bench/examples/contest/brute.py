"""Counts the inversions: the pairs whose larger number comes first. It tries every pair."""
n = int(input())
numbers = list(map(int, input().split()))
print(sum(numbers[i] > numbers[j] for j in range(n) for i in range(j)))
