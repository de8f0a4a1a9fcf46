def generate(rng):
    arms, rounds = rng.randint(1, 4), rng.randint(1, 16)
    label, low, high, digits = rng.choice(
        [
            ("wins and losses", 0, 1, None),
            ("fractional rewards", 0, 2, 1),
            ("negative rewards", -3, 0, 1),
            ("whole rewards", -3, 3, None),
        ]
    )
    payouts = [[round(rng.uniform(low, high), digits) for _ in range(rounds)] for _ in range(arms)]
    return {"label": label, "input": {"payouts": payouts, "c": rng.choice([0, 0.5, 1.4, 2, 5])}}
