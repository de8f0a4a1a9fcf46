from collections import deque

import numpy as np


class Optimiser:
    def __init__(self):
        self.points, self.gradients = deque(maxlen=8), deque(maxlen=8)

    def step(self, x, gradient):
        self.points.append(x)
        self.gradients.append(gradient)
        if len(self.points) > 1:
            # Start from the mixture of recent points that has the smallest gradient.
            moves, changes = np.diff(self.points, axis=0), np.diff(self.gradients, axis=0)
            shares = np.linalg.lstsq(changes.T, gradient, rcond=None)[0]
            x, gradient = x - shares @ moves, gradient - shares @ changes
        return x - 0.002 * gradient
