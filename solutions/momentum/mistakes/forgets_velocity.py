"""Your answers are those of plain gradient descent. The velocity must carry over from one step
to the next.
"""

import numpy as np


def momentum_descent(A, b, w, learning_rate, beta, steps):
    velocity = np.zeros(len(w))
    for _ in range(steps):
        velocity = np.zeros(len(w))
        gradient = A @ w - b
        velocity = beta * velocity + gradient
        w = w - learning_rate * velocity
    return w, velocity
