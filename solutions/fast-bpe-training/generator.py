def generate(rng):
    count = rng.randint(1, 6)
    label, letters = rng.choice([("two letters", "ab"), ("four letters", "abcd")])
    words = ["".join(rng.choice(letters) for _ in range(rng.randint(1, 8))) for _ in range(count)]
    words += [rng.choice(words) for _ in range(rng.randint(0, 3))]
    return {"label": label, "input": {"words": words, "limit": rng.randint(1, 14)}}
