"""Your last fold takes the whole remainder. It should be shared out, so that sizes differ by at
most 1.
"""


def k_fold_split(n, k):
    if not 2 <= k <= n:
        raise ValueError("k must be from 2 to n")
    size, remainder = divmod(n, k)
    indices = list(range(n))
    splits, start = [], 0
    for fold in range(k):
        stop = start + size + (remainder if fold == k - 1 else 0)
        splits.append((indices[:start] + indices[stop:], indices[start:stop]))
        start = stop
    return splits
