def generate(rng):
    num_classes = rng.randint(1, 5)
    used = rng.sample(range(num_classes), rng.randint(1, num_classes))
    y_true = [rng.choice(used) for _ in range(rng.randint(0, 14))]
    y_pred = [rng.choice(used) for _ in y_true]
    is_full = len({*y_true, *y_pred}) == num_classes
    return {
        "label": "every class occurs" if is_full else "a class that never occurs",
        "input": {"y_true": y_true, "y_pred": y_pred, "num_classes": num_classes},
    }
