def generate(rng):
    count = rng.randint(2, 5)
    labels = rng.choice([list(range(count)), rng.sample(range(-3, 12), count)])
    shares = [rng.uniform(0.1, 1) for _ in labels]
    y_true = rng.choices(rng.choice([labels, labels[1:]]), k=rng.randint(5, 16))
    guesses = rng.choices(labels, shares, k=len(y_true))
    return {
        "y_true": y_true,
        "y_pred": [true if rng.random() < 0.4 else guess for true, guess in zip(y_true, guesses)],
    }
