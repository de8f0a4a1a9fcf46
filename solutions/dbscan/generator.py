from itertools import combinations
from math import dist


def generate(rng):
    width, digits = rng.randint(1, 3), rng.choice([None, 1])
    centres = [[rng.uniform(-12, 12) for _ in range(width)] for _ in range(rng.randint(2, 4))]
    X = [
        [round(rng.gauss(middle, 1.2), digits) for middle in rng.choice(centres)]
        for _ in range(rng.randint(12, 26))
    ]
    while True:
        eps = round(rng.uniform(0.8, 1.5) * width, 2)
        if all(abs(dist(a, b) - eps) > 1e-4 for a, b in combinations(X, 2)):
            return {"X": X, "eps": eps, "min_samples": rng.randint(2, 5)}
