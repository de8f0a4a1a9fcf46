import numpy as np
import pytest
from scipy.linalg import eig, svdvals
from sklearn.decomposition import PCA
from sklearn.utils.extmath import randomized_svd

from judge import Judge
from judge.submission.solution import Solution


@pytest.fixture(scope="module")
def judge():
    with Judge() as judge:
        yield judge


def test_explained_variance_ratio(agrees):
    def oracle(X):
        shares = PCA(svd_solver="full").fit(X).explained_variance_ratio_
        return np.pad(shares, (0, X.shape[1] - len(shares)))

    agrees("explained-variance-ratio", oracle)


@pytest.mark.parametrize("sign", [1, -1])
def test_dominant_eigenvector(agrees, sign):
    def oracle(A):
        values, vectors = eig(A)
        *others, first = np.argsort(np.abs(values))
        assert np.array_equal(A, A.T) and 0.01 <= abs(values[first]) <= 1000
        assert np.all(np.abs(values[others]) <= 0.9 * abs(values[first]))
        return values[first].real, sign * vectors[:, first].real

    agrees("dominant-eigenvector", oracle)


def test_low_rank_approximation(agrees):
    def oracle(A, k):
        singular = svdvals(A)
        if 0 < k < len(singular):
            assert singular[k] <= 0.95 * singular[k - 1] + 1e-12
        U, kept, Vt = randomized_svd(A.astype(float), k, random_state=0)
        return U * kept @ Vt, np.linalg.norm(singular[k:])

    agrees("low-rank-approximation", oracle, where=lambda A, k: k > 0)


def test_pca_projection(agrees):
    def oracle(X_train, X_new, k, whiten):
        variances = np.append(PCA(svd_solver="full").fit(X_train).explained_variance_, 0)
        assert variances[k - 1] > 0 and np.all(variances[1 : k + 1] <= 0.9 * variances[:k])
        # scikit-learn whitens with an epsilon, so it gets the data in a unit that suits it.
        unit = variances[0] ** 0.5 if whiten else 1
        model = PCA(k, whiten=whiten, svd_solver="full").fit(X_train / unit)
        return model.components_, model.transform(X_new / unit)

    agrees("pca-projection", oracle)


def verdict(judge, problem_id, answer):
    """Give one answer to every example, and return the verdict on the last."""
    problem = judge.load(problem_id)
    source = f"import numpy as np\ndef {problem.function}(*_): return {answer}"
    report = judge.run(problem, Solution(source.encode()), examples=True)
    assert report.verdict != "judge_error"
    return report.cases[-1].verdict


@pytest.mark.parametrize("problem_id", ["dominant-eigenvector", "pca-projection"])
@pytest.mark.parametrize(
    "answer",
    ["None", "0", "[]", "[[], []]", "'ab'", "['ab', 'cd']", "{0: 1, 1: 2}", "{1, 2}", "[1, 2, 3]"],
)
def test_checkers_reject_other_forms(judge, problem_id, answer):
    assert verdict(judge, problem_id, answer) == "wrong_answer"


@pytest.mark.parametrize(
    "answer",
    [
        "-4, [0.8944, -0.4472]",
        "-4.0, [-0.8944, 0.4472]",
        "-4.0, np.array([-2, 1]) / 5**0.5",
        "-4 + 0j, np.array([-2 + 0j, 1]) / 5**0.5",
    ],
)
def test_eigenvector_checker_accepts(judge, answer):
    assert verdict(judge, "dominant-eigenvector", answer) == "accepted"


@pytest.mark.parametrize(
    "answer",
    [
        pytest.param("4, [-0.8944, 0.4472]", id="eigenvalue-flipped"),
        pytest.param("-4, [0.8944, 0.4472]", id="one-entry-flipped"),
        pytest.param("-4, [2, -1]", id="not-unit"),
        pytest.param("-4, [-0.8946, 0.4472]", id="inaccurate"),
        pytest.param("1, [0.4472, 0.8944]", id="other-eigenvector"),
        pytest.param("-4, [0, 0]", id="zeros"),
        pytest.param("[0.8944, -0.4472], -4", id="swapped"),
        pytest.param("-4, [0.8944]", id="short"),
        pytest.param("-4, [0.8944, -0.4472, 0]", id="long"),
        pytest.param("-4, [[0.8944], [-0.4472]]", id="column"),
        pytest.param("-4, [0.8944, [-0.4472, 0]]", id="ragged"),
        pytest.param("-4, ['0.8944', '-0.4472']", id="strings"),
        pytest.param("'-4', [0.8944, -0.4472]", id="string-eigenvalue"),
        pytest.param("-4, [True, False]", id="booleans"),
        pytest.param("-4, [0.8944 + 1j, -0.4472]", id="complex"),
        pytest.param("-4, [np.nan, None]", id="missing"),
        pytest.param("-4, [10**400, 1e308]", id="huge"),
    ],
)
def test_eigenvector_checker_rejects(judge, answer):
    assert verdict(judge, "dominant-eigenvector", answer) == "wrong_answer"


@pytest.mark.parametrize(
    "answer",
    [
        "[[0, 1], [1, 0]], [[1.5, 0.5]]",
        "[[0, -1], [1, 0]], [[-1.5, 0.5]]",
        "[[0, 1], [-1, 0]], [[1.5, -0.5]]",
        "-np.eye(2)[::-1], np.array([[-1.5, -0.5]])",
        "-np.eye(2, dtype=complex)[::-1], [[-1.5 + 0j, -0.5 + 0j]]",
    ],
)
def test_projection_checker_accepts(judge, answer):
    assert verdict(judge, "pca-projection", answer) == "accepted"


@pytest.mark.parametrize(
    "answer",
    [
        pytest.param("[[0, -1], [1, 0]], [[1.5, 0.5]]", id="only-component-flipped"),
        pytest.param("[[0, 1], [1, 0]], [[1.5, -0.5]]", id="only-score-flipped"),
        pytest.param("[[1, 0], [0, 1]], [[0.5, 1.5]]", id="out-of-order"),
        pytest.param("[[0, 2], [2, 0]], [[1.5, 0.5]]", id="not-unit"),
        pytest.param("[[0, 0], [0, 0]], [[0, 0]]", id="zeros"),
        pytest.param("[[0, 0], [0, 0]], [[1.5, 0.5]]", id="zero-components"),
        pytest.param("[[1.5, 0.5]], [[0, 1], [1, 0]]", id="swapped"),
        pytest.param("[[0, 1]], [[1.5]]", id="too-few"),
        pytest.param("[[0, 1], [1, 0], [0, 0]], [[1.5, 0.5, 0]]", id="too-many"),
        pytest.param("[[0, 1], [1, 0]], [1.5, 0.5]", id="flat-scores"),
        pytest.param("[0, 1, 1, 0], [[1.5, 0.5]]", id="flat-components"),
        pytest.param("[[0, 1], [1, 0]], [[1.5], [0.5]]", id="transposed-scores"),
        pytest.param("[[0, 1], [1]], [[1.5, 0.5]]", id="ragged"),
        pytest.param("[['0', '1'], ['1', '0']], [[1.5, 0.5]]", id="string-components"),
        pytest.param("[[0, 1], [1, 0]], [['1.5', '0.5']]", id="string-scores"),
        pytest.param("[[0, 1j], [1, 0]], [[1.5j, 0.5]]", id="complex"),
        pytest.param("[[0, 1], [1, 0]], [[np.nan, None]]", id="missing"),
        pytest.param("[[0, 10**400], [1e308, 0]], [[1.5, 0.5]]", id="huge"),
    ],
)
def test_projection_checker_rejects(judge, answer):
    assert verdict(judge, "pca-projection", answer) == "wrong_answer"
