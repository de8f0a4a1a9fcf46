def generate(rng):
    count, width = rng.randint(2, 6), rng.randint(1, 4)
    if rng.random() < 0.25:
        # The first point is on the boundary. A length of 2 keeps every division exact.
        w = [rng.choice([-1, 1]) for _ in range(4)]
        X = [[rng.randint(-5, 5) for _ in w] for _ in range(count)]
        X[0][-1] = -w[-1] * dot(X[0][:-1], w)
        return {"X": X, "w": w, "b": 0}
    digits = rng.choice([None, 1, 2])
    while True:
        X = [[round(rng.uniform(-5, 5), digits) for _ in range(width)] for _ in range(count)]
        w = [round(rng.uniform(-3, 3), digits) for _ in range(width)]
        b = round(rng.uniform(-4, 4), digits)
        if any(w) and all(abs(dot(row, w) + b) > 1e-3 for row in X):
            return {"X": X, "w": w, "b": b}


def dot(row, w):
    return sum(x * weight for x, weight in zip(row, w))
