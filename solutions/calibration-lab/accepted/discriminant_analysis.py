import numpy as np


def softmax(logits):
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def calibrate(logits, labels, test_logits):
    known, new = (X[:, 1:] - X[:, :1] for X in (logits, test_logits))
    means = np.array([known[labels == label].mean(axis=0) for label in range(logits.shape[1])])
    weights = np.linalg.solve(np.cov((known - means[labels]).T), means.T)
    return softmax(new @ weights - np.diag(means @ weights) / 2)
