KINDS = {"few values of the feature": (None, 3), "fractional features": (2, 50)}


def generate(rng):
    n, label = rng.randint(1, 12), rng.choice(list(KINDS))
    digits, spread = KINDS[label]
    x = [round(rng.uniform(-spread, spread), digits) for _ in range(n)]
    size = rng.choice([2, 100])
    y = [rng.randint(-size, size) for _ in x]
    return {"label": label, "input": {"x": x, "y": y, "min_leaf": rng.randint(1, 1 + n // 4)}}
