"""This is plain gradient descent, which crawls along the flat directions. Use what the earlier
steps have shown.
"""


class Optimiser:
    def step(self, x, gradient):
        return x - 0.001 * gradient
