def numbers(rng, shape, digits, low=-3, high=3):
    if not shape:
        return round(rng.uniform(low, high), digits)
    return [numbers(rng, shape[1:], digits, low, high) for _ in range(shape[0])]


def generate(rng):
    rows, tests, words = rng.randint(1, 8), rng.randint(1, 4), rng.randint(1, 5)
    classes = rng.sample(range(-20, 21), rng.choice([2, 3, 4]))
    train_digits, test_digits = rng.choice([None, None, 1]), rng.choice([None, None, 1])
    inputs = {
        "X_train": numbers(rng, (rows, words), train_digits, 0, 5),
        "y_train": rng.choices(classes, k=rows),
        "X_test": numbers(rng, (tests, words), test_digits, 0, 4),
        "alpha": rng.choice([0.1, 0.5, 1, 2]),
    }
    return {
        "label": "fractional counts" if train_digits or test_digits else "whole counts",
        "input": inputs,
    }
