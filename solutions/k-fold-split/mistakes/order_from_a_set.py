"""Your training indices are the right ones, but not always in ascending order. A set keeps no
order that you can rely on.
"""


def k_fold_split(n, k):
    if not 2 <= k <= n:
        raise ValueError("k must be from 2 to n")
    size, remainder = divmod(n, k)
    indices = list(range(n))
    splits, start = [], 0
    for fold in range(k):
        stop = start + size + (1 if fold < remainder else 0)
        splits.append((list(set(indices) - set(indices[start:stop])), indices[start:stop]))
        start = stop
    return splits
