def generate(rng):
    num_classes = rng.randint(2, 5)
    used = rng.sample(range(num_classes), rng.randint(2, num_classes))
    y_true = rng.choices(used, k=rng.randint(4, 16))
    return {
        "y_true": y_true,
        "y_pred": [label if rng.random() < 0.4 else rng.choice(used) for label in y_true],
        "num_classes": num_classes,
    }
