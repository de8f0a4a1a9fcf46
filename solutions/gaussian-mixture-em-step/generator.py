import itertools


def numbers(rng, shape, digits, low=-3, high=3):
    if not shape:
        return round(rng.uniform(low, high), digits)
    return [numbers(rng, shape[1:], digits, low, high) for _ in range(shape[0])]


def covariance(rng, size, digits):
    # A dominant diagonal keeps the eigenvalues at 1 or more.
    matrix = numbers(rng, (size, size), digits, -1, 1)
    for i in range(size):
        matrix[i][i] = round(rng.uniform(size, size + 3), digits)
        for j in range(i):
            matrix[i][j] = matrix[j][i]
    return matrix


def generate(rng):
    components, columns = rng.randint(1, 3), rng.randint(1, 3)
    rows, offset = rng.randint(components, 8), rng.choice([0, 0, 0, 10**6])
    X = numbers(rng, (rows, columns), rng.choice([None, 1]), offset - 4, offset + 4)
    mean_digits, covariance_digits = rng.choice([None, 1]), rng.choice([None, 1])
    # Each mean is near a row of its own, so that no component is left empty.
    means = [
        [round(value + rng.uniform(-1, 1), mean_digits) for value in row]
        for row in rng.sample(X, components)
    ]
    cuts = [0, *sorted(rng.sample(range(1, 10), components - 1)), 10]
    inputs = {
        "X": X,
        "weights": [(high - low) / 10 for low, high in itertools.pairwise(cuts)],
        "means": means,
        "covariances": [covariance(rng, columns, covariance_digits) for _ in range(components)],
        "reg": rng.choice([0, 0.01, 0.5, 1]),
    }
    label = "one component" if components == 1 else "several components"
    return {
        "label": label + (" far from the origin" if offset else " near the origin"),
        "input": inputs,
    }
