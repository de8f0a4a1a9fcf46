from statistics import pvariance

KINDS = {
    "integers": (None, None, None),
    "only the features have fractions": (1, None, None),
    "only the targets have fractions": (None, 1, None),
    "only the predictions have fractions": (None, None, 1),
    "fractions": (1, 2, 2),
    "splits that tie": (None, None, None),
    "a tie that rounding can break": (None, None, None),
}


def mirrored(rng):
    """Residuals that read the same from either end tie the first split with the last."""
    end, inner = rng.randint(4, 9), rng.randint(-3, 3)
    y = [end, *[inner] * rng.randint(2, 6), end]
    X = [[x] for x in range(len(y))]
    return {"X": X, "y": y, "predictions": [0] * len(y), "learning_rate": 1.0}


def generate(rng):
    label = rng.choice(list(KINDS))
    if "rounding" in label:
        return {"label": label, "input": mirrored(rng)}
    x_digits, y_digits, own_digits = KINDS[label]
    wants_tie = "tie" in label
    while True:
        count, width = rng.randint(2, 6 if wants_tie else 9), rng.randint(1, 3)
        X = [[round(rng.uniform(-3, 4), x_digits) for _ in range(width)] for _ in range(count)]
        predictions = [round(rng.uniform(-5, 5), own_digits) for _ in X]
        if wants_tie:
            # Up to six multiples of 60 have a whole mean, so these ties are exact.
            y = [value + 60 * rng.randint(-1, 1) for value in predictions]
        else:
            y = [round(rng.uniform(-9, 9), y_digits) for _ in X]
        least, second, *_ = *sorted(split_errors(X, y, predictions)), 1e9, 2e9
        if least < 1e9 and (second == least if wants_tie else second > least + 1e-3):
            rate = rng.choice([1.0, 0.5, 0.3, 0.1, 0.05])
            inputs = {"X": X, "y": y, "predictions": predictions, "learning_rate": rate}
            return {"label": label, "input": inputs}


def split_errors(X, y, predictions):
    residuals = [target - value for target, value in zip(y, predictions)]
    for column in zip(*X):
        for cut in sorted(set(column))[:-1]:
            left = [r for x, r in zip(column, residuals) if x <= cut]
            right = [r for x, r in zip(column, residuals) if x > cut]
            yield len(left) * pvariance(left) + len(right) * pvariance(right)
