KINDS = {
    "integers": (None, None),
    "integer points with fractional weights": (None, 1),
    "fractional points with integer weights": (1, None),
    "fractions": (2, 2),
    "a point on the boundary": (None, None),
    "a distance that rounds to zero": (None, None),
}


def generate(rng):
    label = rng.choice(list(KINDS))
    x_digits, w_digits = KINDS[label]
    count, width = rng.randint(1, 6), rng.randint(1, 4)
    while True:
        X = [[round(rng.uniform(-5, 5), x_digits) for _ in range(width)] for _ in range(count)]
        w = [round(rng.uniform(-3, 3), w_digits) for _ in range(width)]
        products = [sum(x * weight for x, weight in zip(row, w)) for row in X]
        is_on = "boundary" in label
        b = -products[0] if is_on else round(rng.uniform(-4, 4), 1)
        if "rounds" in label:
            b = round(-products[0] + rng.choice([-1e-5, 1e-5]), 5)
        if any(w) and (is_on or all(abs(product + b) > 5e-6 for product in products)):
            return {"label": label, "input": {"X": X, "w": w, "b": b}}
