from fractions import Fraction
from itertools import pairwise, product

import numpy as np
import pytest
from scipy.cluster.vq import kmeans2, vq
from scipy.spatial.distance import cdist, pdist
from sklearn.cluster import DBSCAN
from sklearn.metrics import mutual_info_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.tree import DecisionTreeClassifier

from judge import Judge
from judge.submission.solution import Solution


@pytest.fixture(scope="module")
def judge():
    with Judge() as judge:
        yield judge


def is_whole(*arrays):
    return all(np.all(np.mod(array, 1) == 0) for array in arrays)


def test_information_gain(agrees):
    agrees(
        "information-gain", lambda feature, labels: mutual_info_score(feature, labels) / np.log(2)
    )


def test_knn_classifier(agrees):
    def oracle(X_train, y_train, X_test, k):
        squares = cdist(X_test, X_train, "sqeuclidean") / (min(np.abs(X_train).max(), 1) or 1) ** 2
        if not is_whole(X_train, X_test):
            assert np.all(np.diff(np.sort(squares))[:, k - 1 : k] > 1e-6)
        # scikit-learn leaves distance ties open, so each later row is put slightly further away.
        squares += 1e-9 * np.arange(len(X_train))
        model = KNeighborsClassifier(k, metric="precomputed")
        return model.fit(cdist(X_train, X_train), y_train).predict(squares)

    agrees("knn-classifier", oracle)


@pytest.mark.filterwarnings("ignore:One of the clusters is empty")
def test_k_means(agrees):
    def assert_ties_are_exact(X, centroids):
        for point, distances in zip(X, cdist(X, centroids), strict=True):
            nearest = centroids[distances < distances.min() + 1e-6 * (min(np.abs(X).max(), 1) or 1)]
            assert len(nearest) == 1 or is_whole(point, nearest)

    def oracle(X, centroids, iterations):
        X, centroids = X.astype(float), centroids.astype(float)
        for _ in range(iterations):
            assert_ties_are_exact(X, centroids)
            centroids = kmeans2(X, centroids, iter=1, minit="matrix")[0]
        assert_ties_are_exact(X, centroids)
        return centroids, vq(X, centroids)[0]

    agrees("k-means", oracle)


def exact_best_split(X, y, min_leaf):
    """Gini impurity is the share of ordered pairs whose classes differ."""
    candidates = []
    for feature, column in enumerate(X.T):
        for low, high in pairwise(sorted(set(column))):
            sides = [y[column <= low].tolist(), y[column >= high].tolist()]
            if min(map(len, sides)) >= min_leaf:
                impurity = sum(
                    Fraction(sum(a != b for a, b in product(side, side)), len(side) * len(y))
                    for side in sides
                )
                candidates.append((impurity, feature, (low + high) / 2))
    if not candidates:
        return None
    impurity, feature, threshold = min(candidates)
    return feature, threshold, float(impurity)


def test_best_split_in_exact_arithmetic(agrees):
    agrees("best-split", exact_best_split)


def test_best_split_is_as_pure_as_a_stump(judge):
    """scikit-learn settles ties at random, so only the impurity can be compared."""
    for case in judge.load("best-split").cases:
        X, y, min_leaf = (case.input[name] for name in ("X", "y", "min_leaf"))
        X = np.subtract(X, X[0])  # scikit-learn works in float32, which loses a large offset.
        stump = DecisionTreeClassifier(max_depth=1, min_samples_leaf=min_leaf, random_state=0)
        tree = stump.fit(X, y).tree_
        if case.output is None:
            assert tree.node_count == 1
        else:
            impurity = tree.impurity[stump.apply(X)].mean()
            assert case.output[2] == pytest.approx(impurity, abs=5e-5)


@pytest.mark.parametrize("step", [1, -1], ids=["forwards", "backwards"])
def test_dbscan(agrees, step):
    """Going backwards changes the numbering, and the homes of shared border points."""

    def oracle(X, eps, min_samples):
        assert is_whole(X, eps) or np.all(np.abs(pdist(X) - eps) > 1e-6)
        return DBSCAN(eps, min_samples=min_samples).fit_predict(X[::step])[::step]

    agrees("dbscan", oracle)


def dbscan_verdict(judge, example, answer):
    source = f"import numpy as np\ndef dbscan(*_): return {answer}"
    report = judge.run("dbscan", Solution(source.encode()), examples=True)
    assert report.verdict != "judge_error"
    return report.cases[example].verdict


# Example 0 has noise in row 3. Example 1 has a border point there that both clusters can claim.
@pytest.mark.parametrize(
    ("example", "answer"),
    [
        (0, "[1, 1, 1, -1, 0, 0, 0]"),
        (0, "(70, 70, 70, -1, 9, 9, 9)"),
        (0, "[10**400] * 3 + [-1] + [10**400 + 1] * 3"),
        (0, "np.array([0.0, 0, 0, -1, 1, 1, 1])"),
        (1, "[0, 0, 0, 0, 1, 1, 1]"),
        (1, "[0, 0, 0, 1, 1, 1, 1]"),
    ],
)
def test_dbscan_checker_accepts(judge, example, answer):
    assert dbscan_verdict(judge, example, answer) == "accepted"


@pytest.mark.parametrize(
    ("example", "answer"),
    [
        pytest.param(0, "[]", id="empty"),
        pytest.param(0, "0", id="scalar"),
        pytest.param(0, "None", id="none"),
        pytest.param(0, "[0, 0, 0, -1, 1, 1]", id="short"),
        pytest.param(0, "[0, 0, 0, -1, 1, 1, 1, 1]", id="long"),
        pytest.param(0, "[[0], [0], [0], [-1], [1], [1], [1]]", id="column"),
        pytest.param(0, "[0, [0, 0], 0, -1, 1, [], 1]", id="ragged"),
        pytest.param(0, "dict(enumerate([0, 0, 0, -1, 1, 1, 1]))", id="dict"),
        pytest.param(0, "'000-111'", id="text"),
        pytest.param(0, "['0', '0', '0', '-1', '1', '1', '1']", id="strings"),
        pytest.param(0, "[0, 0, 0, None, 1, 1, 1]", id="none-for-noise"),
        pytest.param(0, "[0, 0, 0, np.nan, 1, 1, 1]", id="nan-for-noise"),
        pytest.param(0, "[0, 0, 0, -2, 1, 1, 1]", id="other-number-for-noise"),
        pytest.param(0, "[-2, -2, -2, -1, 1, 1, 1]", id="negative-cluster"),
        pytest.param(0, "[0.5, 0.5, 0.5, -1, 1, 1, 1]", id="fractions"),
        pytest.param(0, "[1j, 1j, 1j, -1, 1, 1, 1]", id="complex"),
        pytest.param(0, "[0] * 7", id="zeros"),
        pytest.param(0, "[-1] * 7", id="all-noise"),
        pytest.param(0, "[0, 0, 0, 2, 1, 1, 1]", id="noise-as-a-cluster"),
        pytest.param(0, "[0, 0, 0, -1, 0, 0, 0]", id="merged"),
        pytest.param(0, "[1, 0, 0, -1, 1, 1, 1]", id="border-in-a-far-cluster"),
        pytest.param(1, "[0, 0, 0, -1, 1, 1, 1]", id="border-as-noise"),
        pytest.param(1, "[0, 0, 0, 2, 1, 1, 1]", id="border-alone"),
    ],
)
def test_dbscan_checker_rejects(judge, example, answer):
    assert dbscan_verdict(judge, example, answer) == "wrong_answer"
