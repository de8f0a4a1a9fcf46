def generate(rng):
    count, width = rng.randint(1, 4), rng.randint(1, 9)
    digits, top = rng.choice([None, None, 2]), rng.choice([10, 500, 10**6])
    positions = [round(rng.uniform(0, top), digits) for _ in range(count)]
    base = rng.choice([10000, 10000.0, 100, 2.5, 500000])
    kind = ("large " if top > 500 else "") + ("fractional" if digits else "integer")
    return {
        "label": f"{kind} positions and an {'odd' if width % 2 else 'even'} width",
        "input": {"positions": positions, "width": width, "base": base},
    }
