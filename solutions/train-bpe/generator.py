def generate(rng):
    letters = rng.choice(["ab", "abc", "abc", "lowest", "aB é"])
    pool = ["".join(rng.choices(letters, k=rng.randint(1, 8))) for _ in range(rng.randint(1, 6))]
    words = rng.choices(pool, k=rng.randint(1, 10))
    label = "repeated words" if len(set(words)) < len(words) else "distinct words"
    return {
        "label": f"{label} over {'few' if len(letters) < 4 else 'several'} characters",
        "input": {"words": words, "limit": rng.randint(1, 10)},
    }
