"""Your velocity is a moving average, so each gradient enters it scaled down. What weight does
the statement give the new gradient?
"""

import numpy as np


def momentum_descent(A, b, w, learning_rate, beta, steps):
    velocity = np.zeros(len(w))
    for _ in range(steps):
        gradient = A @ w - b
        velocity = beta * velocity + (1 - beta) * gradient
        w = w - learning_rate * velocity
    return w, velocity
