KINDS = {
    "integers": (None, None),
    "an integer image with a fractional kernel": (None, 1),
    "a fractional image with an integer kernel": (1, None),
    "fractions": (1, 1),
    "a kernel that just fits, or just fails to": (None, 1),
}


def generate(rng):
    def matrix(shape, digits):
        rows, columns = shape
        return [[round(rng.uniform(-5, 5), digits) for _ in range(columns)] for _ in range(rows)]

    label = rng.choice(list(KINDS))
    padding = rng.randint(0, 2)
    image = [rng.randint(1, 5), rng.randint(1, 5)]
    kernel = [rng.randint(1, min(3, length + 2 * padding)) for length in image]
    if "fits" in label:
        axis = rng.randrange(2)
        kernel[axis] = image[axis] + 2 * padding + rng.randint(0, 1)
    inputs = {
        "image": matrix(image, KINDS[label][0]),
        "kernel": matrix(kernel, KINDS[label][1]),
        "stride": rng.randint(1, 3),
        "padding": padding,
    }
    return {"label": label, "input": inputs}
