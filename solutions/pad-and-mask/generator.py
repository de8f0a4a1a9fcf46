def generate(rng):
    lengths = [rng.randint(0, 6) for _ in range(rng.randint(1, 6))]
    if not any(lengths):
        lengths[0] = 1
    tokens = [rng.randint(0, 9) for _ in range(sum(lengths))]
    pad_id, side = rng.choice([0, -1, -100, 9, tokens[0]]), rng.choice(["right", "left"])
    label = f"{side} padding" + (" with an id that is also a token" if pad_id in tokens else "")
    return {
        "label": label,
        "input": {"tokens": tokens, "lengths": lengths, "pad_id": pad_id, "side": side},
    }
