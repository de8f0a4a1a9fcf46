def generate(rng):
    documents, queries = rng.randint(1, 10), rng.randint(1, 4)
    label, words = rng.choice(
        [("a few words", ["a", "b", "c", "d"]), ("words within words", ["in", "In", "tin", "in,"])]
    )

    def texts(count, most):
        return [
            " ".join(rng.choice(words) for _ in range(rng.randint(1, most))) for _ in range(count)
        ]

    given = {"documents": texts(documents, 4), "queries": texts(queries, 3)}
    return {"label": label, "input": given}
