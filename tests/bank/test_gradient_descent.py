import numpy as np
import pytest
from scipy.signal import dlsim

from judge import Judge


def descend(X, y, start, rate, steps):
    """Gradient descent on squares is a linear system with a constant input."""
    size = X.shape[1]
    system = (
        np.eye(size) - rate * X.T @ X,
        (rate * X.T @ y)[:, None],
        np.eye(size),
        np.zeros((size, 1)),
    )
    return dlsim((*system, 1), np.ones(steps + 1), x0=start)[1][-1]


def test_simple(agrees):
    def oracle(X, y, w, b, learning_rate, iterations):
        design = np.column_stack([X, np.ones(len(X))])
        return descend(design, np.array(y), [w, b], 2 * learning_rate / len(X), iterations)

    agrees("gradient-descent-simple", oracle)


def test_matrix(agrees):
    def oracle(X, y, alpha, iterations):
        return descend(X, y, np.zeros(X.shape[1]), alpha / len(X), iterations)

    agrees("gradient-descent-matrix", oracle)


@pytest.mark.parametrize(
    ("problem_id", "answer"),
    [("gradient-descent-simple", [1.9715, 0.0647]), ("gradient-descent-matrix", [0.1107, 0.9513])],
)
def test_right_solutions_pass_and_wrong_ones_fail(problem_id, answer):
    with Judge() as judge:
        grader = judge.grader(problem_id)
        right = [grader.grade(solution).verdict for solution in grader.package.right_solutions()]
        wrong = [grader.grade(s).verdict for s in grader.package.mistakes()]
    assert grader.problem.examples[0].output == answer
    assert len(grader.problem.hidden) >= 20
    assert len(right) >= 4 and set(right) == {"accepted"}
    assert len(wrong) >= 10 and set(wrong) == {"wrong_answer"}
