def generate(rng):
    vocab, digits = rng.randint(2, 6), rng.choice([None, 2])
    low, high = rng.choice([(-5, 5), (-6, -1), (1, 6)])
    table = [[round(rng.uniform(low, high), digits) for _ in range(vocab)] for _ in range(vocab)]
    inputs = {
        "table": table,
        "prompt": [rng.randrange(vocab) for _ in range(rng.randint(1, 5))],
        # No two entries are in these ratios, unless the quotient is exact.
        "penalty": rng.choice([1, 2, 4, 1.237, 1.613, 2.719]),
        "eos": rng.randrange(vocab),
        "max_new": rng.randint(1, 12),
    }
    sign = "that are negative" if high < 0 else "that are positive" if low > 0 else "of both signs"
    return {"label": f"{'float' if digits else 'integer'} logits {sign}", "input": inputs}
