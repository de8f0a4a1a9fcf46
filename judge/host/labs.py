"""Problems that rank by a figure, and their cases that wait for the end."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from judge.core.problem import Problem


class Lab(Struct, frozen=True):
    """A problem with thresholds. `better` is empty unless they all point the same way."""

    measure: str
    better: Literal["higher", "lower", ""]
    sealed: int

    @property
    def sign(self) -> int:
        """Multiplied by this, the best figure is the least."""
        return {"higher": -1, "lower": 1, "": 0}[self.better]


def _sealed(problem: Problem) -> list[int]:
    return [at for at, case in enumerate(problem.hidden) if problem.threshold_of(case)][1::2]


def unsealed(problem: Problem) -> Problem:
    """Leave out every second hidden case that has a threshold, so that nobody can fit to it."""
    left_out = set(_sealed(problem))
    hidden = (case for at, case in enumerate(problem.hidden) if at not in left_out)
    return replace(problem, hidden=tuple(hidden))


def sealed(problem: Problem) -> Problem:
    return replace(
        problem, examples=(), hidden=tuple(problem.hidden[at] for at in _sealed(problem))
    )


def lab_of(problem: Problem) -> Lab | None:
    if not (bounds := list(filter(None, map(problem.threshold_of, problem.cases)))):
        return None
    better: Literal["higher", "lower", ""] = ""
    if all(each.at_most == float("inf") for each in bounds):
        better = "higher"
    elif all(each.at_least == float("-inf") for each in bounds):
        better = "lower"
    return Lab(problem.measure, better, len(_sealed(problem)))
