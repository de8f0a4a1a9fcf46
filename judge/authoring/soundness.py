"""What can be wrong with a single case. `verify` reports it, and `fill` redraws for it."""

import math
import os
from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from judge.authoring.mutation import unrounded
from judge.compare import Tolerance, difference
from judge.compare.rule import NOISE
from judge.engine import messages
from judge.engine.execution import request
from judge.engine.grader import Grader, Trial
from judge.engine.solution import Solution, read_folder
from judge.errors import JudgeError
from judge.model import Case, Problem
from judge.nested import leaves, mapped

TIME_MARGIN = 3
_MEANT = "If that is the point of the case, add `meant: true`."
_NUDGES = ((0, 1), (0, -1), (1, 1), (1, -1))
_SAME = Tolerance(NOISE, NOISE)


class Fault(Struct, frozen=True):
    case: int
    check: str
    message: str


def right_solutions(grader: Grader) -> list[Solution]:
    return [grader.reference(), *read_folder(os.path.join(grader.problem.solutions, "accepted"))]


def label(problem: Problem, solution: Solution) -> str:
    return os.path.relpath(solution.name, problem.solutions).replace(os.sep, "/")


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

    def __init__(self, grader: Grader) -> None:
        self._grader, self._problem, self._cases = grader, grader.problem, grader.cases
        self._solutions = right_solutions(grader)
        self._runs = [self._run(solution) for solution in self._solutions]
        self.slowest = max(outcome.seconds for outcome, _ in self._runs[0])

    def _run(self, solution: Solution) -> list[Trial]:
        return list(self._grader.trials(solution, range(len(self._cases))))

    def faults(self) -> list[Fault]:
        return [
            *self._failures(),
            *self._ties(),
            *self._not_finite(),
            *self._unsteady(),
            *self._slow(),
        ]

    def _failures(self) -> Iterator[Fault]:
        for solution, trials in zip(self._solutions, self._runs, strict=True):
            check = "reference" if solution is self._solutions[0] else "accepted"
            for index, (outcome, mark) in enumerate(trials):
                if mark.verdict == "accepted":
                    continue
                why = messages.in_full(self._cases[index], outcome, mark)
                if mark.verdict == "judge_error":
                    raise JudgeError(why)
                line = f", line {outcome.frames[-1][1]}" if outcome.frames else ""
                yield Fault(index, check, f"{label(self._problem, solution)}{line} fails: {why}")
                if outcome.at_import:
                    break

    def _ties(self) -> Iterator[Fault]:
        decimals = self._problem.decimals
        exact = unrounded(self._solutions[0], decimals)
        runs = self._runs + ([self._run(exact)] if exact else [])
        for index, case in enumerate(self._cases):
            values = [trials[index][0].value for trials in runs if not trials[index][0].verdict]
            ties = [tie(case.output, value, decimals) for value in values if not case.raises]
            if number := next(filter(None, ties), None):
                full = round(number, decimals + 1)
                yield Fault(
                    index,
                    "tie",
                    f"{full} lies on a rounding tie, and is stored rounded, "
                    "so a right answer could fail. Store the full value.",
                )

    def _not_finite(self) -> Iterator[Fault]:
        for index, case in enumerate(self._cases):
            numbers = [leaf for leaf in leaves(case.output) if type(leaf) is float]
            if not case.meant and not all(map(math.isfinite, numbers)):
                yield Fault(index, "not-finite", f"The answer is not finite. {_MEANT}")

    def _unsteady(self) -> Iterator[Fault]:
        """Find answers that change from run to run, or with the last digits of the inputs."""
        reference, steady = self._solutions[0], []
        backwards = range(len(self._cases))[::-1]
        for index, (again, _) in zip(
            backwards, self._grader.trials(reference, backwards), strict=True
        ):
            first, mark = self._runs[0][index]
            if again.verdict != first.verdict or (
                mark.verdict in ("accepted", "wrong_answer") and differ(first.value, again.value)
            ):
                cause = "The reference is not deterministic: a second run gave another answer."
                yield Fault(index, "deterministic", f"{cause} Remove its state, or set `seed`.")
            elif mark.verdict == "accepted" and not self._cases[index].meant:
                steady.append(index)
        with self._grader.execution(reference) as execution:
            for index in steady:
                case = self._cases[index]
                for nudged in _nudged(case):
                    outcome = execution.run(request(self._problem, nudged))
                    if self._grader.marker.mark(nudged, outcome).verdict != "accepted":
                        cause = "The answer changes when the last digits of the float inputs do"
                        yield Fault(
                            index, "noise", f"{cause}, so rounding noise decides it. {_MEANT}"
                        )
                        break

    def _slow(self) -> Iterator[Fault]:
        limit = self._problem.limits.seconds
        for index in range(len(self._cases)):
            times = [t[index][0].seconds * (t[index][1].verdict == "accepted") for t in self._runs]
            if (seconds := max(times)) * TIME_MARGIN > limit:
                name = label(self._problem, self._solutions[times.index(seconds)])
                cause = f"The time limit of {limit:g} s is under {TIME_MARGIN} times"
                yield Fault(index, "time-limit", f"{cause} the {seconds:.2g} s that {name} needs.")


def differ(first: Any, second: Any) -> bool:
    return difference(first, second, _SAME) is not None and repr(first) != repr(second)


def _nudged(case: Case) -> Iterator[Case]:
    """Equal floats move together, so that duplicates stay duplicates and symmetry is kept."""
    inputs = {name: v.tolist() if hasattr(v, "tolist") else v for name, v in case.input.items()}
    if not any(type(leaf) is float and leaf for leaf in leaves(inputs)):
        return
    for pattern, sign in _NUDGES:

        def nudge(leaf: Any, pattern: int = pattern, sign: int = sign) -> Any:
            if type(leaf) is not float:
                return leaf
            steps = (-3, -2, -1, 1, 2, 3)[hash((abs(leaf), pattern)) % 6]
            return leaf * (1 + sign * steps * 2.0**-52)

        yield replace(case, input=mapped(nudge, inputs))
