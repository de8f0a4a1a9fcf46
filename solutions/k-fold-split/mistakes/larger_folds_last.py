"""Your folds have the right sizes, but the larger ones come last. Check which folds get an
extra index.
"""


def k_fold_split(n, k):
    if not 2 <= k <= n:
        raise ValueError("k must be from 2 to n")
    size, remainder = divmod(n, k)
    indices = list(range(n))
    splits, start = [], 0
    for fold in range(k):
        stop = start + size + (1 if fold >= k - remainder else 0)
        splits.append((indices[:start] + indices[stop:], indices[start:stop]))
        start = stop
    return splits
