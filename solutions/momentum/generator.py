def generate(rng):
    size = rng.randint(1, 4)
    digits = rng.choice([None, 1, 1])
    A = [[0] * size for _ in range(size)]
    for i in range(size):
        # A heavy diagonal keeps the quadratic a bowl.
        A[i][i] = round(rng.uniform(size, size + 4), digits)
        for j in range(i):
            A[i][j] = A[j][i] = round(rng.uniform(-1, 1), digits)
    return {
        "A": A,
        "b": [round(rng.uniform(-4, 4), digits) for _ in range(size)],
        "w": [round(rng.uniform(-3, 3), digits) for _ in range(size)],
        "learning_rate": rng.choice([0.003, 0.01, 0.04, 0.1]),
        "beta": rng.choice([0.3, 0.5, 0.8, 0.9, 0.95]),
        "steps": rng.randint(2, 20),
    }
