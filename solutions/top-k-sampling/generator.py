def generate(rng):
    rows, vocab = rng.randint(1, 3), rng.randint(1, 9)
    digits, offset = rng.choice([None, 2]), rng.choice([0, 0, 900, -9000])
    logits = [
        [round(offset + rng.uniform(-2, 2), digits) for _ in range(vocab)] for _ in range(rows)
    ]
    temperature = rng.choice([0, 1, 2, 0.3, 0.7, 1.5])
    inputs = {"logits": logits, "temperature": temperature, "k": rng.randint(1, vocab + 1)}
    # The last digit keeps a uniform away from totals such as 1/2 and 3/8.
    inputs["uniforms"] = [(10 * rng.randrange(1000) + 3) / 10000 for _ in range(rows)]
    label = ("large " if offset else "") + ("float logits" if digits else "integer logits")
    return {"label": label + ("" if temperature else " at temperature zero"), "input": inputs}
