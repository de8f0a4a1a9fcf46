WORDS = ["pump", "pumps", "water", "filter", "litter", "air", "the", "of"]


def draw_documents(rng, most):
    count = rng.randint(1, most)
    return [" ".join(rng.choices(WORDS, k=rng.randint(1, 7))) for _ in range(count)]


def generate(rng):
    documents, size = draw_documents(rng, 2), rng.randint(3, 7)
    words = rng.choice(documents).split()
    start = rng.randrange(len(words))
    phrases = [" ".join(words[start : start + 3]), " ".join(rng.choices(WORDS, k=2))]
    inputs = {
        "documents": documents,
        "size": size,
        "overlap": rng.randint(0, 1),
        "phrases": phrases,
    }
    return {"label": "a phrase from the text and a random one", "input": inputs}
