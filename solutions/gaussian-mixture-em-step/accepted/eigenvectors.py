import numpy as np


def em_step(X, weights, means, covariances, reg):
    variances, axes = np.linalg.eigh(covariances)
    rotated = np.einsum("knd,kde->kne", X[None] - means[:, None], axes)
    terms = rotated**2 / variances[:, None] + np.log(2 * np.pi * variances)[:, None]
    scores = np.log(weights)[:, None] - 0.5 * terms.sum(axis=2)
    top = scores.max(axis=0)
    scaled = np.exp(scores - top)
    shares = scaled / scaled.sum(axis=0)
    centres = [np.average(X, axis=0, weights=share) for share in shares]
    ridge = np.diag([reg] * X.shape[1])
    spreads = [
        np.average([np.outer(x - centre, x - centre) for x in X], axis=0, weights=share) + ridge
        for centre, share in zip(centres, shares)
    ]
    return shares.mean(axis=1), centres, spreads, np.mean(top + np.log(scaled.sum(axis=0)))
