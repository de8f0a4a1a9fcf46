def generate(rng):
    letters = rng.choice(["ab", "abc", "ab ", "aé", "a€é"])
    text = "".join(rng.choices(letters, k=rng.randint(1, 16)))
    sample = list((text + "".join(rng.choices(letters, k=8))).encode())
    # The last two of these stand for the same bytes.
    twins = [[97, 98], [98, 97], [97, 257], [256, 97]]
    merges = twins if letters == "ab" and rng.random() < 0.5 else []
    for _ in range(rng.randint(1, 8 - len(merges))):
        # Pairs come from a sample, so that many of the merges apply.
        i = rng.randrange(len(sample) - 1)
        pair = sample[i : i + 2]
        if pair not in merges:
            merges.append(pair)
        if len(sample) > 2:
            sample[i : i + 2] = [256 + merges.index(pair)]
    start = rng.randrange(len(sample))
    return {
        "label": "ASCII text" if letters.isascii() else "characters of several bytes",
        "input": {
            "merges": merges,
            "text": text,
            "ids": sample[start : start + rng.randint(1, 10)],
        },
    }
