KINDS = {
    "integers": (None, None),
    "an integer matrix with a fractional vector": (None, 1),
    "a fractional matrix with an integer vector": (1, None),
    "fractions": (2, 2),
    "a vector of the wrong length": (None, None),
    "one row of the wrong length": (None, None),
}


def generate(rng):
    def numbers(count, digits):
        return [round(rng.uniform(-9, 9), digits) for _ in range(count)]

    label, height, width = rng.choice(list(KINDS)), rng.randint(1, 5), rng.randint(1, 5)
    A = [numbers(width, KINDS[label][0]) for _ in range(height)]
    v = numbers(width, KINDS[label][1])
    if "wrong" in label:
        wrong = v if "vector" in label else rng.choice(A)
        wrong[:] = numbers(rng.choice([count for count in range(1, 6) if count != width]), None)
    return {"label": label, "input": {"A": A, "v": v}}
