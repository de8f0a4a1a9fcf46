import itertools
import math
from collections import Counter
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from sklearn.linear_model import Lasso
from sklearn.mixture import GaussianMixture
from sklearn.naive_bayes import MultinomialNB


def exact(array, kind=Fraction):
    return np.vectorize(lambda number: kind(str(number)), otypes=[object])(array)


def midpoints(column):
    return [(low + high) / 2 for low, high in itertools.pairwise(sorted(set(column)))]


def test_stratified_split(agrees):
    def oracle(labels, order, test_size):
        # Each member of a class claims what is left of the quota after the members before it.
        left = {c: Fraction(m * test_size, len(labels)) for c, m in Counter(labels).items()}
        claims = []
        for index in order:
            claims.append((-left[labels[index]], labels[index], index))
            left[labels[index]] -= 1
        ranked = [index for *_, index in sorted(claims)]
        return sorted(ranked[test_size:]), sorted(ranked[:test_size])

    agrees("stratified-split", oracle)


def test_multinomial_naive_bayes(agrees):
    def oracle(X_train, y_train, X_test, alpha):
        return MultinomialNB(alpha=alpha).fit(X_train, y_train).predict_proba(X_test)

    agrees("multinomial-naive-bayes", oracle)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_lasso_coordinate_descent(agrees):
    def oracle(X, y, alpha, sweeps):
        return Lasso(alpha, fit_intercept=False, max_iter=sweeps, tol=0).fit(X, y).coef_

    agrees("lasso-coordinate-descent", oracle, where=lambda sweeps, **_: sweeps > 0)


def test_k_means_plus_plus(agrees):
    def oracle(X, uniforms):
        X, chosen = exact(X), []
        for u in exact(uniforms):
            weights = [min((sum((row - X[c]) ** 2) for c in chosen), default=1) for row in X]
            chosen.append(min(i for i in range(len(X)) if sum(weights[: i + 1]) > u * sum(weights)))
        return chosen

    agrees("k-means-plus-plus", oracle)


def test_decision_tree_classifier(agrees):
    # scikit-learn breaks ties at random, so this counts the pairs of rows whose labels differ.
    def cost(y):
        return Fraction(int(np.not_equal.outer(y, y).sum()), len(y))

    def predict(X, y, row, depth):
        splits = [
            (cost(y[column <= t]) + cost(y[column > t]), j, t)
            for j, column in enumerate(X.T)
            for t in midpoints(column)
        ]
        if not (depth and splits):
            return max(sorted(y), key=list(y).count)
        _, j, t = min(splits)
        same_side = (X[:, j] <= t) == (row[j] <= t)
        return predict(X[same_side], y[same_side], row, depth - 1)

    def oracle(X_train, y_train, X_test, max_depth):
        return [predict(X_train, y_train, row, max_depth) for row in X_test]

    agrees("decision-tree-classifier", oracle)


def test_adaboost_round(agrees):
    def oracle(X, y, weights):
        weights = exact(weights) / exact(weights).sum()
        stumps = [
            (j, t, s, (column > t) != (y == s))
            for j, column in enumerate(X.T)
            for t in midpoints(column)
            for s in (1, -1)
        ]
        *stump, wrong = min(stumps, key=lambda stump: weights[stump[-1]].sum())
        error = weights[wrong].sum() or Fraction(1, 10**10)
        weights = np.where(wrong, weights / error, weights / (1 - error))
        return *stump, math.log(1 / error - 1) / 2, (weights / weights.sum()).astype(float)

    agrees("adaboost-round", oracle)


def test_pegasos_svm(agrees):
    def oracle(X, y, lam, indices):
        rows, lam = exact(X * y[:, None], Decimal), Decimal(str(lam))
        w = rows[0] * 0
        for t, row in enumerate(rows[indices], 1):
            w = ((t - 1) * w + int(w @ row < 1) * row / lam) / t
            w = w / max(1, (lam * (w @ w)).sqrt())
        return w.astype(float)

    agrees("pegasos-svm", oracle)


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
def test_gaussian_mixture_em_step(agrees):
    def oracle(X, weights, means, covariances, reg):
        model = GaussianMixture(
            len(weights),
            max_iter=1,
            reg_covar=reg + 1e-9,
            weights_init=weights,
            means_init=means,
            precisions_init=np.linalg.inv(covariances),
        ).fit(X)
        return (
            model.weights_,
            model.means_,
            model.covariances_ - 1e-9 * np.eye(X.shape[1]),
            model.lower_bound_,
        )

    agrees("gaussian-mixture-em-step", oracle, where=lambda X, **_: len(X) > 1)
