"""Find out why a solution failed. This may run it again, and never changes its verdict."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from judge.core.pytorch import is_scripted
from judge.diagnosis.hints import Hints, hint_at_limit
from judge.diagnosis.limits import LIMIT_VERDICTS
from judge.engine.drivers.base import SLOW_VERDICTS
from judge.engine.evaluation import Evaluation, Trial
from judge.engine.evaluator import Evaluator
from judge.engine.loading import Unfinished
from judge.formats.package import Package
from judge.submission.solution import Solution

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

    from judge.diagnosis.observation import Observation

    Search = Future[Trial | None]

_EXPLAINED = ("wrong_answer", "runtime_error")


class Diagnosis(Struct, frozen=True):
    """`needed` is a statement of a notebook that did not finish, and that the answer depends on.

    `hindered` is a trial that met a refusal or a lack of the judge's, or its limit on an import.
    """

    keeps_state: bool = False
    hint: str | None = None
    needed: Unfinished | None = None
    hindered: Trial | None = None
    counterexample: Trial | None = None
    is_unanswered: bool = False
    observed: "list[tuple[Trial, Observation]]" = []


def _is_hindered(trial: Trial) -> bool:
    outcome = trial.outcome
    is_importing = outcome.at_import or outcome.in_collection
    is_stopped = is_importing and outcome.verdict in (*SLOW_VERDICTS, "memory_limit")
    return not trial.passed and (is_stopped or bool(outcome.obstacle))


def _is_attempt(evaluation: Evaluation) -> bool:
    from judge.submission.attempts import is_attempt  # A cold run of one problem is spared this.

    return bool(evaluation.score) or is_attempt(evaluation.solution, evaluation.problem)


class Diagnoser:
    def __init__(
        self, evaluator: Evaluator, package: Package, mistakes: Callable[[], list[Solution]]
    ) -> None:
        self._evaluator, self._package, self._mistakes = evaluator, package, mistakes
        self._hints: Hints | None = None

    def search_ahead(self, interim: Evaluation, threads: "Executor") -> "Search | None":
        """Seek a counterexample to a notebook's definitions while the whole of it is running."""
        failure = interim.failure
        is_hidden = failure and failure.position >= len(interim.problem.examples)
        if is_hidden and interim.verdict in _EXPLAINED and self._package.has_generator:
            return threads.submit(self._counterexample, interim)
        return None

    def observed(
        self, evaluation: Evaluation, found: Diagnosis, interim: Evaluation | None
    ) -> Diagnosis:
        """Add what a PyTorch solution does. A notebook is watched on its definitions alone."""
        problem, failure = evaluation.problem, evaluation.failure
        if failure is None:
            return found
        count = len(problem.examples)
        hidden = failure if failure.position >= count else None
        failed = [
            trial
            for trial in filter(None, (*evaluation.trials[:count], found.counterexample, hidden))
            if not trial.passed and is_scripted(problem, trial.case)
            if trial.judgement.found or trial.outcome.is_raised_by_script
        ]
        is_alike = interim and interim.verdicts == evaluation.verdicts
        loading = interim.loading if interim and is_alike else evaluation.loading
        if not (failed and loading and loading.apart):
            return found
        from judge.diagnosis.observation import observe  # Only a PyTorch problem pays.

        return replace(found, observed=observe(self._evaluator, loading.apart, failed))

    def diagnose(
        self, evaluation: Evaluation, *, with_counterexample: bool, ahead: "Search | None" = None
    ) -> Diagnosis:
        problem, failure, loading = evaluation.problem, evaluation.failure, evaluation.loading
        if failure is None or loading is None:
            return Diagnosis()
        needed = None
        if loading.unfinished:
            from judge.diagnosis.failed_cells import needed_statement  # Only a notebook pays.

            needed = needed_statement(problem, evaluation.solution, loading.unfinished)
        trials = (trial for each in (evaluation, *evaluation.whole_runs) for trial in each.trials)
        hindered = next(filter(_is_hindered, trials), None)
        may_be_lost = needed and failure.outcome.unfit and problem.kind != "variables"
        if problem.is_in_assignment and not (may_be_lost or _is_attempt(evaluation)):
            return Diagnosis(is_unanswered=True)
        if needed or hindered:
            return Diagnosis(needed=needed, hindered=hindered)
        if evaluation.verdict in LIMIT_VERDICTS:
            return Diagnosis(hint=hint_at_limit(evaluation, self._mistakes()))
        if evaluation.verdict not in _EXPLAINED:
            return Diagnosis()
        # A notebook's own tests may build on each other, so none is tried alone.
        may_keep_state = failure.position and not failure.case.test_form
        if may_keep_state and not self._evaluator.driver.runs_as_main:
            alone = self._evaluator.again(evaluation, [failure.position], "never")
            if alone.verdict == "accepted":
                return Diagnosis(keeps_state=True)
        hint = None if "skipped" in evaluation.verdicts else self._hint(evaluation)
        if with_counterexample and failure.position >= len(problem.examples):
            found = ahead.result() if ahead and loading.apart else self._counterexample(evaluation)
            return Diagnosis(hint=hint, counterexample=found)
        return Diagnosis(hint=hint)

    def _counterexample(self, evaluation: Evaluation) -> Trial | None:
        """An answer that needs a notebook's work gets none, as that would run it again."""
        apart = evaluation.loading and evaluation.loading.apart
        if not (apart and self._package.has_generator and self._package.has_reference):
            return None
        from judge.diagnosis.counterexample import find  # No other run pays for this import.

        return find(self._evaluator, self._package, evaluation.solution, apart)

    @cached_property
    def _sparing(self) -> "Diagnoser":
        """A check of the examples alone makes no hidden case, even for a hint."""
        sandbox, problem = self._evaluator.sandbox, self._evaluator.problem
        stored = replace(problem, hidden=tuple(case for case in problem.hidden if not case.made))
        return Diagnoser(Evaluator(sandbox, stored), self._package, self._mistakes)

    def _hint(self, evaluation: Evaluation) -> str | None:
        """A few examples can fit a mistake by chance, so a hint always rests on every case."""
        evaluator, count = self._evaluator, len(evaluation.problem.cases)
        if len(evaluation.trials) < count and any(case.made for case in evaluator.problem.hidden):
            return self._sparing._hint(
                replace(evaluation, problem=self._sparing._evaluator.problem)
            )
        self._hints = self._hints or Hints(evaluator, self._mistakes())
        if self._hints.known and len(evaluation.trials) < count:
            evaluation = evaluator.again(evaluation, range(count), "slow")
        return self._hints.find(evaluation) if len(evaluation.trials) == count else None
