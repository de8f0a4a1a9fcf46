"""Your answers are right, but your memory grows with the stream. A count, a mean and a sum of
squared deviations are enough, if each new number updates them."""

import statistics


class RunningVariance:
    def __init__(self):
        self.values = []

    def update(self, x):
        self.values.append(x)

    def mean(self):
        return statistics.fmean(self.values) if self.values else 0.0

    def variance(self):
        if len(self.values) < 2:
            return 0.0
        mean = self.mean()
        return sum((x - mean) ** 2 for x in self.values) / (len(self.values) - 1)
