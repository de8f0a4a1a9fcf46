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
    if rng.random() < 0.1:
        # The first class is twice as fond of word 0, and half as fond of the unseen last word.
        size, repeats = 4 * rng.randint(1, 500), rng.randint(1, 2000)
        inputs = {
            "X_train": [[size, size, 0], [size // 4, 3 * size // 4, 0]],
            "y_train": classes[:2],
            "X_test": [[repeats, 0, repeats]],
            "alpha": 0.01,
        }
        return {"label": "a rare word in a long document", "input": inputs}
    return {
        "label": "fractional counts" if train_digits or test_digits else "whole counts",
        "input": inputs,
    }
