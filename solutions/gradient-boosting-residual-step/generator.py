from statistics import pvariance


def generate(rng):
    while True:
        wants_tie = rng.random() < 0.3
        count, width = rng.randint(3, 6 if wants_tie else 9), rng.randint(1, 3)
        digits = rng.choice([None, None, 1])
        X = [[round(rng.uniform(-3, 4), digits) for _ in range(width)] for _ in range(count)]
        if wants_tie:
            # Up to six multiples of 60 have a whole mean, so these ties are exact.
            predictions = [rng.randint(-9, 9) for _ in X]
            y = [value + 60 * rng.randint(-1, 1) for value in predictions]
        else:
            digits = rng.choice([None, 1, 2])
            predictions = [round(rng.uniform(-5, 5), digits) for _ in X]
            y = [round(value + rng.gauss(0, 3), digits) for value in predictions]
        errors = sorted(split_errors(X, [a - b for a, b in zip(y, predictions)]))
        if len(errors) > 1 and (
            errors[1] == errors[0] if wants_tie else errors[1] > errors[0] + 1e-3
        ):
            rate = rng.choice([0.05, 0.1, 0.3, 0.5, 1.0])
            return {"X": X, "y": y, "predictions": predictions, "learning_rate": rate}


def split_errors(X, residuals):
    for column in zip(*X):
        for cut in sorted(set(column))[:-1]:
            left = [r for x, r in zip(column, residuals) if x <= cut]
            right = [r for x, r in zip(column, residuals) if x > cut]
            yield len(left) * pvariance(left) + len(right) * pvariance(right)
