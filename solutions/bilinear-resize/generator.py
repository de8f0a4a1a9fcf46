import numpy as np


def draw(rng, *shape, size=3, centre=0):
    digits = rng.choice([2, 2, None])
    values = [round(centre + rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def generate(rng):
    rows, columns, height, width = (rng.randint(1, 6) for _ in range(4))
    aligned, centre = rng.random() < 0.4, rng.choice([0, 0, 0, 900000])
    label = "corners aligned" if aligned else "edges aligned"
    label += ", more pixels" if height * width > rows * columns else ", no more pixels"
    image = draw(rng, rows, columns, size=9, centre=centre)
    return {
        "label": label + (", large values" if centre else ""),
        "input": {"image": image, "height": height, "width": width, "align_corners": aligned},
    }
