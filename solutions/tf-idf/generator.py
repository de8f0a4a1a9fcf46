WORDS = ["the", "The", "cat", "a", "sat", "CAT", "at", "mat", "dog!"]


def generate(rng):
    words = WORDS[: rng.randint(1, len(WORDS))]
    lengths = [rng.randint(1, 8)] + [rng.randint(0, 8) for _ in range(rng.randint(0, 4))]
    rng.shuffle(lengths)
    documents = [" ".join(rng.choice(words) for _ in range(length)) for length in lengths]
    label = "one document" if len(lengths) == 1 else "several documents"
    return {
        "label": label + (", not all with words" if 0 in lengths else " of common words"),
        "input": {"documents": documents},
    }
