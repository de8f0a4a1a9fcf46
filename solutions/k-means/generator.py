import numpy as np


def has_near_tie(X, centroids, iterations):
    X, centroids = np.array(X), np.array(centroids, dtype=float)
    for _ in range(iterations + 1):
        distances = np.linalg.norm(X[:, None] - centroids, axis=2)
        if np.diff(np.sort(distances))[:, 0].min() < 1e-3:
            return True
        labels = distances.argmin(axis=1)
        for cluster in set(labels):
            centroids[cluster] = X[labels == cluster].mean(axis=0)
    return False


def generate(rng):
    width, digits = rng.randint(1, 3), rng.choice([None, 1, 2])

    def points(count, reach):
        return [
            [round(rng.uniform(-reach, reach), digits) for _ in range(width)] for _ in range(count)
        ]

    while True:
        case = {
            "X": points(rng.randint(5, 14), 8),
            "centroids": points(rng.randint(2, 5), rng.choice([5, 15])),
            "iterations": rng.choice([1, 1, 2, 2, 3, 30]),
        }
        if not has_near_tie(**case):
            return case
