"""Your count of good steps carries on across a bad step, so the scale grows too soon."""

import numpy as np


def scaled_descent(weights, gradients, lr, scale, interval):
    good, scales = 0, []
    for row in gradients:
        with np.errstate(over="ignore"):
            rounded = (row * scale).astype(np.float16).astype(float)
        if np.isfinite(rounded).all():
            weights = weights - lr * rounded / scale
            good += 1
            if good == interval:
                scale, good = scale * 2, 0
        else:
            scale = scale / 2
        scales.append(scale)
    return weights, scales
