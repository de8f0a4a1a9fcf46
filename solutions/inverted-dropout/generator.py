def generate(rng):
    digits = rng.choice([None, 1, 2])

    def draw(shape):
        if not shape:
            return round(rng.uniform(-6, 6), digits)
        return [draw(shape[1:]) for _ in range(shape[0])]

    inputs = {
        "x": draw(rng.choice([(5,), (8,), (2, 4), (3, 3), (4, 2), (2, 2, 3)])),
        "p": rng.choice([0.1, 0.25, 0.3, 0.4, 0.5, 0.7]),
        "training": rng.random() < 0.8,
    }
    return {"input": inputs, "seed": rng.randrange(10000)}
