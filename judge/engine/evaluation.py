"""What came of running a solution's cases."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from judge.core.problem import Problem
from judge.core.result import Verdict
from judge.core.spec import Case
from judge.engine.checking import Judgement
from judge.engine.loading import Loading
from judge.engine.outcome import Outcome
from judge.submission.solution import Solution


class Trial(NamedTuple):
    """One case, by its position among the problem's, and how the solution did on it."""

    position: int
    case: Case
    outcome: Outcome
    judgement: Judgement

    @property
    def passed(self) -> bool:
        return self.judgement.verdict == "accepted"

    @property
    def earned(self) -> float:
        credit = self.outcome.credit
        return self.case.weight * (self.passed if credit is None else credit)


class Evaluation(Struct, frozen=True, dict=True):
    """`trials` are the first of the cases at `positions`; the rest were skipped.

    With a `fault`, the judge itself failed, and there are none. The result of a notebook's
    definitions `is_interim` while the rest is to run. If it stays the best, it has `whole_runs`.
    """

    problem: Problem
    solution: Solution
    positions: Sequence[int]
    trials: list[Trial] = []
    loading: Loading | None = None
    fault: str = ""
    whole_runs: "tuple[Evaluation, ...]" = ()
    is_interim: bool = False

    @property
    def verdicts(self) -> list[Verdict]:
        rest: Verdict = "judge_error" if self.fault else "skipped"
        run = [trial.judgement.verdict for trial in self.trials]
        return run + [rest] * (len(self.positions) - len(run))

    @cached_property
    def failure(self) -> Trial | None:
        """The trial that gives the verdict."""
        failures = [trial for trial in self.trials if not trial.passed]
        broken = [trial for trial in failures if trial.judgement.verdict == "judge_error"]
        return next(iter(broken or failures), None)

    @property
    def verdict(self) -> Verdict:
        if self.fault:
            return "judge_error"
        return failure.judgement.verdict if (failure := self.failure) else "accepted"

    @property
    def score(self) -> float | None:
        if self.verdict == "judge_error":
            return None
        cases = self.problem.cases
        total = sum(cases[position].weight for position in self.positions)
        has_failed = any(not t.passed and t.outcome.credit is None for t in self.trials)
        if not total or (self.problem.all_or_nothing and has_failed):
            return float(self.verdict == "accepted")  # The examples alone may weigh nothing.
        return sum(trial.earned for trial in self.trials) / total

    @property
    def measure(self) -> float | None:
        """The mean figure, if each case with a threshold gave one."""
        problem, cases = self.problem, self.problem.cases
        figures = [t.judgement.measured for t in self.trials if t.judgement.measured is not None]
        if not figures or len(figures) < sum(
            bool(problem.threshold_of(cases[position])) for position in self.positions
        ):
            return None
        is_sound = all(abs(figure) < 1e300 for figure in figures)
        # Its further digits would only be a way to carry a hidden input out.
        return float(f"{math.fsum(figures) / len(figures):.5g}") if is_sound else None
