from itertools import pairwise
from statistics import correlation


def is_clear(X, y, rows):
    columns, targets = list(zip(*(X[row] for row in rows), strict=True)), [y[row] for row in rows]
    if any(len(set(values)) == 1 for values in (*columns, targets)):
        return False
    strengths = sorted(abs(correlation(column, targets)) for column in columns)
    return all(high - low > 1e-3 for low, high in pairwise(strengths))


def generate(rng):
    folds, features = rng.randint(2, 3), rng.randint(2, 4)
    keep = rng.randint(1, features)
    patients = [
        fold + folds * rng.randint(0, 2) for fold in range(folds) for _ in range(rng.randint(3, 4))
    ]
    rng.shuffle(patients)
    rows = range(len(patients))
    splits = [[row for row in rows if patients[row] % folds != fold] for fold in range(folds)]
    while True:
        X = [[round(rng.uniform(-5, 5), 1) for _ in range(features)] for _ in rows]
        y = [round(rng.uniform(-5, 5), 1) for _ in rows]
        if all(is_clear(X, y, split) for split in splits):
            return {
                "label": "every feature kept" if keep == features else "some features kept",
                "input": {"X": X, "y": y, "patients": patients, "folds": folds, "keep": keep},
            }
