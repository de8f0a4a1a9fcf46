"""Your position is right, but your velocity is scaled by the learning rate. Apply the rate only
when you move w.
"""

import numpy as np


def momentum_descent(A, b, w, learning_rate, beta, steps):
    velocity = np.zeros(len(w))
    for _ in range(steps):
        gradient = A @ w - b
        velocity = beta * velocity + learning_rate * gradient
        w = w - velocity
    return w, velocity
