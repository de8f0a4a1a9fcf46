KINDS = {
    "integers": (None, None),
    "integer targets with fractional predictions": (None, 1),
    "fractional targets with integer predictions": (1, None),
    "fractions": (2, 2),
    "targets far from zero that differ little": (1, 1),
    "targets with a tiny spread": (None, None),
    "constant targets": (None, None),
}


def generate(rng):
    label = rng.choice(list(KINDS))
    true_digits, digits = KINDS[label]
    if "constant" in label:
        y_true, miss = [rng.randint(-9, 9)] * rng.randint(1, 4), rng.choice([0, 2])
    else:
        offset, miss = 10**8 if "far" in label else 0, rng.choice([2, 8])
        apart = rng.sample(range(-6, 10), rng.randint(2, 8))
        y_true = [round(offset + y + rng.uniform(-0.4, 0.4), true_digits) for y in apart]
    y_pred = [round(y + rng.uniform(-miss, miss), digits) for y in y_true]
    if "tiny" in label:
        y_true, y_pred = ([round(2e-4 + y / 10**8, 8) for y in ys] for ys in (y_true, y_pred))
    return {"label": label, "input": {"y_true": y_true, "y_pred": y_pred}}
