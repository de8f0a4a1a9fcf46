def points(rng, rows, columns, step):
    return [[step * rng.randint(-4, 4) for _ in range(columns)] for _ in range(rows)]


def generate(rng):
    rows, tests, columns = (
        min(14, rng.randint(1, 20)),
        min(10, rng.randint(1, 14)),
        rng.randint(1, 3),
    )
    train_step, test_step = rng.choice([1, 2, 1.5]), rng.choice([1, 1, 0.75])
    classes = rng.sample(range(-9, 10), rng.choice([2, 3, 4]))
    inputs = {
        "X_train": points(rng, rows, columns, train_step),
        "y_train": rng.choices(classes, k=rows),
        "X_test": points(rng, tests, columns, test_step),
        "max_depth": rng.randint(0, 5),
    }
    label = "a deep tree" if inputs["max_depth"] > 2 else "a shallow tree"
    return {
        "label": label + (" on one feature" if columns == 1 else " on several features"),
        "input": inputs,
    }
