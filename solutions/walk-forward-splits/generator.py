def generate(rng):
    size, first = rng.randint(1, 24), rng.randint(-20, 20)
    days = [first + rng.randint(0, 17) for _ in range(size)]
    train_days = rng.choice([None, rng.randint(1, 8)])
    return {
        "label": "a sliding window" if train_days else "a growing window",
        "input": {
            "days": days,
            "folds": rng.randint(1, 4),
            "test_days": rng.randint(1, 4),
            "embargo": rng.randint(0, 3),
            "train_days": train_days,
        },
    }
