def numbers(rng, shape, size=2, digits=2):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    queries, n = rng.randint(1, 3), rng.randint(1, 8)
    kind, digits = rng.choice([("fractional scores", 2), ("integer scores that often tie", None)])
    grades, places = rng.choice([("whole", None), ("whole", None), ("fractional", 1)])
    relevance = [
        [round(max(0.0, rng.uniform(-1, 4)), places) for _ in range(n)] for _ in range(queries)
    ]
    return {
        "label": f"{kind}, with {grades} grades",
        "input": {
            "scores": numbers(rng, [queries, n], 2, digits),
            "relevance": relevance,
            "k": rng.randint(1, n + 2),
        },
    }
