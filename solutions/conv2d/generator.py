def generate(rng):
    def matrix(shape):
        digits = rng.choice([None, 1])
        return [
            [round(rng.uniform(-5, 5), digits) for _ in range(shape[1])] for _ in range(shape[0])
        ]

    padding = rng.choice([0, 0, 1, 1, 2])
    image = [rng.randint(2, 5), rng.randint(2, 5)]
    kernel = [rng.randint(1, min(3, length + 2 * padding)) for length in image]
    if rng.random() < 0.3:
        # The kernel just fits along one axis, or just fails to.
        axis = rng.randrange(2)
        kernel[axis] = image[axis] + 2 * padding + rng.randint(0, 1)
    return {
        "image": matrix(image),
        "kernel": matrix(kernel),
        "stride": rng.randint(2 if padding == 2 else 1, 3),
        "padding": padding,
    }
