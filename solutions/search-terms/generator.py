STARTS = ["the", "of", "Pump", "t", "fl", "pa", "re", "need", "7"]
ENDS = ["", "", "", "s", "ss", "sses", "ies", "ing", "ed", "ings"]


def generate(rng):
    words = [rng.choice(STARTS) + rng.choice(ENDS) for _ in range(rng.randint(1, 7))]
    text = "".join(word + rng.choice([" ", " ", ", ", "-"]) for word in words)
    return {"label": "made-up words with mixed endings", "input": {"text": text}}
