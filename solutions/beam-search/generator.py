def generate(rng):
    vocab, whole = rng.randint(2, 5), rng.random() < 0.4

    def entry():
        return -rng.randint(1, 4) if whole else -rng.randint(1, 64) / 16

    inputs = {
        "table": [[entry() for _ in range(vocab)] for _ in range(vocab)],
        "start": rng.randrange(vocab),
        "eos": rng.randrange(vocab),
        "width": rng.randint(1, 4),
        "max_new": rng.randint(1, 6),
        # These powers leave no tie between different lengths.
        "alpha": rng.choice([0, 0.6, 0.9, 1.1, 1.3]),
    }
    label = "integer entries" if whole else "float entries"
    label += ", a length penalty" if inputs["alpha"] else ", no length penalty"
    return {"label": label + (", a width of one" if inputs["width"] == 1 else ""), "input": inputs}
