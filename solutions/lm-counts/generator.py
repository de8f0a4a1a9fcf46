WORDS = ["the", "sea", "fog", "a", "ship", ","]


def draw_text(rng, words, most):
    sentences = (rng.choices(words, k=rng.randint(1, 4)) for _ in range(rng.randint(1, most)))
    return " ".join(" ".join(sentence) + rng.choice("..!") for sentence in sentences)


def generate(rng):
    order = rng.randint(1, 3)
    text = draw_text(rng, WORDS[: rng.randint(1, 3)], 2)
    return {"label": f"random text at order {order}", "input": {"text": text, "order": order}}
