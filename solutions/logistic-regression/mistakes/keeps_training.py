"""A second fit carries on from what the first one learned. Where should the weights and the
bias be set to zero?
"""

import numpy as np


class LogisticRegression:
    def __init__(self, learning_rate, iterations):
        self.learning_rate = learning_rate
        self.iterations = iterations
        self.weights, self.bias = None, 0.0

    def fit(self, X, y):
        if self.weights is None:
            self.weights = np.zeros(X.shape[1])
        for _ in range(self.iterations):
            errors = self.predict_proba(X) - y
            self.weights -= self.learning_rate * (X.T @ errors) / len(X)
            self.bias -= self.learning_rate * errors.mean()

    def predict_proba(self, X):
        scores = X @ self.weights + self.bias
        # This form of the sigmoid cannot overflow.
        return (1 + np.tanh(scores / 2)) / 2

    def predict(self, X):
        return (self.predict_proba(X) >= 0.5).astype(int)
