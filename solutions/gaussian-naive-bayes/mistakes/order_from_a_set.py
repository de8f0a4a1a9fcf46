"""Your classes are out of order for some labels, such as negative ones. A set keeps no order
that you can rely on.
"""

import numpy as np


class GaussianNaiveBayes:
    def __init__(self, epsilon):
        self.epsilon = epsilon

    def fit(self, X, y):
        self.classes = np.array(list(set(y.tolist())))
        groups = [X[y == label] for label in self.classes]
        self.priors = np.array([np.mean(y == label) for label in self.classes])
        self.means = np.array([rows.mean(axis=0) for rows in groups])
        self.variances = np.array([rows.var(axis=0) + self.epsilon for rows in groups])

    def _log_joint(self, X):
        distances = (X[:, None, :] - self.means) ** 2 / self.variances
        return np.log(self.priors) - (np.log(self.variances) + distances).sum(axis=2) / 2

    def predict_proba(self, X):
        scores = self._log_joint(X)
        joint = np.exp(scores - scores.max(axis=1, keepdims=True))
        return joint / joint.sum(axis=1, keepdims=True)

    def predict(self, X):
        return self.classes[self._log_joint(X).argmax(axis=1)]
