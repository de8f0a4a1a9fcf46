"""A problem with the data of its cases in place, for those who look at more than a verdict."""

from contextlib import suppress
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from judge.core.problem import Problem
from judge.errors import InputError, JudgeError
from judge.guest.codec import decode, encode
from judge.guest.library_types import LIBRARY_TYPES, built
from judge.sandbox import Sandbox
from judge.text import counted


def with_data(sandbox: Sandbox, problem: Problem, *, blanks: bool = False) -> Problem:
    """Make each case that comes from a seed. `blanks` allows cases with no output yet."""
    if not any(case.is_unmade for case in problem.cases):
        return problem
    from judge.engine.case_maker import Maker  # It imports NumPy.

    maker, count = Maker(sandbox, problem), len(problem.examples)
    cases = tuple(maker.made(case, blanks=blanks) for case in problem.cases)
    return replace(problem, examples=cases[:count], hidden=cases[count:])


def stored_part(problem: Problem) -> Problem:
    """Return a problem without the cases that come from a seed."""
    examples, hidden = (
        (c for c in each if not c.made) for each in (problem.examples, problem.hidden)
    )
    return replace(problem, examples=tuple(examples), hidden=tuple(hidden))


def to_show(sandbox: Sandbox, problem: Problem) -> Problem:
    """Make the examples if that can be done. A statement is worth reading even if it cannot."""
    if any(case.is_unmade for case in problem.examples):
        with suppress(InputError, JudgeError):
            examples = with_data(sandbox, problem.only(problem.examples)).examples
            return replace(problem, examples=examples)
    return problem


def example_of(sandbox: Sandbox, problem: Problem, number: int) -> tuple[dict[str, Any], Any]:
    """Return a copy of an example's inputs, as a solution gets them, and of its output."""
    if type(number) is not int or not 1 <= number <= len(problem.examples):
        count = counted(len(problem.examples), "example")
        raise InputError(f"`{problem.id}` has {count}, and none with the number {number!r}.")
    (case,) = with_data(sandbox, problem.only([problem.examples[number - 1]])).cases
    pair = case.input, None if case.output is UNSET else case.output
    try:
        given, output = decode(encode(pair), native=True, room=1 << 62)
        kinds = problem.library_types_in(case)
        return given | {name: built(kind, given[name]) for name, kind in kinds.items()}, output
    except ImportError as error:
        name = (
            error.name if error.name in {kind.library for kind in LIBRARY_TYPES.values()} else "it"
        )
        raise InputError(f"{error}. This example needs it: pip install {name}") from None
