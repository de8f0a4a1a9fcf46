class RunningVariance:
    def __init__(self):
        self._count = 0
        self._mean = self._squares = 0.0

    def update(self, x):
        self._count += 1
        deviation = x - self._mean
        self._mean += deviation / self._count
        self._squares += deviation * (x - self._mean)

    def mean(self):
        return self._mean

    def variance(self):
        return self._squares / (self._count - 1) if self._count > 1 else 0.0
