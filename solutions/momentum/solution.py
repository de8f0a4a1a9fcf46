import numpy as np


def momentum_descent(A, b, w, learning_rate, beta, steps):
    velocity = np.zeros(len(w))
    for _ in range(steps):
        gradient = A @ w - b
        velocity = beta * velocity + gradient
        w = w - learning_rate * velocity
    return w, velocity
