"""You accept k = 1. What would be left to train on?"""


def k_fold_split(n, k):
    if not 1 <= k <= n:
        raise ValueError("k must be from 1 to n")
    size, remainder = divmod(n, k)
    indices = list(range(n))
    splits, start = [], 0
    for fold in range(k):
        stop = start + size + (1 if fold < remainder else 0)
        splits.append((indices[:start] + indices[stop:], indices[start:stop]))
        start = stop
    return splits
