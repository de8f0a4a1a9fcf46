WORDS = ["pump", "pumps", "water", "filter", "litter", "air", "the", "of"]


def draw_documents(rng, most):
    count = rng.randint(1, most)
    return [" ".join(rng.choices(WORDS, k=rng.randint(1, 7))) for _ in range(count)]


def generate(rng):
    typed = rng.choices(
        ["pumpp", "watter", "filtre", "fitter", "aire", "pump"], k=rng.randint(1, 3)
    )
    inputs = {
        "documents": draw_documents(rng, 4),
        "size": rng.randint(3, 7),
        "queries": [" ".join(typed)],
    }
    return {"label": "one word" if len(typed) == 1 else "several words", "input": inputs}
