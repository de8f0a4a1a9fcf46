"""You accept more folds than samples. What would the last fold hold?"""


def k_fold_split(n, k):
    if k < 2:
        raise ValueError("k must be at least 2")
    size, remainder = divmod(n, k)
    indices = list(range(n))
    splits, start = [], 0
    for fold in range(k):
        stop = start + size + (1 if fold < remainder else 0)
        splits.append((indices[:start] + indices[stop:], indices[start:stop]))
        start = stop
    return splits
