import math


def generate(rng):
    digits, size = rng.choice([(None, 9), (1, 5), (2, 2), (3, 0.3)])
    gradients = [
        [round(rng.uniform(-size, size), digits) for _ in range(rng.randint(1, 4))]
        for _ in range(rng.randint(2, 4))
    ]
    norm = math.hypot(*(g for gradient in gradients for g in gradient))
    share = rng.choice([0.1, 0.4, 0.7, 0.9, 1.2, 3])
    return {"gradients": gradients, "max_norm": max(round(share * norm, 2), 0.01)}
