WORDS = ["pump", "pumps", "water", "filter", "litter", "air", "the", "of"]


def draw_documents(rng, most):
    count = rng.randint(1, most)
    return [" ".join(rng.choices(WORDS, k=rng.randint(1, 7))) for _ in range(count)]


def generate(rng):
    documents, judgements = draw_documents(rng, 6), []
    for _ in range(rng.randint(1, 3)):
        query = " ".join(rng.choices([*WORDS[:6], "watter", "fitter"], k=rng.randint(1, 3)))
        judgements.append(
            [query, rng.sample(range(len(documents)), rng.randint(1, len(documents)))]
        )
    inputs = {
        "documents": documents,
        "size": rng.randint(2, 6),
        "judgements": judgements,
        "k": rng.randint(1, 4),
        "constant": rng.choice([0, 60]),
    }
    return {"label": "random queries and judgements", "input": inputs}
