KINDS = {
    "integers": (None, None, None),
    "only A has fractions": (1, None, None),
    "only b has fractions": (None, 1, None),
    "only w has fractions": (None, None, 1),
    "fractions": (1, 1, 1),
    "a first step that lands on the minimum": (None, None, None),
}


def generate(rng):
    label, size = rng.choice(list(KINDS)), rng.randint(1, 4)
    a_digits, b_digits, w_digits = KINDS[label]
    A = [[0] * size for _ in range(size)]
    for i in range(size):
        # A heavy diagonal keeps the quadratic a bowl.
        A[i][i] = round(rng.uniform(size, size + 4), a_digits)
        for j in range(i):
            A[i][j] = A[j][i] = round(rng.uniform(-1, 1), a_digits)
    inputs = {
        "A": A,
        "b": [round(rng.uniform(-4, 4), b_digits) for _ in range(size)],
        "w": [round(rng.uniform(-3, 3), w_digits) for _ in range(size)],
        "learning_rate": rng.choice([0.1, 0.04, 0.01, 0.003]),
        "beta": rng.choice([0.5, 0.3, 0.8, 0.9, 0.95]),
        "steps": rng.randint(0, 20),
    }
    if "lands" in label:
        inputs["A"] = [[2 * (i == j) for j in range(size)] for i in range(size)]
        inputs["learning_rate"] = 0.5
    return {"label": label, "input": inputs}
