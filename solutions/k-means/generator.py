import numpy as np

KINDS = {
    "integers": (None, None),
    "integer points with fractional centroids": (None, 1),
    "fractional points with integer centroids": (1, None),
    "fractions": (2, 2),
    "a centroid that loses all its points": (None, None),
}


def has_near_tie(X, centroids, iterations):
    """Ties are exact, and so allowed, only while every coordinate is whole."""
    X, centroids = np.array(X), np.array(centroids, dtype=float)
    for _ in range(iterations + 1):
        distances = np.linalg.norm(X[:, None] - centroids, axis=2)
        is_whole = not (X % 1).any() and not (centroids % 1).any()
        if not is_whole and (np.diff(np.sort(distances))[:, :1] < 1e-3).any():
            return True
        labels = distances.argmin(axis=1)
        for cluster in set(labels):
            centroids[cluster] = X[labels == cluster].mean(axis=0)
    return False


def deserted(rng, count, clusters):
    """The middle centroid takes the inner points, moves between them, and then loses both."""
    reach, middle = rng.randint(2, 6), rng.randint(-3, 3)
    points = [-reach - 1, -reach, reach, *[reach + 1] * count]
    centroids = [-2 * reach - 2, 1, 2 * reach, *range(21, 20 + clusters)]
    return {
        "X": [[middle + x] for x in points],
        "centroids": [[middle + x] for x in centroids],
        "iterations": rng.randint(2, 4),
    }


def generate(rng):
    label, width = rng.choice(list(KINDS)), rng.randint(1, 3)
    # Every kind has these sizes, so that a counterexample can shrink from one kind into another.
    count, clusters = rng.randint(1, 12), rng.randint(1, 5)
    if "loses" in label:
        return {"label": label, "input": deserted(rng, count, clusters)}

    def points(count, digits):
        return [[round(rng.uniform(-8, 8), digits) for _ in range(width)] for _ in range(count)]

    while True:
        inputs = {
            "X": points(count, KINDS[label][0]),
            "centroids": points(clusters, KINDS[label][1]),
            "iterations": rng.choice([1, 2, 3, 30]),
        }
        if not has_near_tie(**inputs):
            return {"label": label, "input": inputs}
