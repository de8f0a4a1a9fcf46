WORDS = ["pump", "pumps", "water", "filter", "litter", "air", "the", "of"]


def draw_documents(rng, most):
    count = rng.randint(1, most)
    return [" ".join(rng.choices(WORDS, k=rng.randint(1, 7))) for _ in range(count)]


def generate(rng):
    size = rng.randint(1, 5)
    overlap = rng.randint(0, size - 1)
    inputs = {"documents": draw_documents(rng, 3), "size": size, "overlap": overlap}
    return {"label": "with overlap" if overlap else "without overlap", "input": inputs}
