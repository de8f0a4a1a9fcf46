def numbers(rng, shape, size=2, digits=2):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    kind, most = rng.choice(
        [("fractional scores", 8), ("tied scores", 8), ("long rows of tied scores", 24)]
    )
    queries, n = rng.randint(1, 4 if most == 8 else 2), rng.randint(1, most)
    scores = numbers(rng, [queries, n], 2, 2 if kind == "fractional scores" else None)
    relevant = [rng.sample(range(n), rng.randint(0, min(n, 4))) for _ in range(queries)]
    return {
        "label": kind,
        "input": {"scores": scores, "relevant": relevant, "k": rng.randint(1, n + 1)},
    }
