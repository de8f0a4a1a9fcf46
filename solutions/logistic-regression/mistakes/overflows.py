"""Your sigmoid overflows on scores of great size. Find a form whose exponent is never large and
positive.
"""

import math

import numpy as np


class LogisticRegression:
    def __init__(self, learning_rate, iterations):
        self.learning_rate = learning_rate
        self.iterations = iterations

    def fit(self, X, y):
        self.weights = np.zeros(X.shape[1])
        self.bias = 0.0
        for _ in range(self.iterations):
            errors = self.predict_proba(X) - y
            self.weights -= self.learning_rate * (X.T @ errors) / len(X)
            self.bias -= self.learning_rate * errors.mean()

    def predict_proba(self, X):
        scores = X @ self.weights + self.bias
        return np.array([1 / (1 + math.exp(-z)) for z in scores])

    def predict(self, X):
        return (self.predict_proba(X) >= 0.5).astype(int)
