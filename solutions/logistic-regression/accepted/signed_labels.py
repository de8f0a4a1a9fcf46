import numpy as np


class LogisticRegression:
    def __init__(self, learning_rate, iterations):
        self.settings = learning_rate, iterations

    def fit(self, X, y):
        rate, steps = self.settings
        signed = np.column_stack([X, np.ones(len(X))]) * (2 * y - 1)[:, None]
        theta = np.zeros(signed.shape[1])
        for _ in range(steps):
            theta = theta + rate * np.mean(signed.T / (1 + np.exp(signed @ theta)), axis=1)
        self.weights, self.bias = theta[:-1], theta[-1]

    def predict_proba(self, X):
        return 1 / (1 + np.exp(-X @ self.weights - self.bias))

    def predict(self, X):
        return np.where(self.predict_proba(X) < 0.5, 0, 1)
