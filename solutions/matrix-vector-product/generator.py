def generate(rng):
    height, width = rng.randint(1, 5), rng.randint(1, 5)
    digits = rng.choice([None, 1, 2])

    def numbers(count):
        return [round(rng.uniform(-9, 9), digits) for _ in range(count)]

    A, v = [numbers(width) for _ in range(height)], numbers(width)
    wrong_width = rng.choice([count for count in range(1, 6) if count != width])
    roll = rng.random()
    if roll < 0.15:
        v = numbers(wrong_width)
    elif roll < 0.3:
        A[-1] = numbers(wrong_width)
    return {"A": A, "v": v}
