def generate(rng):
    if rng.choice([False, False, False, False, True]):
        n = rng.randint(0, 15)
        k = rng.choice([1, 0, -1, n + 1, n + 3])
        return {"label": "too few or too many folds", "input": {"n": n, "k": k}}
    n = rng.randint(2, 40)
    k = rng.randint(2, min(n, 5))
    label = "folds of unequal size" if n % k else "folds of equal size"
    return {"label": label, "input": {"n": n, "k": k}}
