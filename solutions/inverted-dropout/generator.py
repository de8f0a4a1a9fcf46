KINDS = {"integers": None, "fractions": 1}


def generate(rng):
    kind, training = rng.choice(list(KINDS)), rng.choice([True, True, True, False])

    def draw(shape):
        if not shape:
            return round(rng.uniform(-6, 6), KINDS[kind])
        return [draw(shape[1:]) for _ in range(shape[0])]

    x = draw([rng.randint(1, 4) for _ in range(rng.randint(1, 3))])
    return {
        "label": f"{kind}, {'in' if training else 'outside'} training",
        "input": {"x": x, "p": rng.choice([0.5, 0.25, 0.1, 0.3, 0.7]), "training": training},
        "seed": rng.randrange(10000),
    }
