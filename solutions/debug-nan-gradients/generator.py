def generate(rng):
    rows, width = rng.randint(1, 3), rng.randint(1, 3)
    p = [round(rng.uniform(0.05, 1), 2) for _ in range(rng.randint(1, 4))]
    offsets = [[round(rng.uniform(-5, 5), 1) for _ in range(width)] for _ in range(rows)]
    scores = [round(rng.uniform(-5, 5), 1) for _ in range(rng.randint(1, 4))]
    label = rng.choice(["a probability of zero", "a row of zeros", "a large score"])
    if label == "a probability of zero":
        p[rng.randrange(len(p))] = 0.0
    elif label == "a row of zeros":
        offsets[rng.randrange(rows)] = [0.0] * width
    else:
        scores[rng.randrange(len(scores))] = round(rng.uniform(90, 120), 1)
    return {"label": label, "input": {"p": p, "offsets": offsets, "scores": scores}}
