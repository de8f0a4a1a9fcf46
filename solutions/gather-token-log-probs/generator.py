def numbers(rng, shape, digits, low=-3, high=3):
    if not shape:
        return round(rng.uniform(low, high), digits)
    return [numbers(rng, shape[1:], digits, low, high) for _ in range(shape[0])]


def generate(rng):
    batch, steps, vocabulary = rng.randint(1, 3), rng.randint(1, 4), rng.randint(1, 5)
    digits, centres = rng.choice([None, 2]), rng.choice([[0], [0, 900, -900, 90000]])
    logits = [
        [
            numbers(rng, (vocabulary,), digits, centre - 3, centre + 3)
            for centre in rng.choices(centres, k=steps)
        ]
        for _ in range(batch)
    ]
    targets = [rng.choices([*range(vocabulary), -100], k=steps) for _ in range(batch)]
    label = ("float" if digits else "integer") + " logits"
    return {
        "label": label + (" at mixed scales" if any(centres) else " near zero"),
        "input": {"logits": logits, "targets": targets},
    }
