def generate(rng):
    states, size, steps = rng.randint(1, 5), rng.randint(1, 6), rng.randint(2, 6)
    label, digits = rng.choice([("fractional scores", 1), ("integer scores", None)])
    moves = [{c: rng.randrange(states) for c in "ab" if rng.randrange(6)} for _ in range(states)]
    return {
        "label": label,
        "input": {
            "moves": moves,
            "accepting": rng.sample(range(states), rng.randint(1, min(2, states))),
            "vocabulary": rng.sample(["a", "b", "ab", "ba", "aa", "bb", "aba"], size),
            "logits": [
                [round(rng.uniform(-3, 2), digits) for _ in range(size + 1)] for _ in range(steps)
            ],
        },
    }
