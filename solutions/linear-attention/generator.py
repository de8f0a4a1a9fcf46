def draw(rng, digits, size, *shape):
    """Nested lists of numbers from -size to size: integers if `digits` is None."""
    if not shape:
        return round(rng.uniform(-size, size), digits) + 0
    return [draw(rng, digits, size, *shape[1:]) for _ in range(shape[0])]


def generate(rng):
    length, size, columns = rng.randint(1, 6), rng.randint(1, 3), rng.randint(1, 3)
    causal, kind = rng.random() < 0.5, rng.choice(["floats", "integers", "mixed types"])
    digits = [None if kind == "integers" else 2] * 3
    if kind == "mixed types":
        digits = rng.sample([2, None, rng.choice([2, None])], 3)
    Q, K, V = (draw(rng, digits.pop(), 3, length, n) for n in (size, size, columns))
    eps = rng.choice([0, 1e-6, 0.1, 1])
    return {
        "label": f"{kind}, {'causal' if causal else 'no mask'}"
        + (", a large eps" if eps > 0.01 else ""),
        "input": {"Q": Q, "K": K, "V": V, "eps": eps, "causal": causal},
    }
