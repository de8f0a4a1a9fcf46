"""Check that a seed always gives the same data, and choose new seeds for a private copy."""

import os
from collections.abc import Collection

from msgspec import UNSET
from msgspec.structs import replace

from judge.authoring.cases.drawing import answers
from judge.authoring.cases.soundness import Inspection
from judge.core.problem import Problem
from judge.core.spec import Case
from judge.diagnosis.generation import answered
from judge.engine.made_cases import with_data
from judge.errors import InputError
from judge.guest.codec import encode
from judge.sandbox import Sandbox

_ATTEMPTS = 5
_EASILY_SEARCHED = 100_000


def unsteady_making(sandbox: Sandbox, problem: Problem) -> str:
    """Make the first such case twice, and say so if the two differ."""
    for case in [case for case in problem.cases if case.made][:1]:
        from judge.engine.case_maker import Maker  # It imports NumPy.

        given, output = Maker(sandbox, problem).fresh(case)
        pairs = [(given, case.input), *([] if output is UNSET else [(output, case.output)])]
        if any(encode(again) != encode(first) for again, first in pairs):
            return "`make` gave other data for the same seed. Take all randomness from `rng`."
    return ""


def guessable_seeds(problem: Problem) -> list[int]:
    """List the hidden cases whose held-out answers a solution could make for itself."""
    is_handed_out = any(case.made for case in problem.examples)
    return [
        number
        for number, case in enumerate(problem.hidden if is_handed_out else (), 1)
        if case.made and case.made["seed"] < _EASILY_SEARCHED and problem.threshold_of(case)
    ]


def with_fresh_seeds(sandbox: Sandbox, problem: Problem, indices: Collection[int]) -> Problem:
    """Give these hidden cases seeds that nobody knows, on which each right solution passes."""
    hidden = (
        _reseeded(sandbox, problem, case) if index in indices else case
        for index, case in enumerate(problem.hidden)
    )
    return replace(problem, hidden=tuple(hidden))


def _reseeded(sandbox: Sandbox, problem: Problem, old: Case) -> Case:
    cause = "The reference fails."
    for _ in range(_ATTEMPTS):
        seed = {"seed": int.from_bytes(os.urandom(16))}  # Too many to search for the labels.
        written = replace(old, made=(old.made or {}) | seed, output=UNSET)
        (case,) = with_data(sandbox, problem.only([written]), blanks=True).cases
        if problem.is_blank(case):
            (trial,) = answers(sandbox, problem, [case])
            if not (filled := answered(problem, case, trial.outcome)):
                continue
            case, written = filled, replace(filled, input={})
        if not (faults := Inspection(sandbox, problem.only([case])).faults()):
            return written
        cause = faults[0].message
    name = f"`{old.label}`" if old.label else "a hidden case"
    raise InputError(f"{problem.path}: {_ATTEMPTS} new seeds for {name} were all unsound. {cause}")
