WORDS = ["the", "sea", "fog", "a", "ship", ","]


def draw_text(rng, words, most):
    sentences = (rng.choices(words, k=rng.randint(1, 4)) for _ in range(rng.randint(1, most)))
    return " ".join(" ".join(sentence) + rng.choice("..!") for sentence in sentences)


def generate(rng):
    order = rng.randint(1, 4)
    # The fixed sentences make the ids up to 4 valid.
    text = "the sea. the sea. " + draw_text(rng, WORDS[:4], 3)
    histories = [rng.choices([2, 3, 4], k=rng.randint(0, 4)) for _ in range(rng.randint(1, 2))]
    settings = {
        "order": order,
        "discount": rng.choice([0.75, 0.2, 1]),
        "min_count": rng.randint(1, 2),
    }
    return {
        "label": f"random text at order {order}",
        "input": {"text": text, **settings, "histories": histories},
    }
