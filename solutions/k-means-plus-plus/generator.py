import bisect
import itertools
import math


def numbers(rng, shape, digits, low=-3, high=3):
    if not shape:
        return round(rng.uniform(low, high), digits)
    return [numbers(rng, shape[1:], digits, low, high) for _ in range(shape[0])]


def generate(rng):
    rows, columns, wanted = rng.randint(1, 10), rng.randint(1, 3), rng.randint(1, 5)
    digits, offset = rng.choice([None, 1]), rng.choice([0, 0, 0, 10**9])
    X = numbers(rng, (rows, columns), digits, offset - 5, offset + 5)
    weights, centres, uniforms = [1] * rows, [], []
    while len(uniforms) < wanted and any(weights):
        edges = [total / sum(weights) for total in itertools.accumulate(weights)]
        clear = [u / 100 for u in range(100) if all(abs(u / 100 - edge) > 1e-3 for edge in edges)]
        uniforms.append(rng.choice(clear))
        centres.append(X[bisect.bisect(edges, uniforms[-1])])
        weights = [min(math.dist(row, centre) for centre in centres) ** 2 for row in X]
    label = "float points" if digits else "integer points"
    return {
        "label": label + (" far from the origin" if offset else " near the origin"),
        "input": {"X": X, "uniforms": uniforms},
    }
