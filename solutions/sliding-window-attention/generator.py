def draw(rng, digits, size, *shape):
    """Nested lists of numbers from -size to size: integers if `digits` is None."""
    if not shape:
        return round(rng.uniform(-size, size), digits) + 0
    return [draw(rng, digits, size, *shape[1:]) for _ in range(shape[0])]


def generate(rng):
    length, size, columns = rng.randint(1, 8), rng.randint(1, 3), rng.randint(1, 3)
    window, causal = rng.randint(1, 4), rng.random() < 0.5
    scale, kind = (
        rng.choice([2, 2, 2, 300, 1000]),
        rng.choice(["floats", "integers", "mixed types"]),
    )
    digits = [None if kind == "integers" else 2] * 3
    if kind == "mixed types":
        digits = rng.sample([2, None, rng.choice([2, None])], 3)
    Q, K = (draw(rng, digits.pop(), scale, length, size) for _ in "QK")
    V = draw(rng, digits.pop(), 5, length, columns)
    label = f"a {'causal' if causal else 'two-sided'} window over {kind}"
    return {
        "label": label + (" with large scores" if scale > 2 else ""),
        "input": {"Q": Q, "K": K, "V": V, "window": window, "causal": causal},
    }
