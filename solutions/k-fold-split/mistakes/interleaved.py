"""You deal the indices out to the folds in turn. Each fold should be one consecutive block."""


def k_fold_split(n, k):
    if not 2 <= k <= n:
        raise ValueError("k must be from 2 to n")
    tests = [range(f, n, k) for f in range(k)]
    return [([i for i in range(n) if i not in test], list(test)) for test in tests]
