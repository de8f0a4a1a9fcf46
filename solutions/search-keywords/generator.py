WORDS = ["pump", "pumps", "water", "filter", "litter", "air", "the", "of"]


def draw_documents(rng, most):
    count = rng.randint(1, most)
    return [" ".join(rng.choices(WORDS, k=rng.randint(1, 7))) for _ in range(count)]


def generate(rng):
    documents, quoted = draw_documents(rng, 4), rng.random() < 0.4
    query = " ".join(rng.choices(WORDS[:6], k=rng.randint(1, 3)))
    if quoted:
        query += ' "' + " ".join(rng.choice(documents).split()[:2]) + '"'
    inputs = {"documents": documents, "size": rng.randint(3, 7), "queries": [query]}
    return {"label": "with a phrase" if quoted else "keywords alone", "input": inputs}
