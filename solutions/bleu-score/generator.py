def generate(rng):
    label, words = rng.choice(
        [("many repeated words", ["the", "cat"]), ("varied words", ["a", "dog", "ran", "to", "me"])]
    )
    base = [rng.choice(words) for _ in range(15)]

    def sentence(fewest):
        kept = base[: rng.randint(fewest, 15)]
        return " ".join(word if rng.random() < 0.8 else rng.choice(words) for word in kept)

    references = [sentence(1) for _ in range(rng.randint(1, 3))]
    label += ", one reference" if len(references) == 1 else ", several references"
    return {
        "label": label,
        "input": {"candidate": sentence(0), "references": references, "max_n": rng.randint(1, 4)},
    }
