def matrix(rng, rows, columns, limit):
    return [[rng.randint(-limit, limit) / 10 for _ in range(columns)] for _ in range(rows)]


def covariance(rng, size):
    root = matrix(rng, size, size, 10)
    return [
        [round(sum(p * q for p, q in zip(a, b)) + 0.1 * (a is b), 2) for b in root] for a in root
    ]


def generate(rng):
    d, m, steps = rng.randint(1, 3), rng.randint(1, 3), rng.randint(1, 5)
    readings = [None if rng.random() < 0.25 else z for z in matrix(rng, steps, m, 50)]
    return {
        "label": "missing readings" if None in readings else "a reading at every step",
        "input": {
            "x": matrix(rng, 1, d, 30)[0],
            "P": covariance(rng, d),
            "F": matrix(rng, d, d, 10),
            "Q": covariance(rng, d),
            "H": matrix(rng, m, d, 15),
            "R": covariance(rng, m),
            "readings": readings,
        },
    }
