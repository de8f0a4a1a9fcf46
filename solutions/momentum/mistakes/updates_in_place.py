"""It fails just where `w` holds integers. An update in place cannot turn them into floats."""

import numpy as np


def momentum_descent(A, b, w, learning_rate, beta, steps):
    velocity = np.zeros(len(w))
    for _ in range(steps):
        gradient = A @ w - b
        velocity = beta * velocity + gradient
        w -= learning_rate * velocity
    return w, velocity
