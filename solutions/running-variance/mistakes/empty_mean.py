"""You divide by zero when asked about an empty stream. Read what the answers are before any
update.
"""

from statistics import variance


class RunningVariance:
    def __init__(self):
        self._values = []

    def update(self, x):
        self._values.append(x)

    def mean(self):
        return sum(self._values) / len(self._values)

    def variance(self):
        return variance(self._values) if len(self._values) > 1 else 0.0
