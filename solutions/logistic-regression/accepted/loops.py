import math


def sigmoid(z):
    return 1 / (1 + math.exp(-z)) if z >= 0 else math.exp(z) / (1 + math.exp(z))


class LogisticRegression:
    def __init__(self, rate, steps):
        self.rate, self.steps = rate, steps

    def score(self, row):
        return self.bias + sum(w * x for w, x in zip(self.weights, row))

    def fit(self, X, y):
        samples = list(zip(X.tolist(), y.tolist()))
        self.weights, self.bias = [0.0] * X.shape[1], 0.0
        for _ in range(self.steps):
            moves = [self.rate * (t - sigmoid(self.score(row))) / len(y) for row, t in samples]
            for (row, _), move in zip(samples, moves):
                self.weights = [w + move * x for w, x in zip(self.weights, row)]
                self.bias += move
        return self

    def predict_proba(self, X):
        return [sigmoid(self.score(row)) for row in X]

    def predict(self, X):
        return [1 if self.score(row) >= 0 else 0 for row in X]
