import statistics

import numpy as np
import pytest
from scipy.linalg import blas, qr, solve_triangular
from sklearn.covariance import empirical_covariance
from sklearn.preprocessing import StandardScaler

from judge import Judge


def test_matrix_vector_product(agrees):
    agrees("matrix-vector-product", lambda A, v: blas.dgemv(1.0, A, v))


def test_standardize_features(agrees):
    agrees("standardize-features", lambda X: StandardScaler().fit_transform(X))


def test_covariance_matrix(agrees):
    agrees("covariance-matrix", lambda X: empirical_covariance(X) * len(X) / (len(X) - 1))


def test_running_variance(agrees):
    def oracle(values):
        # The statistics module sums in exact fractions, so an offset costs it nothing.
        streams = [values[: end + 1] for end in range(len(values))]
        return [[statistics.mean(s), statistics.variance(s) if s[1:] else 0] for s in streams]

    agrees("running-variance", oracle)


def test_solve_linear_system(agrees):
    def oracle(A, b):
        Q, R = qr(A)
        return solve_triangular(R, Q.T @ b)

    agrees("solve-linear-system", oracle)


@pytest.fixture(scope="module")
def systems():
    with Judge() as judge:
        grader = judge.grader("solve-linear-system")
        return [(np.array(case.input["A"]), case.raises) for case in grader.problem.cases]


def test_each_system_is_plainly_singular_or_well_conditioned(systems):
    assert {raises for _, raises in systems} == {None, "ValueError"}
    for A, raises in systems:
        if raises:
            assert A.dtype.kind == "i" and np.linalg.matrix_rank(A) < len(A)
        else:
            assert np.linalg.cond(A) < 1e6
