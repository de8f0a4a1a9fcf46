"""What can be wrong with a single case. `verify` reports it, and `fill` redraws for it."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import replace

from judge.authoring.cases.rounding import unrounded
from judge.core.comparison import NOISE, Tolerance, difference
from judge.core.nested import leaves
from judge.core.problem import Problem
from judge.core.spec import Case, NotebookLimits
from judge.diagnosis import noise
from judge.engine.checking import Checker
from judge.engine.evaluation import Trial
from judge.engine.evaluator import Evaluator
from judge.engine.execution import IMPORT_SECONDS
from judge.errors import JudgeError
from judge.formats.package import Package
from judge.report import messages
from judge.sandbox import Sandbox
from judge.submission.solution import Solution

TIME_MARGIN = 3
_MEANT = "If that is the point of the case, add `meant: true`."
_NOISE = (
    "noise",
    "The answer changes when the last digits of the float inputs do, "
    f"so rounding noise decides it. {_MEANT}",
)
_FLOAT32 = (
    "float32",
    "This case leaves no room for the rounding of float32, so a right answer could fail. Use "
    f"smaller numbers, store more digits of the output, or lower `decimals`. {_MEANT}",
)
_SAME = Tolerance(NOISE, NOISE)
# A mutant that loops for ever need not sit out a limit that was set for slow, right solutions.
_MUTANT_TIME_FACTOR, _MIN_MUTANT_SECONDS = 20, 0.2


class Fault(Struct, frozen=True):
    case: int
    check: str
    message: str


def trials(
    sandbox: Sandbox, problem: Problem, cases: Sequence[Case], solution: Solution
) -> list[Trial]:
    return Evaluator(sandbox, problem.only(cases)).evaluate(solution).trials if cases else []


def failure_text(problem: Problem, trial: Trial) -> str:
    """Say why a case failed, or raise that if the fault is the judge's."""
    why = messages.in_full(problem, trial)
    if trial.judgement.verdict == "judge_error":
        raise JudgeError(why)
    return why


def stored_and_made(problem: Problem) -> tuple[list[int], list[int]]:
    """Return the positions of the cases of each origin."""
    made = [at for at, case in enumerate(problem.cases) if case.made]
    return [at for at, case in enumerate(problem.cases) if not case.made], made


def first_failures(sandbox: Sandbox, problem: Problem, wrong: list[Solution]) -> list[int | None]:
    """Give the position of the first case that each solution fails, or None if it passes all."""
    if not (wrong and problem.cases):
        return [None] * len(wrong)
    failures: list[int | None] = [None] * len(wrong)
    # Made cases are large, so they have a limit of their own, and only the survivors meet them.
    for positions in filter(None, stored_and_made(problem)):
        if alive := [index for index, failure in enumerate(failures) if failure is None]:
            evaluator = _impatient(sandbox, problem, positions)
            for index in alive:
                failure = evaluator.evaluate(wrong[index], positions, stop="failure").failure
                failures[index] = failure.position if failure else None
    return failures


def _impatient(sandbox: Sandbox, problem: Problem, positions: list[int]) -> Evaluator:
    reference = Package(problem).reference()
    timed = Evaluator(sandbox, problem, batched=False).evaluate(reference, positions)
    enough = _MUTANT_TIME_FACTOR * max(trial.outcome.seconds for trial in timed.trials)
    seconds = min(max(_MIN_MUTANT_SECONDS, enough), problem.limits.seconds)
    quick = replace(problem, limits=replace(problem.limits, seconds=seconds))
    if timed.loading and problem.kind == "variables":
        whole = max(IMPORT_SECONDS, _MUTANT_TIME_FACTOR * timed.loading.seconds)
        quick = replace(quick, notebook_limits=NotebookLimits(whole, whole))
    return Evaluator(sandbox, quick, batched=False)


def tie(stored: Any, value: Any, decimals: int) -> float | None:
    """Return a number of `value` that can round either way, where `stored` allows only one."""
    tolerance, unit = Tolerance.of(decimals), 10.0**-decimals
    if difference(stored, value, tolerance):
        return None
    for kept, number in zip(leaves(stored), leaves(value), strict=True):
        if type(number) is float and abs(number) < 1e15 and abs(number % unit - unit / 2) <= NOISE:
            below = number - number % unit
            if difference([kept, kept], [below, below + unit], tolerance):
                return number
    return None


class Inspection:
    """Runs every right solution on every case."""

    def __init__(self, sandbox: Sandbox, problem: Problem) -> None:
        self._sandbox, self._problem, self._cases = sandbox, problem, problem.cases
        self._evaluator = Evaluator(sandbox, problem, batched=False)
        self._package = Package(problem)
        self._solutions = self._package.right_solutions()
        self._runs = [self._evaluator.evaluate(solution).trials for solution in self._solutions]
        self.reference_trials = self._runs[0]

    def faults(self) -> list[Fault]:
        checks = self._failures, self._ties, self._not_finite, self._unsteady, self._slow
        return [fault for check in checks for fault in check()]

    def _failures(self) -> Iterator[Fault]:
        for solution, run in zip(self._solutions, self._runs, strict=True):
            check = "reference" if solution is self._solutions[0] else "accepted"
            for trial in (trial for trial in run if not trial.passed):
                why = failure_text(self._problem, trial)
                name = self._package.name_of(solution)
                own = [line for file, line, _ in trial.outcome.frames if file == solution.entry]
                place = f"{name}, line {own[-1]}" if own else name
                yield Fault(trial.position, check, f"{place} fails: {why}")
                if trial.outcome.at_import:
                    break

    def _ties(self) -> Iterator[Fault]:
        decimals = self._problem.decimals
        exact = unrounded(self._solutions[0], decimals)
        runs = self._runs + ([self._evaluator.evaluate(exact).trials] if exact else [])
        for index, case in enumerate(self._cases):
            if case.output is UNSET:
                continue
            values = [run[index].outcome.value for run in runs if not run[index].outcome.verdict]
            stored, *values = map(self._problem.comparable, [case.output, *values])
            if number := next(filter(None, (tie(stored, v, decimals) for v in values)), None):
                yield Fault(
                    index,
                    "tie",
                    f"{round(number, decimals + 1)} lies on a rounding tie, and is stored rounded, "
                    "so a right answer could fail. Store the full value.",
                )

    def _not_finite(self) -> Iterator[Fault]:
        for index, case in enumerate(self._cases):
            numbers = [
                leaf
                for leaf in leaves(self._problem.comparable(case.output))
                if type(leaf) is float
            ]
            if not case.meant and not all(map(math.isfinite, numbers)):
                yield Fault(index, "not-finite", f"The answer is not finite. {_MEANT}")

    def _unsteady(self) -> Iterator[Fault]:
        """Find answers that change from run to run, or with the last digits of the inputs."""
        # A notebook's tests may build on one another, so they keep their order.
        step = 1 if any(case.test_form for case in self._cases) else -1
        steady, order = [], range(len(self._cases))[::step]
        for again in self._evaluator.evaluate(self._solutions[0], order).trials:
            first = self._runs[0][again.position]
            if again.outcome.verdict != first.outcome.verdict or (
                first.judgement.verdict in ("accepted", "wrong_answer")
                and differ(first.outcome.value, again.outcome.value)
            ):
                cause = "The reference is not deterministic: a second run gave another answer."
                yield Fault(
                    first.position, "deterministic", f"{cause} Remove its state, or set `seed`."
                )
            elif first.passed and not first.case.meant:
                steady.append(first)
        yield from self._noisy(steady)

    def _noisy(self, steady: list[Trial]) -> Iterator[Fault]:
        problem, faults = self._problem, {}
        pairs = [(first, case) for first in steady for case in noise.nudged(problem, first.case)]
        nudged = trials(self._sandbox, problem, [case for _, case in pairs], self._solutions[0])
        with Checker(self._sandbox, problem) as checker:
            for (first, case), trial in zip(pairs, nudged, strict=True):
                if not noise.holds(problem, checker, case, first.outcome, trial.outcome):
                    faults[first.position] = _FLOAT32 if problem.is_float32 else _NOISE
        yield from (Fault(position, *fault) for position, fault in faults.items())

    def _slow(self) -> Iterator[Fault]:
        limit = self._problem.limits.seconds
        for index in range(len(self._cases)):
            times = [run[index].outcome.seconds if run[index].passed else 0 for run in self._runs]
            if (seconds := max(times)) * TIME_MARGIN > limit:
                name = self._package.name_of(self._solutions[times.index(seconds)])
                cause = f"The time limit of {limit:g} s is under {TIME_MARGIN} times"
                yield Fault(index, "time-limit", f"{cause} the {seconds:.2g} s that {name} needs.")


def differ(first: Any, second: Any) -> bool:
    return difference(first, second, _SAME) is not None and repr(first) != repr(second)
