"""Prints n, and then n numbers. Usage: gen.py N SEED"""
import random
import sys

n, seed = int(sys.argv[1]), int(sys.argv[2])
random.seed(seed)
print(n)
print(*(random.randint(1, max(n, 9)) for _ in range(n)))
