from collections import defaultdict


class FadingMean:
    """A mean over its own total weight needs no correction, and no step count."""

    def __init__(self, fade):
        self.fade, self.total, self.weight = fade, 0.0, 0.0

    def add(self, value):
        self.total = self.fade * self.total + value
        self.weight = self.fade * self.weight + 1
        return self.total / self.weight


class Adam:
    def __init__(self, rate, beta1, beta2, epsilon):
        self.rate, self.epsilon = rate, epsilon
        self.means = defaultdict(lambda: (FadingMean(beta1), FadingMean(beta2)))

    def step(self, params, gradient):
        moved = params.tolist()
        for i, g in enumerate(gradient.tolist()):
            first, second = self.means[i]
            moved[i] -= first.add(g) / (self.epsilon + second.add(g * g) ** 0.5) * self.rate
        return moved
