"""You are right for small numbers, but lose the variance of huge ones. Two nearly equal sums
cancel: work with deviations instead.
"""


class RunningVariance:
    def __init__(self):
        self._count = 0
        self._total = self._squares = 0.0

    def update(self, x):
        self._count += 1
        self._total += x
        self._squares += x * x

    def mean(self):
        return self._total / self._count if self._count else 0.0

    def variance(self):
        if self._count < 2:
            return 0.0
        return (self._squares - self._total**2 / self._count) / (self._count - 1)
