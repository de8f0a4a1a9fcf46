def numbers(rng, shape, digits, low=-3, high=3):
    if not shape:
        return round(rng.uniform(low, high), digits)
    return [numbers(rng, shape[1:], digits, low, high) for _ in range(shape[0])]


def generate(rng):
    size = rng.randint(1, 10)
    p, q = (numbers(rng, (size,), rng.choice([None, 2]), 1, 9) for _ in range(2))
    label = "positive weights"
    if size > 1 and rng.random() > 0.4:
        label, weights = rng.choice([("a zero in p", p), ("a zero in q", q)])
        weights[rng.randrange(size)] = 0
    case = {"label": label, "input": {"p": p, "q": q}}
    return case | {"meant": True} if 0 in q else case
