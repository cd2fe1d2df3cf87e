"""Counts inversions in a merge sort. It has a bug, for walkbench to find."""


def sort(numbers: list[int]) -> tuple[list[int], int]:
    if len(numbers) < 2:
        return numbers, 0
    left, in_left = sort(numbers[: len(numbers) // 2])
    right, in_right = sort(numbers[len(numbers) // 2 :])
    merged, inversions, i = [], in_left + in_right, 0
    for number in right:
        while i < len(left) and left[i] < number:
            merged.append(left[i])
            i += 1
        merged.append(number)
        inversions += len(left) - i
    return merged + left[i:], inversions


input()
print(sort(list(map(int, input().split())))[1])
