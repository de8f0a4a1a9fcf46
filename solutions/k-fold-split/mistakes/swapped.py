"""Your folds are right, but each pair has its test indices first."""


def k_fold_split(n, k):
    if not 2 <= k <= n:
        raise ValueError("k must be from 2 to n")
    size, remainder = divmod(n, k)
    indices = list(range(n))
    splits, start = [], 0
    for fold in range(k):
        stop = start + size + (1 if fold < remainder else 0)
        splits.append((indices[start:stop], indices[:start] + indices[stop:]))
        start = stop
    return splits
