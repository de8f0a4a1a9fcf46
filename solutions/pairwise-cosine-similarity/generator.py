def numbers(rng, shape, digits, low=-3, high=3):
    if not shape:
        return round(rng.uniform(low, high), digits)
    return [numbers(rng, shape[1:], digits, low, high) for _ in range(shape[0])]


def generate(rng):
    width = rng.randint(1, 6)
    A, B = (numbers(rng, (rng.randint(1, 4), width), rng.choice([None, 2])) for _ in range(2))
    label = rng.choice(["ordinary rows", "ordinary rows", "a zero row", "a very short row"])
    side = rng.choice([A, B])
    if label == "a zero row":
        side[rng.randrange(len(side))] = [0] * width
    elif label == "a very short row":
        side[0] = [float(f"{value}e-12") for value in side[0]]
    return {"label": label, "input": {"A": A, "B": B}}
