class Optimiser:
    def __init__(self):
        self.velocity = 0

    def step(self, x, gradient):
        self.velocity = 0.9 * self.velocity - 0.1 * 0.001 * gradient
        return x + self.velocity
