class RunningVariance:
    def __init__(self):
        self.count = self.origin = self.total = self.squares = 0

    def update(self, x):
        if self.count == 0:
            self.origin = x
        self.count += 1
        self.total += x - self.origin
        self.squares += (x - self.origin) ** 2

    def mean(self):
        return self.origin + self.total / self.count if self.count else 0.0

    def variance(self):
        if self.count < 2:
            return 0.0
        return (self.squares - self.total**2 / self.count) / (self.count - 1)
