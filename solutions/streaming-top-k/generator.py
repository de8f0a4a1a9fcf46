def generate(rng):
    sizes = [rng.randint(0, 5) for _ in range(rng.randint(1, 4))]
    label, digits, spread = rng.choice([("many ties", None, 2), ("scores of either sign", 2, 9)])
    batches = [[round(rng.uniform(-spread, spread), digits) for _ in range(n)] for n in sizes]
    return {"label": label, "input": {"batches": batches, "k": rng.randint(1, 6)}}
