from itertools import combinations
from math import dist

KINDS = {"integer points": None, "fractional points": 1, "a whole radius on a grid": None}


def generate(rng):
    label = rng.choice(list(KINDS))
    width = rng.randint(1, 3)
    centres = [[rng.randint(-9, 9) for _ in range(width)] for _ in range(rng.randint(1, 3))]
    X = [
        [round(middle + rng.uniform(-2, 2), KINDS[label]) for middle in rng.choice(centres)]
        for _ in range(rng.randint(1, 20))
    ]
    eps = rng.randint(1, 3)
    if "grid" not in label:
        eps -= 0.35
        while any(abs(dist(a, b) - eps) < 1e-4 for a, b in combinations(X, 2)):
            eps = round(eps + 0.01, 2)
    inputs = {"X": X, "eps": eps, "min_samples": rng.randint(1, 5)}
    # On the grid, a distance may be exactly the radius.
    return {"label": label, "input": inputs, "meant": "grid" in label}
