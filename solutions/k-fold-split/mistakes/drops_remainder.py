"""Your folds all have one size, so the last samples are never tested. Where should the
remainder go?
"""


def k_fold_split(n, k):
    if not 2 <= k <= n:
        raise ValueError("k must be from 2 to n")
    tests = [range(f * (n // k), (f + 1) * (n // k)) for f in range(k)]
    return [([i for i in range(n) if i not in test], list(test)) for test in tests]
