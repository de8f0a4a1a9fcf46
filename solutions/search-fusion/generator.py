WORDS = ["pump", "pumps", "water", "filter", "litter", "air", "the", "of"]


def draw_documents(rng, most):
    count = rng.randint(1, most)
    return [" ".join(rng.choices(WORDS, k=rng.randint(1, 7))) for _ in range(count)]


def generate(rng):
    documents, size = draw_documents(rng, 4), rng.randint(2, 4)
    query = " ".join(rng.choices([*WORDS[:6], "watter", "fitter"], k=rng.randint(1, 3)))
    inputs = {
        "documents": documents,
        "size": size,
        "query": query,
        "constant": rng.choice([0, 2, 60]),
    }
    return {"label": "both searches on random documents", "input": inputs}
