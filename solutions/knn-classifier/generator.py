from math import dist


def generate(rng):
    count, width = rng.randint(5, 20), rng.randint(1, 3)
    digits = rng.choice([None, None, 1])
    classes = rng.choice([[0, 1], [-1, 1], [0, 1, 2], rng.sample(range(-5, 12), 4)])
    k = rng.randint(1, min(count - 1, 6))

    def point():
        return [round(rng.uniform(-4, 4), digits) for _ in range(width)]

    X_train, X_test = [point() for _ in range(count)], []
    while len(X_test) < 5:
        query = point()
        distances = sorted(dist(query, row) for row in X_train)
        # Only integers may tie for the last vote.
        if digits is None or distances[k] - distances[k - 1] > 1e-6:
            X_test.append(query)
    return {"X_train": X_train, "y_train": rng.choices(classes, k=count), "X_test": X_test, "k": k}
