def generate(rng):
    batch, length, vocab = rng.randint(1, 3), rng.randint(2, 5), rng.randint(2, 5)
    digits, offset = rng.choice([None, 2, 2]), rng.choice([0, 0, 900, -9000])
    lengths = [rng.randint(2, length)] + [rng.randint(0, length) for _ in range(batch - 1)]
    rng.shuffle(lengths)
    pad = rng.choice([0, -100, vocab])

    def row():
        return [round(offset + rng.uniform(-3, 3), digits) for _ in range(vocab)]

    logits = [[row() for _ in range(length)] for _ in lengths]
    tokens = [[rng.randrange(vocab) for _ in range(n)] + [pad] * (length - n) for n in lengths]
    label = ("large " if offset else "") + ("float logits" if digits else "integer logits")
    if min(lengths) < length:
        label += ", padded with " + ("an invalid id" if pad else "a valid id")
    return {"label": label, "input": {"logits": logits, "tokens": tokens, "lengths": lengths}}
