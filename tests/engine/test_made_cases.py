"""Cases whose data comes from a seed."""

import numpy as np
import pytest

import judge as package
from judge import InputError, Judge, Solution
from judge.engine import case_maker
from judge.web.catalogue import Catalogue

SUMS = """
parameters: {x: ndarray, scale: float}
make: |
  def make(rng, rows):
      return {"input": {"x": rng.randint(0, 9, (rows, 2)), "scale": 2}}
examples:
  - made: {seed: 1, rows: 500}
hidden:
  - {label: few, input: {x: [[1, 2]], scale: 0.5}}
  - {label: many, made: {seed: 424242, rows: 30000}}
"""
SUM = "def f(x, scale): return x.sum() * scale"
LAB = """
parameters: {X: ndarray, y: ndarray, X_test: ndarray}
measure: accuracy
at_least: 0.9
make: |
  def make(rng, rows):
      X = rng.normal(size=(2 * rows, 1))
      y = (X[:, 0] > 0.8).astype(int)
      return {"input": {"X": X[:rows], "y": y[:rows], "X_test": X[rows:]}, "output": y[rows:]}
checker: |
  def check(inputs, expected, actual):
      return sum(e == (a > 0.5) for e, a in zip(expected, actual, strict=True)) / len(expected)
examples:
  - made: {seed: 1, rows: 400}
hidden:
  - {label: more, made: {seed: 424242, rows: 600}}
"""
FIT = "def f(X, y, X_test): return X_test[:, 0] > X[y == 0].max() + 0.001"
NAIVE = '"""You cut at zero."""\ndef f(X, y, X_test): return X_test[:, 0] / 9 + 0.5'


@pytest.fixture
def seeds(monkeypatch):
    """The seed of each case that is made."""
    made, fresh = [], case_maker.Maker.fresh
    case_maker._made_before.cache_clear()

    def counting(self, case, **options):
        made.append(case.made["seed"])
        return fresh(self, case, **options)

    monkeypatch.setattr(case_maker.Maker, "fresh", counting)
    return made


def test_fill_stores_the_output_and_not_the_input(judge, bank):
    path = bank.problem(SUMS, SUM)
    with pytest.raises(InputError, match=r"p\.yaml:1[23]: This case has no `output`"):
        judge.run(path, Solution(SUM))
    assert judge.fill(path).outputs == 3
    total = np.random.RandomState(424242).randint(0, 9, (30000, 2)).sum()
    assert f"rows: 30000}}, output: {2.0 * total}}}" in path.read_text()
    assert [each.name for each in path.parent.iterdir()] == ["p.yaml"]
    assert judge.run(path, Solution(SUM)).verdict == "accepted"
    typed = "def f(x, scale):\n    assert type(scale) is float\n    x *= 2\n    return x.sum() * scale / 2"
    assert judge.run(path, Solution(typed)).verdict == "accepted"
    assert judge.run(path, Solution("def f(x, scale): return x[:999].sum() * scale")).passed == 2


def test_a_made_case_with_no_output_passes_nothing(judge, bank):
    path = bank.problem(SUMS.replace("scale: 0.5}", "scale: 0.5}, output: 1.5"), SUM)
    with pytest.raises(InputError, match=r"p\.yaml:11: This case has no `output`"):
        judge.run(path, Solution("def f(x, scale): return 0"))


def test_a_case_is_made_once_and_only_when_it_runs(judge, bank, seeds):
    path = bank.problem(LAB, FIT, mistakes_naive=NAIVE)
    with Judge(bank.folder) as own:
        assert [each.id for each in own.problems()][:1] == ["p"]
    grader = judge.grader(path)
    assert seeds == []
    assert grader.grade(Solution(NAIVE), examples=True).hint == "You cut at zero."
    assert seeds == [1]
    assert (
        grader.grade(Solution(FIT)).verdict == judge.run(path, Solution(FIT)).verdict == "accepted"
    )
    assert grader.grade(Solution(NAIVE)).hint == "You cut at zero."
    assert seeds == [1, 424242]


def test_a_guest_gets_neither_the_labels_nor_the_seed(judge, bank):
    evaluator = judge.grader(bank.problem(LAB, FIT)).evaluator
    case = evaluator.case(1)
    other = package.Case(input=case.input)
    assert len(case.output) == 600
    assert evaluator.driver.request(case) == evaluator.driver.request(other)


def test_a_lab_is_verified_without_mutants(judge, bank):
    baseline = "def f(X, y, X_test): return [0] * len(X_test)"
    path = bank.problem(LAB, FIT, mistakes_naive=NAIVE, mistakes_baseline=baseline)
    (result,) = judge.verify(path, mutants=True, workers=1)
    assert (result.findings, result.notes, result.mutants) == ([], [], 0)
    path = bank.problem(
        LAB.replace("rng.normal", "__import__('numpy').random.default_rng().normal")
    )
    (result,) = judge.verify(path, workers=1)
    assert [each.check for each in result.findings] == ["deterministic"]


def test_an_example_is_shown_as_lines_that_fetch_it(judge, bank, monkeypatch):
    path = bank.problem(LAB, FIT)
    call = judge.run(path, Solution(NAIVE)).cases[0].call
    assert "# X: float64 of shape (400, 1), [[1.624], [-0.6118], [-0.5282], ...]" in call
    assert call in judge.show(path) and "424242" not in judge.show(path)
    assert (
        Catalogue(judge.sandbox, judge.banks.first).public(judge.load(path))["examples"][0]["input"]
        == call
    )
    monkeypatch.chdir(bank.folder)
    names = {"judge": package, "f": lambda X, y, X_test: None}
    exec(call, names)
    assert names["output"] == (names["inputs"]["X_test"][:, 0] > 0.8).tolist()
    with pytest.raises(InputError, match="has 1 example"):
        package.example("p", 2)
    pasted = judge.run(path, Solution(f"import judge\n{FIT}\n{call}"))
    assert "`judge.example` is for exploring" in pasted.message


def test_a_table_is_made(judge, bank):
    pytest.importorskip("pandas")
    body = """
    parameters: {x: dataframe}
    make: |
      def make(rng):
          return {"input": {"x": {"a": rng.rand(3), "b": list("uvw")}}, "output": "uvw"}
    examples: [{made: {seed: 0}}]
    """
    report = judge.run(bank.problem(body), Solution("def f(x): return ''.join(x.b)"))
    assert report.verdict == "accepted"
    assert "a DataFrame of 3 rows, with the columns 'a', 'b'\n" in report.cases[0].call


@pytest.mark.parametrize("body", [LAB, SUMS], ids=["labels", "stored outputs"])
def test_a_copy_has_fresh_seeds_and_a_pack_has_none(judge, bank, tmp_path, monkeypatch, body):
    right = FIT if body is LAB else SUM
    path = bank.problem(
        body.replace("  - {label: few, input: {x: [[1, 2]], scale: 0.5}}\n", ""), right
    )
    judge.fill(path)
    monkeypatch.setattr("judge.authoring.export.private_copy.is_shipped", lambda path: True)
    copied = judge.copy(path, tmp_path / "copy")
    (case,) = judge.load(copied.path).hidden
    assert (copied.drawn, case.input) == (1, {}) and case.made["seed"] > 2**64
    assert judge.run(copied.path, Solution(right)).verdict == "accepted"
    judge.pack(path, out=tmp_path / "pack")
    packed = tmp_path / "pack" / "problems" / "p.yaml"
    assert "424242" not in packed.read_text()
    assert judge.run(packed, Solution(right)).verdict == "accepted"


def test_a_pack_lacks_a_make_that_only_hidden_cases_use(judge, bank, tmp_path):
    example = "{input: {X: [[0]], y: [0], X_test: [[1]]}, output: [1]}"
    path = bank.problem(LAB.replace("made: {seed: 1, rows: 400}", example), FIT)
    judge.pack(path, out=tmp_path / "pack")
    packed = (tmp_path / "pack" / "problems" / "p.yaml").read_text()
    assert "X_test" in packed and "> 0.8" not in packed


def test_a_fault_in_make_is_the_judges_and_quotes_no_hidden_case(judge, bank):
    path = bank.problem(
        LAB.replace("      y = (", "      assert rows < 500, 'a secret'\n      y = ("), FIT
    )
    report = judge.run(path, Solution(FIT))
    assert (report.verdict, report.score) == ("judge_error", None)
    assert "p.yaml:12" in report.message and "secret" not in report.message
    (result,) = judge.verify(path, workers=1)
    assert "AssertionError: a secret" in result.findings[0].message


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{seed: 1, rows: 400}", "{rows: 400}", "needs a whole `seed`"),
        ("{seed: 1, rows: 400}", "7", "has a seed and the settings"),
        ("rows: 400}", "rows: 400}\n    input: {}", "`input` or `made`"),
        ("make: |", "starter: |", "needs a `make`"),
        ('"X_test": X', '"test": X', "must give the parameters X, y, X_test"),
        ("rows: 400}", "rows: 400}\n    output: [1]", "do not store one too"),
    ],
)
def test_a_slip_is_named(judge, bank, old, new, message):
    with pytest.raises(InputError, match=message):
        judge.run(bank.problem(LAB.replace(old, new)), Solution(FIT))


@pytest.mark.parametrize(("seed", "is_noted"), [(2, True), (10**30 + 7, False)])
def test_verify_notes_a_labs_seed_that_could_be_guessed(judge, bank, seed, is_noted):
    (result,) = judge.verify(bank.problem(LAB.replace("424242", str(seed)), FIT))
    assert ("seed" in [note.check for note in result.notes]) == is_noted
