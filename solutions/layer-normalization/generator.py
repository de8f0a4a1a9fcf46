def generate(rng):
    features = rng.randint(2, 5)
    leading = rng.choice([(), (2,), (3,), (features,), (2, 2), (1, 3), (2, 1)])
    digits, size = rng.choice([(None, 9), (1, 5), (3, 0.05)])

    def draw(shape, size, digits):
        if not shape:
            return round(rng.uniform(-size, size), digits)
        return [draw(shape[1:], size, digits) for _ in range(shape[0])]

    return {
        "x": draw((*leading, features), size, digits),
        "gamma": draw((features,), 2, 1),
        "beta": draw((features,), 2, 1),
        "epsilon": rng.choice([1e-5, 0.001, 0.1, 0.5]),
    }
