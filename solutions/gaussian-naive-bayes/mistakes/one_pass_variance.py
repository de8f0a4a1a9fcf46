"""You are right near the origin, and wrong far from it. The mean of the squares loses a small
variance, so subtract the mean first.
"""

import numpy as np


def variance(rows):
    return (rows**2).mean(axis=0) - rows.mean(axis=0) ** 2


class GaussianNaiveBayes:
    def __init__(self, epsilon):
        self.epsilon = epsilon

    def fit(self, X, y):
        self.classes = np.unique(y)
        groups = [X[y == label] for label in self.classes]
        self.priors = np.array([np.mean(y == label) for label in self.classes])
        self.means = np.array([rows.mean(axis=0) for rows in groups])
        self.variances = np.array([variance(rows) + self.epsilon for rows in groups])

    def _log_joint(self, X):
        distances = (X[:, None, :] - self.means) ** 2 / self.variances
        return np.log(self.priors) - (np.log(self.variances) + distances).sum(axis=2) / 2

    def predict_proba(self, X):
        scores = self._log_joint(X)
        joint = np.exp(scores - scores.max(axis=1, keepdims=True))
        return joint / joint.sum(axis=1, keepdims=True)

    def predict(self, X):
        return self.classes[self._log_joint(X).argmax(axis=1)]
