"""What every shipped problem has, and slips that `verify` cannot think of."""

import pytest

from judge import Solution
from judge.engine.evaluator import Evaluator
from judge.formats.bank import problem_files, shipped_bank
from judge.formats.loader import load, parse_case
from judge.formats.package import Package

MIRRORED = [-734, 796, -189, -682, 999, -637, 46, -843, -722, 567]


@pytest.mark.parametrize("problem_id", sorted(problem_files(shipped_bank())))
def test_a_problem_has_its_parts(problem_id):
    problem = load(problem_files(shipped_bank())[problem_id])
    package = Package(problem)
    if problem.has_only_thresholds:  # A lab has whole data sets, each made from a seed.
        assert len(problem.hidden) >= 2 and all(case.label and case.made for case in problem.hidden)
        assert len(package.right_solutions()) >= 3 and len(package.mistakes()) >= 2
        assert problem.collection
        return
    assert len(problem.hidden) >= 20 and all(case.label for case in problem.hidden)
    assert len(package.right_solutions()) >= 2
    assert len(package.mistakes()) >= 4 or len(problem.bugs) >= 3
    assert package.has_generator and problem.collection


@pytest.mark.parametrize(
    ("problem_id", "case"),
    [
        (
            "gradient-boosting-residual-step",
            f"input: {{X: {[[x] for x in range(20)]}, y: {MIRRORED + MIRRORED[::-1]}, "
            f"predictions: {[0] * 20}, learning_rate: 1}}, "
            f"output: [0, 0.5, {[-734] + [(2 * sum(MIRRORED) + 734) / 19] * 19}]",
        ),
        (
            "rbf-kernel-matrix",
            "input: {X: [[199999999.001], [199999999.001], [-2e8]], Y: null, sigma: 0.001}, "
            "output: [[1, 1, 0], [1, 1, 0], [0, 0, 1]]",
        ),
    ],
    ids=["a tie between errors in the millions", "groups at both ends of the range"],
)
def test_right_solutions_hold_at_the_edge_of_the_constraints(judge, problem_id, case):
    problem = judge.load(problem_id)
    evaluator = Evaluator(judge.sandbox, problem.only([parse_case(problem, f"- {{{case}}}")]))
    verdicts = {evaluator.evaluate(each).verdict for each in Package(problem).right_solutions()}
    assert verdicts == {"accepted"}


@pytest.mark.parametrize(
    ("problem_id", "module", "call"),
    [
        ("solve-linear-system", "numpy", "numpy.linalg.solve(*inputs)"),
        ("solve-linear-system", "numpy", "numpy.linalg.inv(inputs[0]) @ inputs[1]"),
        ("covariance-matrix", "numpy", "numpy.atleast_2d(numpy.cov(inputs[0].T))"),
        ("stable-softmax", "scipy.special", "scipy.special.softmax(*inputs, axis=1)"),
        ("roc-auc", "sklearn.metrics", "sklearn.metrics.roc_auc_score(*inputs)"),
    ],
)
def test_a_library_may_not_do_the_work(judge, problem_id, module, call):
    problem = judge.load(problem_id)
    source = f"import {module}\ndef {problem.function}(*inputs): return {call}"
    assert judge.run(problem, Solution(source.encode())).verdict == "rule_violation"


@pytest.mark.parametrize(
    ("problem_id", "mistake", "old", "new"),
    [
        ("pca-projection", "divides_by_n", "vectors.T[", "-vectors.T["),
        ("pca-projection", "own_mean", "vectors.T[", "-vectors.T["),
        ("dominant-eigenvector", "largest_signed", "vectors[:", "-vectors[:"),
        ("dbscan", "strict_radius", "labels.max() + 1", "labels.max() + 3"),
    ],
)
def test_a_hint_does_not_depend_on_a_free_choice(judge, problem_id, mistake, old, new):
    problem = judge.load(problem_id)
    (known,) = (each for each in Package(problem).mistakes() if mistake in each.name)
    other = known.source.replace(old.encode(), new.encode())
    assert other != known.source
    hint = judge.run(problem, known).hint
    assert hint and judge.run(problem, Solution(other)).hint == hint


def test_scores_with_the_wrong_sign_are_named(judge):
    problem = judge.load("pca-projection")
    source = (
        Package(problem).reference().source.replace(b"components, scores", b"-components, scores")
    )
    assert "opposite sign" in judge.run(problem, Solution(source)).message


def test_an_oracle_of_tensors_gets_its_gradients_added(agrees, judge, bank):
    pytest.importorskip("torch")
    body = "parameters: {x: tensor}\ngradients: [x]\nexamples: [{input: {x: [[1, 2], [3, 4]]}}]"
    path = bank.problem(body, "def f(x): return x * x")
    judge.fill(path)
    agrees(path, lambda x: x.square(), tensors=True)
    with pytest.raises(AssertionError):
        agrees(path, lambda x: x * x.detach(), tensors=True)


def test_an_oracle_of_tables_gets_pandas_objects(agrees, judge, bank):
    pytest.importorskip("pandas")
    body = "parameters: {x: dataframe}\nexamples: [{input: {x: {a: [1, 2], b: [3, 5]}}}]"
    path = bank.problem(body, "def f(x): return x.mean()")
    judge.fill(path)
    agrees(path, lambda x: x.sum() / len(x))
    with pytest.raises(AssertionError):
        agrees(path, lambda x: x.sum())
