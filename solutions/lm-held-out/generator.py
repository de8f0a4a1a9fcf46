WORDS = ["the", "sea", "fog", "a", "ship", ","]


def draw_text(rng, words, most):
    sentences = (rng.choices(words, k=rng.randint(1, 4)) for _ in range(rng.randint(1, most)))
    return " ".join(" ".join(sentence) + rng.choice("..!") for sentence in sentences)


def generate(rng):
    inputs = {
        "text": draw_text(rng, WORDS[:4], 5),
        "orders": [1, rng.randint(2, 4)],
        "discount": rng.choice([0.75, 0.2, 1]),
        "min_count": rng.randint(1, 2),
        "held_out": draw_text(rng, WORDS[:5], 3),
    }
    return {"label": "two orders on random text", "input": inputs}
