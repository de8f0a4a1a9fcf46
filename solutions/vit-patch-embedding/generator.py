import numpy as np


def floats(rng, *shape, size=2, digits=2):
    values = [round(rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def generate(rng):
    batch, channels, patch, rows, columns = (rng.randint(1, 2) for _ in range(5))
    width, count = rng.randint(1, 3), rows * columns
    label = "several channels" if channels > 1 else "one channel"
    label += ", a square image" if rows == columns else ", an oblong image"
    case = {
        "channels": channels,
        "patch": patch,
        "num_patches": count,
        "width": width,
        "weight": floats(rng, width, channels * patch**2, digits=1),
        "bias": floats(rng, width),
        "cls_token": floats(rng, width),
        "position": floats(rng, count + 1, width),
        "images": floats(rng, batch, channels, rows * patch, columns * patch, digits=1),
    }
    return {"label": label, "input": case}
