def generate(rng):
    warmup = rng.randint(0, 8)
    total = warmup + rng.randint(0, 15)
    kind, peak, floor = rng.choice(
        [
            ("integer rates", 3, 1),
            ("a floor of zero", rng.randint(1, 99) / 100, 0),
            ("a positive floor", rng.randint(10, 99) / 100, rng.randint(1, 9) / 100),
        ]
    )
    steps = [rng.randint(0, total + 4) for _ in range(rng.randint(1, 12))]
    return {
        "label": f"steps in any order, with {kind}",
        "input": {"steps": steps, "warmup": warmup, "total": total, "peak": peak, "floor": floor},
    }
