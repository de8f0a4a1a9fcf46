def generate(rng):
    size = rng.randint(1, 18)
    labels = [rng.randint(0, 1) for _ in range(size)]
    label = rng.choice(["repeated scores", "probabilities"])
    if label == "repeated scores":
        scores = [rng.randint(-3, 2) + y for y in labels]
    else:
        drawn = rng.sample(range(350), size)
        scores = [(2 * x + 251 * y) / 1000 for x, y in zip(drawn, labels)]
    costs = {"alarm_cost": rng.randint(0, 6), "miss_cost": rng.randint(0, 9)}
    return {"label": label, "input": {"labels": labels, "scores": scores, **costs}}
