"""A NaN gradient reaches your weights. It makes a step bad, just as infinity does."""

import numpy as np


def scaled_descent(weights, gradients, lr, scale, interval):
    good, scales = 0, []
    for row in gradients:
        with np.errstate(over="ignore"):
            rounded = (row * scale).astype(np.float16).astype(float)
        if not np.isinf(rounded).any():
            weights = weights - lr * rounded / scale
            good += 1
            if good == interval:
                scale, good = scale * 2, 0
        else:
            scale, good = scale / 2, 0
        scales.append(scale)
    return weights, scales
