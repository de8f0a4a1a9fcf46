def draw(rng, digits, size, *shape):
    """Nested lists of numbers from -size to size: integers if `digits` is None."""
    if not shape:
        return round(rng.uniform(-size, size), digits) + 0
    return [draw(rng, digits, size, *shape[1:]) for _ in range(shape[0])]


def generate(rng):
    queries, keys, tile = rng.randint(1, 6), rng.randint(1, 7), rng.randint(1, 3)
    size, columns, causal = rng.randint(1, 3), rng.randint(1, 3), rng.random() < 0.5
    scale, kind = rng.choice([2, 2, 2, 60]), rng.choice(["floats", "integers", "mixed types"])
    digits = [None if kind == "integers" else 2] * 3
    if kind == "mixed types":
        digits = rng.sample([2, None, rng.choice([2, None])], 3)
    Q, K = (draw(rng, digits.pop(), scale, n, size) for n in (queries, keys))
    V = draw(rng, digits.pop(), 5, keys, columns)
    label = f"{kind}, {'causal' if causal else 'no mask'}" + (", large scores" if scale > 2 else "")
    return {
        "label": label + (", a short last tile" if keys % tile else ""),
        "input": {"Q": Q, "K": K, "V": V, "tile": tile, "causal": causal},
    }
