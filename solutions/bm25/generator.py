WORDS = ["cat", "dog", "sat", "mat", "ran", "the"]


def generate(rng):
    words = WORDS[: rng.randint(1, len(WORDS))]
    longest = rng.choice([8, 8, 1])
    documents = [
        [rng.choice(words) for _ in range(rng.randint(0, longest))]
        for _ in range(rng.randint(1, 6))
    ]
    query = [rng.choice(words) for _ in range(rng.randint(1, 4))]
    label = "distinct query words" if len(set(query)) == len(query) else "a repeated query word"
    return {
        "label": label + ("" if all(documents) else ", with an empty document"),
        "input": {
            "documents": documents,
            "query": query,
            "k1": rng.choice([0.5, 1.2, 2]),
            "b": rng.choice([0, 0.4, 0.75, 1]),
        },
    }
