"""Your w moves by the velocity of the step before, so the first step goes nowhere. Check the
order of the updates.
"""

import numpy as np


def momentum_descent(A, b, w, learning_rate, beta, steps):
    velocity = np.zeros(len(w))
    for _ in range(steps):
        gradient = A @ w - b
        w = w - learning_rate * velocity
        velocity = beta * velocity + gradient
    return w, velocity
