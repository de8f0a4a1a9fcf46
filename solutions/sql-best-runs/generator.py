def generate(rng):
    size = rng.randint(1, 8)
    label = rng.choice(["finished runs", "mixed statuses", "missing losses"])
    statuses = ["finished"] * 2 + ["failed", "running"] * (label == "mixed statuses")
    losses = [0.25, 0.5, 1.75] + [None] * (label == "missing losses")
    runs = [[at, rng.choice("ab"), rng.choice(statuses), rng.choice(losses)] for at in range(size)]
    return {"label": label, "input": {"runs": runs}}
