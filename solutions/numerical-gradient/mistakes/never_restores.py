"""Your first slope is right, but the later ones are taken with the earlier coordinates still
shifted down. Start each coordinate from the original point.
"""

import numpy as np


def numerical_gradient(f, x, h):
    point, gradient = x.astype(float), np.zeros(len(x))
    for i in range(len(x)):
        point[i] += h
        above = f(point)
        point[i] -= 2 * h
        gradient[i] = (above - f(point)) / (2 * h)
    return gradient
