def distribution(rng, classes, bins):
    cuts = sorted(rng.randint(0, 100) for _ in range(classes - 1))
    parts = [high - low for low, high in zip([0, *cuts], [*cuts, 100])]
    if max(parts) < 100 and max(parts) * bins % 100 == 0:
        # A small nudge moves the confidence off the edge of its bin.
        top = parts.index(max(parts))
        other = next(i for i, part in enumerate(parts) if part and i != top)
        nudge = rng.choice([0.1, 0.0002])
        parts[top] += nudge
        parts[other] -= nudge
    return [round(part / 100, 6) for part in parts]


def generate(rng):
    n, classes, bins = rng.randint(1, 12), rng.randint(1, 4), rng.randint(1, 15)
    rows = [distribution(rng, classes, bins) for _ in range(n)]
    labels = [
        row.index(max(row)) if rng.random() < 0.5 else rng.randint(0, classes - 1) for row in rows
    ]
    return {
        "label": f"random predictions in {'wide' if bins < 6 else 'narrow'} bins",
        "input": {"probabilities": rows, "labels": labels, "bins": bins},
    }
