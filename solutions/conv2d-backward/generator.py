import numpy as np


def draw(rng, *shape, size=3, centre=0):
    digits = rng.choice([2, 2, None])
    values = [round(centre + rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def generate(rng):
    batch, channels, filters = (rng.randint(1, 2) for _ in range(3))
    height, width = rng.randint(1, 3), rng.randint(1, 4)
    stride = rng.randint(1, 3)
    padding = rng.randint(0, min(stride, 2))
    tall, wide = height + 2 * padding, width + 2 * padding
    rows, columns = rng.randint(1, min(3, tall)), rng.randint(1, min(3, wide))
    grad = draw(rng, batch, filters, (tall - rows) // stride + 1, (wide - columns) // stride + 1)
    label = ("padding" if padding else "no padding") + (", strided" if stride > 1 else "")
    inputs = {
        "x": draw(rng, batch, channels, height, width),
        "weight": draw(rng, filters, channels, rows, columns),
        "grad_output": grad,
        "stride": stride,
        "padding": padding,
    }
    return {"label": label + (", several images" if batch > 1 else ", one image"), "input": inputs}
