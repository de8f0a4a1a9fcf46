class Optimiser:
    def __init__(self):
        self.last, self.rate = None, 0.001

    def step(self, x, gradient):
        if self.last:
            move, change = x - self.last[0], gradient - self.last[1]
            if move @ change > 0:
                self.rate = (move @ change) / (change @ change)
        self.last = x, gradient
        return x - self.rate * gradient
