import math

KINDS = {"integers": (None, 9), "fractions": (1, 5), "small gradients": (3, 0.3)}


def generate(rng):
    kind = rng.choice(list(KINDS))
    digits, size = KINDS[kind]
    gradients = [
        [round(rng.uniform(-size, size), digits) for _ in range(rng.randint(1, 4))]
        for _ in range(rng.randint(1, 4))
    ]
    norm = math.hypot(*(g for gradient in gradients for g in gradient))
    max_norm = max(round(rng.choice([0.4, 0.1, 0.7, 0.9, 1.2, 3]) * norm, 2), 0.01)
    label = f"{kind}, {'over' if norm > max_norm else 'within'} the limit"
    return {"label": label, "input": {"gradients": gradients, "max_norm": max_norm}}
