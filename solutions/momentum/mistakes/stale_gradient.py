"""Every step of yours uses the gradient at the starting point. It changes whenever w does."""

import numpy as np


def momentum_descent(A, b, w, learning_rate, beta, steps):
    velocity = np.zeros(len(w))
    gradient = A @ w - b
    for _ in range(steps):
        velocity = beta * velocity + gradient
        w = w - learning_rate * velocity
    return w, velocity
