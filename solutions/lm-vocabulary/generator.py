WORDS = ["the", "sea", "fog", "a", "ship", ","]


def draw_text(rng, words, most):
    sentences = (rng.choices(words, k=rng.randint(1, 4)) for _ in range(rng.randint(1, most)))
    return " ".join(" ".join(sentence) + rng.choice("..!") for sentence in sentences)


def generate(rng):
    text, other = draw_text(rng, WORDS, 4), draw_text(rng, WORDS, 2)
    min_count = rng.randint(1, 3)
    label = "every token kept" if min_count == 1 else "rare tokens dropped"
    return {"label": label, "input": {"text": text, "min_count": min_count, "other": other}}
