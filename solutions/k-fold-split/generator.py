def generate(rng):
    n = rng.randint(3, 15)
    if rng.random() < 0.2:
        return {"n": n, "k": rng.choice([-1, 0, 1, 1, n + 1, n + 3])}
    return {"n": n, "k": rng.randint(2, min(n, 6))}
