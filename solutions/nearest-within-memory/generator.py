def generate(rng):
    n, m, d = rng.randint(1, 9), rng.randint(1, 4), rng.randint(1, 3)
    label, spread = rng.choice([("points on a small grid", 2), ("points far apart", 1000)])

    def rows(count):
        return [[rng.randint(-spread, spread) for _ in range(d)] for _ in range(count)]

    given = {"points": rows(n), "queries": rows(m), "k": rng.randint(1, n)}
    return {"label": label, "input": given}
