WORDS = ["the", "cat", "dog", "sat", "on", "a", "mat", "ran"]
PRIME = 2**61 - 1


def generate(rng):
    original = [rng.choice(WORDS) for _ in range(rng.randint(1, 10))]
    documents = []
    for _ in range(rng.randint(1, 4)):
        words = original.copy()
        for _ in range(rng.randint(0, 2)):
            words[rng.randint(0, len(words) - 1)] = rng.choice(WORDS)
        documents.append(" ".join(words))
    rows, bands = rng.randint(1, 3), rng.randint(1, 2)
    hashes = [[rng.randint(1, PRIME - 1), rng.randint(0, 999)] for _ in range(rows * bands)]
    if rng.random() < 0.2:
        hashes[-1] = hashes[0].copy()
    return {
        "label": f"edited copies of a text, in {'one band' if bands == 1 else 'two bands'}",
        "input": {
            "documents": documents,
            "size": rng.randint(1, 3),
            "hashes": hashes,
            "rows": rows,
        },
    }
