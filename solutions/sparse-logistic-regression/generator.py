def generate(rng):
    count, tests = rng.randint(1, 6), rng.randint(1, 3)
    label, digits = rng.choice([("counts", None), ("fractions", 1)])

    def row():
        return {
            rng.randint(0, 5): round(rng.uniform(-3, 3), digits) for _ in range(rng.randint(1, 3))
        }

    given = {
        "rows": [row() for _ in range(count)],
        "labels": [rng.randint(0, 1) for _ in range(count)],
        "tests": [row() for _ in range(tests)],
    }
    settings = {"rate": rng.randint(1, 5) / 10, "l2": rng.randint(0, 5) / 5}
    return {"label": label, "input": given | settings | {"epochs": rng.randint(1, 3)}}
