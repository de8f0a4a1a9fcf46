import numpy as np


def draw(rng, *shape, size=3, centre=0):
    digits = rng.choice([2, 2, None])
    values = [round(centre + rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def generate(rng):
    label, size = rng.choice(
        [("small logits", 4), ("small logits", 4), ("large logits", 60), ("huge logits", 2000)]
    )
    case = {
        name: draw(rng, rng.randint(1, 6), size=size) for name in ("real_logits", "fake_logits")
    }
    case["smoothing"] = rng.choice([0, 0.1, 0.3])
    return {"label": label + (", with smoothing" if case["smoothing"] else ""), "input": case}
