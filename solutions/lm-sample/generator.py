WORDS = ["the", "sea", "fog", "a", "ship", ","]


def draw_text(rng, words, most):
    sentences = (rng.choices(words, k=rng.randint(1, 4)) for _ in range(rng.randint(1, most)))
    return " ".join(" ".join(sentence) + rng.choice("..!") for sentence in sentences)


def generate(rng):
    temperature = rng.choice([1, 0.3, 0.6, 2.5])
    inputs = {
        "text": draw_text(rng, WORDS, 5),
        "order": rng.randint(1, 3),
        "min_count": rng.randint(1, 2),
        "prompt": " ".join(rng.choices(WORDS, k=rng.randint(0, 2))),
        "temperature": temperature,
        # The last digits keep a draw away from the simple fractions that a running sum can be.
        "draws": [round(rng.randint(10, 99) / 100 + 0.00371, 5) for _ in range(rng.randint(1, 8))],
    }
    return {"label": "sharpened" if temperature < 1 else "not sharpened", "input": inputs}
