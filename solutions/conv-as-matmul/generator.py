def generate(rng):
    count, kinds, channels = rng.randint(1, 2), rng.randint(1, 2), rng.randint(1, 2)
    height, width = rng.randint(1, 3), rng.randint(1, 4)
    stride, padding = rng.randint(1, 3), rng.randint(0, 1)
    rows, columns = rng.randint(1, height + padding), rng.randint(1, min(3, width + padding))
    label, digits = rng.choice([("integers", None), ("fractions", 1)])

    def array(first, *rest):
        return [array(*rest) if rest else round(rng.uniform(-5, 5), digits) for _ in range(first)]

    images, filters = array(count, channels, height, width), array(kinds, channels, rows, columns)
    given = {"images": images, "filters": filters, "stride": stride, "padding": padding}
    return {"label": label, "input": given}
