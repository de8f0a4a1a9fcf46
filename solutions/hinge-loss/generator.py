KINDS = {"integer scores": (None, 4), "scores near the margin": (2, 2), "large scores": (1, 900)}


def generate(rng):
    label = rng.choice(list(KINDS))
    digits, reach = KINDS[label]
    y = [rng.choice([-1, 1]) for _ in range(rng.randint(1, 9))]
    scores = [round(rng.uniform(-reach, reach), digits) for _ in y]
    return {"label": label, "input": {"y": y, "scores": scores}}
