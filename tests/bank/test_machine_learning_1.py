from fractions import Fraction
from itertools import pairwise
from statistics import mean

import numpy as np
from scipy.linalg import lstsq
from sklearn.gaussian_process.kernels import RBF
from sklearn.linear_model import Perceptron
from sklearn.metrics import hinge_loss
from sklearn.metrics.pairwise import polynomial_kernel
from sklearn.tree import DecisionTreeRegressor


def test_hinge_loss(agrees):
    def oracle(y, scores):
        # scikit-learn needs both classes, so each gets a sample of no weight.
        return hinge_loss([*y, -1, 1], [*scores, 0, 0], sample_weight=[1] * len(y) + [0, 0])

    agrees("hinge-loss", oracle)


def test_linear_decision_boundary(agrees):
    def oracle(X, w, b):
        # scikit-learn gives the boundary to its first class, so the model is mirrored.
        model = Perceptron()
        model.coef_, model.intercept_, model.classes_ = -w[None], np.array([-b]), np.array([1, -1])
        labels = model.predict(X)
        shortest_moves = lstsq(w[None], model.decision_function(X)[None])[0]
        return labels, labels * np.linalg.norm(shortest_moves, axis=0)

    agrees("linear-decision-boundary", oracle)


def test_polynomial_kernel(agrees):
    agrees("polynomial-kernel", polynomial_kernel)


def test_rbf_kernel_matrix(agrees):
    agrees("rbf-kernel-matrix", lambda X, Y, sigma: RBF(sigma)(X, Y))


def exact_splits(X, y, predictions):
    """Return (error, feature, threshold, stump) for each split, best first, in fractions."""
    residuals = [Fraction(str(a)) - Fraction(str(b)) for a, b in zip(y, predictions, strict=True)]
    splits = []
    for feature, column in enumerate(X.T):
        for threshold in map(np.mean, pairwise(sorted(set(column)))):
            sides = column > threshold
            stump = [mean(np.array(residuals)[sides == side]) for side in sides]
            error = sum((r - fit) ** 2 for r, fit in zip(residuals, stump, strict=True))
            splits.append((error, feature, threshold, np.array(stump, dtype=float)))
    return sorted(splits)


def test_boosting_step_against_a_tree(agrees):
    def oracle(X, y, predictions, learning_rate):
        stump = DecisionTreeRegressor(max_depth=1).fit(X, y - predictions)
        updated = predictions + learning_rate * stump.predict(X)
        return stump.tree_.feature[0], stump.tree_.threshold[0], updated

    def has_no_tie(X, y, predictions, learning_rate):
        errors = [error for error, *_ in exact_splits(X, y, predictions)]
        # scikit-learn takes values within 1e-7 of each other for equal.
        return errors.count(errors[0]) == 1 and not np.any((X != 0) & (abs(X) < 1e-7))

    agrees("gradient-boosting-residual-step", oracle, where=has_no_tie)


def test_boosting_step_breaks_ties_as_exact_arithmetic_does(agrees):
    def oracle(X, y, predictions, learning_rate):
        (least, feature, threshold, stump), *others = exact_splits(X, y, predictions)
        assert all(error == least or error - least >= 1e-6 for error, *_ in others)
        return feature, threshold, predictions + learning_rate * stump

    agrees("gradient-boosting-residual-step", oracle)
