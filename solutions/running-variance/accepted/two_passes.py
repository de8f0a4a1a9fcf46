class RunningVariance:
    def __init__(self):
        self.values = []

    def update(self, x):
        self.values.append(x)

    def mean(self):
        return sum(self.values) / max(len(self.values), 1)

    def variance(self):
        centre = self.mean()
        return sum((x - centre) ** 2 for x in self.values) / max(len(self.values) - 1, 1)
