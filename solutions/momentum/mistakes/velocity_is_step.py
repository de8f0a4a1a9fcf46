"""Your position is right, but you return the last change in w as the velocity. The velocity
here adds up plain gradients, with no rate and no change of sign.
"""

import numpy as np


def momentum_descent(A, b, w, learning_rate, beta, steps):
    velocity = np.zeros(len(w))
    for _ in range(steps):
        gradient = A @ w - b
        velocity = beta * velocity - learning_rate * gradient
        w = w + velocity
    return w, velocity
