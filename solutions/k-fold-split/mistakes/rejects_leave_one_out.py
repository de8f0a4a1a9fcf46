"""You reject k = n, though it leaves one sample for each fold. Check the upper limit."""


def k_fold_split(n, k):
    if not 2 <= k < n:
        raise ValueError("k must be from 2 to n - 1")
    size, remainder = divmod(n, k)
    indices = list(range(n))
    splits, start = [], 0
    for fold in range(k):
        stop = start + size + (1 if fold < remainder else 0)
        splits.append((indices[:start] + indices[stop:], indices[start:stop]))
        start = stop
    return splits
