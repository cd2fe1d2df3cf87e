"""Counts inversions by keeping the numbers seen so far in a sorted list."""
import bisect

input()
seen: list[int] = []
inversions = 0
for number in map(int, input().split()):
    place = bisect.bisect_right(seen, number)
    inversions += len(seen) - place
    seen.insert(place, number)
print(inversions)
