"""Recognise a known mistake by its behaviour, and only on good evidence."""

import ast
import math
from collections.abc import Sequence

from msgspec.structs import replace

from judge.core.bugs import stages, starter_with
from judge.core.comparison import Tolerance, difference
from judge.core.nested import leaves
from judge.core.spec import Case
from judge.core.syntax import parse
from judge.diagnosis.limits import declared_by, has_pattern
from judge.engine.checking import Checker
from judge.engine.evaluation import Evaluation, Trial
from judge.engine.evaluator import Evaluator
from judge.engine.outcome import Outcome
from judge.submission.solution import Solution

# What a solution did on a case, or None where it passed.
Behaviour = list[Outcome | None]
_PASSES_THAT_MAKE_A_PATTERN = 3


def hint_of(mistake: Solution) -> str | None:
    tree = parse(mistake.source)
    return _one_line((tree and ast.get_docstring(tree)) or "") or None


def hint_at_limit(evaluation: Evaluation, mistakes: list[Solution]) -> str | None:
    hints = {
        hint_of(mistake) for mistake in mistakes if has_pattern(evaluation, declared_by(mistake))
    }
    return hints.pop() if len(hints) == 1 else None


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _behaviour(evaluation: Evaluation) -> Behaviour:
    outcomes = [None if trial.passed else _failure(trial) for trial in evaluation.trials]
    comparable = evaluation.problem.comparable
    return [Outcome(value=comparable(o.value)) if o and not o.verdict else o for o in outcomes]


def _failure(trial: Trial) -> Outcome:
    """Two tables with the same cells may each have lost another column's type."""
    if (found := trial.judgement.found) and found.kind == "dtype":
        return Outcome(value=[found.path, found.actual, trial.outcome.value._replace(rows=None)])
    return trial.outcome


class Hints:
    """Runs a mistake only when a failure calls for it, and then only once.

    The starter with each set of its bugs left is a mistake too, with the hints of those bugs.
    """

    def __init__(self, evaluator: Evaluator, mistakes: list[Solution]) -> None:
        self._evaluator, problem = evaluator, evaluator.problem
        self.stages = {
            left: Solution(starter_with(problem, left), f"stage {number}")
            for number, left in enumerate(stages(problem))
        }
        self.known: list[tuple[Solution, Sequence[str | None]]] = [
            *((each, [_one_line(bug.hint) for bug in left]) for left, each in self.stages.items()),
            *((mistake, [hint_of(mistake)]) for mistake in mistakes if not declared_by(mistake)),
        ]
        self._seen: dict[tuple[str, range], Behaviour] = {}
        # Either side may have rounded, and a diverging run magnifies the order of its sums.
        self._tolerance = Tolerance(2 * Tolerance.of(problem.decimals).absolute, 1e-6)

    def learn(self, mistake: Solution) -> Evaluation:
        """Run a mistake on every case now, so that `find` need not."""
        evaluation = self._evaluator.evaluate(mistake)
        whole = self._seen[mistake.name, range(len(evaluation.trials))] = _behaviour(evaluation)
        self._seen |= {(mistake.name, range(at, at + 1)): [each] for at, each in enumerate(whole)}
        return evaluation

    def find(self, evaluation: Evaluation) -> str | None:
        behaviour = _behaviour(evaluation)
        # A variable has one value, which is all the evidence that there can be.
        has_values = evaluation.problem.kind == "variables" and evaluation.verdict == "wrong_answer"
        if not (has_values or _is_telling(behaviour)):
            return None
        first = next(index for index, outcome in enumerate(behaviour) if outcome)
        with Checker(self._evaluator.sandbox, self._evaluator.problem) as checker:

            def fits(mistake: Solution) -> bool:
                scopes = range(first, first + 1), range(len(behaviour))
                return all(self._fits(checker, mistake, behaviour, scope) for scope in scopes)

            # A hint is sure only if every mistake that fits has it, as one bug can mask another.
            for hint in dict.fromkeys(hint for _, hints in self.known for hint in hints):
                having = (mistake for mistake, hints in self.known if hint in hints)
                lacking = (mistake for mistake, hints in self.known if hint not in hints)
                if any(map(fits, having)) and not any(map(fits, lacking)):
                    return hint
        return None

    def _fits(
        self, checker: Checker, mistake: Solution, behaviour: Behaviour, indices: range
    ) -> bool:
        key = mistake.name, indices
        if key not in self._seen:
            self._seen[key] = _behaviour(self._evaluator.evaluate(mistake, indices))
        return all(
            self._same(known, behaviour[at])
            or self._alike(checker, self._evaluator.case(at), known, behaviour[at])
            for at, known in zip(indices, self._seen[key], strict=True)
        )

    def _same(self, known: Outcome | None, other: Outcome | None) -> bool:
        if known is None or other is None:
            return known is other
        if known.verdict or other.verdict:
            return known.verdict == other.verdict and known.classes[:1] == other.classes[:1]
        return difference(known.value, other.value, self._tolerance) is None

    def _alike(
        self, checker: Checker, case: Case, known: Outcome | None, other: Outcome | None
    ) -> bool:
        """A wrong answer has as many forms as a right one, such as an eigenvector's two signs."""
        problem = self._evaluator.problem
        if (
            not problem.checker
            or case.stdin is not None
            or case.raises
            or problem.threshold_of(case)
        ):
            return False
        if known is None or other is None or known.verdict or other.verdict:
            return False
        return checker.judge(replace(case, output=known.value), other).verdict == "accepted"


def _is_telling(behaviour: Behaviour) -> bool:
    """Many faults give an exception, None, NaN or zeros. Few give the same fractions."""
    failures = [outcome for outcome in behaviour if outcome]
    if not failures or any(outcome.verdict not in (None, "runtime_error") for outcome in failures):
        return False
    if len(behaviour) - len(failures) >= _PASSES_THAT_MAKE_A_PATTERN:
        return True
    plain = set()
    for outcome in failures:
        for leaf in leaves(outcome.value):
            if type(leaf) is float and math.isfinite(leaf) and not leaf.is_integer():
                return True
            if type(leaf) in (int, float, bool, str) and leaf == leaf:
                plain.add(leaf)
    return len(failures) >= _PASSES_THAT_MAKE_A_PATTERN and len(plain) > 1
