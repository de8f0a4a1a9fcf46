"""Find the cases that rounding noise decides, by nudging the last digits of their inputs."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from judge.core.nested import SEQUENCES, leaves, mapped
from judge.core.problem import Problem
from judge.core.spec import Case
from judge.engine.checking import Checker
from judge.engine.outcome import Outcome

_NUDGES = ((0, 1), (0, -1), (1, 1), (1, -1))
_FLOAT64_STEP, _FLOAT32_STEP = 2.0**-52, 2.0**-24
# Another order of the same sums errs by about as much as a nudge does, so this is the margin.
_FLOAT32_MARGIN = 2


def plain_inputs(case: Case) -> dict[str, Any]:
    return {name: v.tolist() if hasattr(v, "tolist") else v for name, v in case.input.items()}


def holds(problem: Problem, checker: Checker, case: Case, first: Outcome, moved: Outcome) -> bool:
    """Say whether the reference, which gave `first`, still passes with `moved` after a nudge."""
    outcomes = [moved]
    if problem.is_float32 and not moved.verdict:
        outcomes.append(Outcome(value=_magnified(first.value, moved.value)))
    return all(checker.judge(case, outcome).verdict == "accepted" for outcome in outcomes)


def nudged(problem: Problem, case: Case) -> Iterator[Case]:
    """Equal floats move together, so that duplicates stay duplicates and symmetry is kept."""
    if case.made:  # Its data is large, and the other right solutions show any noise in it.
        return
    inputs = plain_inputs(case)
    if not problem.is_float32 and not any(type(leaf) is float and leaf for leaf in leaves(inputs)):
        return
    for pattern, sign in _NUDGES:
        moved = {}
        for name, value in inputs.items():
            step = _FLOAT32_STEP if problem.parameters.get(name) == "tensor" else _FLOAT64_STEP
            moved[name] = mapped(partial(_nudge, pattern, sign * step), value)
        yield replace(case, input=moved)


def _nudge(pattern: int, step: float, leaf: Any) -> Any:
    if type(leaf) is not float:
        return leaf
    return leaf * (1 + (-3, -2, -1, 1, 2, 3)[hash((abs(leaf), pattern)) % 6] * step)


def _magnified(first: Any, moved: Any) -> Any:
    """Move an answer further than a nudge did, and by at least the spacing of float32 there."""
    if type(first) is float is type(moved) and math.isfinite(first):
        error = max(abs(moved - first), abs(first) * _FLOAT32_STEP)
        return first + math.copysign(_FLOAT32_MARGIN * error, moved - first)
    if type(first) in SEQUENCES and type(moved) is type(first) and len(first) == len(moved):
        return list(map(_magnified, first, moved))
    if type(first) is dict is type(moved) and first.keys() == moved.keys():
        return {key: _magnified(first[key], moved[key]) for key in first}
    return moved
