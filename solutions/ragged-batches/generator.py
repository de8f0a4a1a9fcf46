def generate(rng):
    lengths = [rng.randint(2, 7)] + [rng.randint(0, 7) for _ in range(rng.randint(0, 4))]
    rng.shuffle(lengths)
    max_length, kept = rng.randint(1, 5), sum(length > 1 for length in lengths)
    return {
        "label": "a sequence to cut" if max(lengths) > max_length + 1 else "nothing to cut",
        "input": {
            "sequences": [[rng.randrange(6) for _ in range(length)] for length in lengths],
            "max_length": max_length,
            "pad_id": rng.choice([0, 2, 9]),
            "order": rng.sample(range(kept), kept),
            "batch_size": rng.randint(1, 3),
        },
    }
