def draw(rng, digits, size, *shape):
    """Nested lists of numbers from -size to size: integers if `digits` is None."""
    if not shape:
        return round(rng.uniform(-size, size), digits) + 0
    return [draw(rng, digits, size, *shape[1:]) for _ in range(shape[0])]


def generate(rng):
    groups, shared, length = rng.randint(1, 3), rng.randint(1, 3), rng.randint(1, 3)
    rows = groups * shared * length
    size = rng.randint(1, 3 if rows < 9 else 2 if rows < 13 else 1)
    batch, causal = rng.randint(1, 2 if rows * size < 13 else 1), rng.random() < 0.5
    q = draw(rng, 1, 2, batch, groups * shared, length, size)
    k, v = (draw(rng, 1, 2, batch, groups, length, size) for _ in "kv")
    kind = "one shared head" if groups == 1 else "several groups"
    return {
        "label": f"{'no sharing' if shared == 1 else kind}, {'causal' if causal else 'no mask'}",
        "input": {"q": q, "k": k, "v": v, "causal": causal},
    }
