"""You take the gradient where the velocity is about to carry w, as Nesterov's method does. Take
it where w is now.
"""

import numpy as np


def momentum_descent(A, b, w, learning_rate, beta, steps):
    velocity = np.zeros(len(w))
    for _ in range(steps):
        gradient = A @ (w - learning_rate * beta * velocity) - b
        velocity = beta * velocity + gradient
        w = w - learning_rate * velocity
    return w, velocity
