from collections import Counter


def generate(rng):
    size, count = rng.randint(2, 24), rng.randint(1, 6)
    labels = rng.choices(rng.sample(range(-50, 51), count), k=size)
    test_size = rng.randint(1, size - 1)
    remainders = [m * test_size % size for m in Counter(labels).values()]
    label = "tied remainders" if len(set(remainders)) < len(remainders) else "distinct remainders"
    return {
        "label": label,
        "input": {"labels": labels, "order": rng.sample(range(size), size), "test_size": test_size},
    }
