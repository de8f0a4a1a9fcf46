import numpy as np


class GaussianNaiveBayes:
    def __init__(self, epsilon):
        self.epsilon = epsilon

    def fit(self, X, y):
        self.labels, codes, counts = np.unique(y, return_inverse=True, return_counts=True)
        averaging = np.eye(len(counts))[codes].T / counts[:, None]
        self.means = averaging @ X
        variances = averaging @ (X - self.means[codes]) ** 2 + self.epsilon
        self.square = -0.5 / variances
        self.constant = np.log(counts) - 0.5 * np.log(variances).sum(1)

    def predict_proba(self, X):
        gaps = X[:, None] - self.means
        scores = np.einsum("ncj,cj,ncj->nc", gaps, self.square, gaps) + self.constant
        return np.exp(scores - np.logaddexp.reduce(scores, axis=1)[:, None])

    def predict(self, X):
        return self.labels[np.argmax(self.predict_proba(X), axis=1)]
