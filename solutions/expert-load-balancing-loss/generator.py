def generate(rng):
    batch, length, experts = rng.randint(1, 3), rng.randint(1, 4), rng.randint(2, 6)
    k, digits = rng.randint(1, experts - 1), rng.choice([None, 2])
    offset, share = rng.choice([0, 0, 900, -9000]), rng.choice([1, 0.7, 0.7])

    def row():
        return [round(offset + rng.uniform(-2, 2), digits) for _ in range(experts)]

    logits = [[row() for _ in range(length)] for _ in range(batch)]
    mask = [[int(rng.random() < share) for _ in range(length)] for _ in range(batch)]
    label = ("large " if offset else "") + ("float logits" if digits else "integer logits")
    return {
        "label": label + ("" if all(map(all, mask)) else " with padding"),
        "input": {"logits": logits, "k": k, "mask": mask},
    }
