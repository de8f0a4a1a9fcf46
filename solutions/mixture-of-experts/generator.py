import numpy as np


def draw(rng, digits, size, *shape):
    """Nested lists of numbers from -size to size: integers if `digits` is None."""
    if not shape:
        return round(rng.uniform(-size, size), digits) + 0
    return [draw(rng, digits, size, *shape[1:]) for _ in range(shape[0])]


def generate(rng):
    width, hidden, experts = rng.randint(1, 3), rng.randint(1, 2), rng.randint(1, 5)
    k, batch, length = rng.randint(1, experts), rng.randint(1, 2), rng.randint(1, 3)
    # Quarters keep the logits exact in any order of summation.
    router = (np.array(draw(rng, None, 6, experts, width)) / 4).tolist()
    x = (np.array(draw(rng, None, 8, batch, length, width)) / 4).tolist()
    label = "every expert" if k == experts else "the best expert" if k == 1 else "some experts"
    ranked = -np.sort(-(np.array(x) @ np.array(router).T))
    if k < experts and (ranked[..., k - 1] == ranked[..., k]).any():
        return generate(rng)
    inputs = {"width": width, "hidden": hidden, "experts": experts, "k": k, "R": router}
    inputs["up"] = draw(rng, 1, 1, experts, width, hidden)
    inputs["down"] = draw(rng, 1, 1, experts, hidden, width)
    return {"label": label, "input": inputs | {"x": x}}
