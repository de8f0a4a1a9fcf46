def generate(rng):
    treated = [0] * rng.randint(2, 8) + [1] * rng.randint(2, 8)
    rng.shuffle(treated)
    label, digits = rng.choice([("fractions", 2), ("integers", None)])
    slope, effect = rng.uniform(-1, 2), rng.uniform(-3, 3)
    before = [round(rng.uniform(0, 20), digits) for _ in treated]
    if len(set(before)) == 1:
        before[0] += 1
    after = [
        round(slope * x + effect * arm + rng.uniform(-3, 3), digits)
        for x, arm in zip(before, treated)
    ]
    return {"label": label, "input": {"before": before, "after": after, "treated": treated}}
