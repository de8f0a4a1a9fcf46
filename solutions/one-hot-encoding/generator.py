import math

import numpy as np


def generate(rng):
    axes, classes = rng.randint(1, 3), rng.randint(1, 6)
    shape = [rng.randint(1, 6 - axes) for _ in range(axes)]
    lowest = -rng.randint(0, 1)
    flat = [rng.randint(lowest, classes - 1) for _ in range(math.prod(shape))]
    label = ["a vector", "a matrix", "a three-axis array"][axes - 1]
    return {
        "label": label + (" with missing labels" if -1 in flat else " of labels"),
        "input": {"labels": np.reshape(flat, shape).tolist(), "num_classes": classes},
    }
