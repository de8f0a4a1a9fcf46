def generate(rng):
    size, count = rng.randint(1, 4), rng.randint(1, 3)
    documents = [[rng.randrange(6) for _ in range(rng.randint(0, 5))] for _ in range(count)]
    is_padded = (count + sum(map(len, documents))) % size
    return {
        "label": "a padded last block" if is_padded else "full blocks",
        "input": {
            "documents": documents,
            "size": size,
            "end_id": rng.randint(1, 2),
            "pad_id": rng.randint(0, 1),
        },
    }
