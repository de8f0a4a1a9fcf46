"""An input of the learner's own: Python for each parameter, run confined as a solution is."""

import ast
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from judge.core.nested import leaves, mapped, shape
from judge.core.problem import Problem
from judge.core.result import Inspected
from judge.core.spec import Case
from judge.engine.outcome import Outcome
from judge.errors import InputError
from judge.formats.loader import read_input
from judge.formats.package import Package
from judge.formats.tree import SpecError, parse
from judge.formats.values import marked
from judge.formats.writer import UnwritableError, flow
from judge.grader import Grader
from judge.guest.library_types import Table
from judge.report.messages import raised
from judge.sandbox import Sandbox
from judge.submission.solution import Solution

MAX_CHARACTERS = MAX_ENTRIES = 200_000
_MAX_BITS = 10_000
# A script may use `np`, `pd` and `torch` anyway. The last three are for what is pasted from JSON.
_PRELUDE = (
    "import math, random\nfrom math import inf, nan, pi\nnull, true, false = None, True, False\n"
)


def can_compare(problem: Problem) -> bool:
    is_exact = any(not (case.made or problem.threshold_of(case)) for case in problem.examples[:1])
    return is_exact and not problem.suite and Package(problem).has_reference


def fields(problem: Problem) -> dict[str, str]:
    """Return the first example as a learner would type it."""
    first = problem.examples[0]
    if problem.kind == "program":
        return {"stdin": first.stdin or ""}
    return {name: literal(value) for name, value in first.input.items()}


def literal(value: Any) -> str:
    """Write an input as Python that gives it back, once `inf` and `nan` have their meaning."""
    if type(value) is Table:
        return literal(marked(value) if value.is_series or value.rows else value.columns)
    if type(value) is dict:
        return "{" + ", ".join(f"{key!r}: {literal(item)}" for key, item in value.items()) + "}"
    if type(value) is list:
        return f"[{', '.join(map(literal, value))}]"
    if type(value) is int and value.bit_length() > _MAX_BITS:
        return hex(value)  # Python refuses to print so many decimal digits.
    return literal(value.tolist()) if hasattr(value, "tolist") else repr(value)


def read_case(sandbox: Sandbox, problem: Problem, texts: dict[str, str]) -> Case:
    """Return the first example with these texts in place of its `fields`, and with no output."""
    given = fields(problem)
    if texts.keys() != given.keys():
        raise InputError(f"Give a value for each of: {', '.join(given)}.")
    case = replace(problem.examples[0], output=UNSET, raises=None, label="", weight=1.0)
    if problem.kind == "program":
        return replace(case, stdin=texts["stdin"].removesuffix("\n") + "\n")
    # Each has a seed of its own, or `torch.randn(3)` would give the same for a query and a key.
    scripts = {
        name: Case(script=_script(problem, name, text), seed=seed)
        for seed, (name, text) in enumerate(sorted(texts.items()))
        if text != given[name]
    }
    outcomes = _run(sandbox, list(scripts.values())) if scripts else []
    typed = {
        name: _value(problem, name, each) for name, each in zip(scripts, outcomes, strict=True)
    }
    return replace(case, input=case.input | typed)


def _run(sandbox: Sandbox, scripts: list[Case]) -> list[Outcome]:
    problem = Problem.unwritten(kind="script", examples=tuple(scripts))
    trials = Grader(sandbox, problem, []).evaluator.evaluate(Solution("")).trials
    return [trial.outcome for trial in trials]


def _script(problem: Problem, name: str, text: str) -> str:
    """The value is that of the last line, which may also assign it to the parameter's name."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"`{name}` is too large to try here.")
    try:
        statements = ast.parse(code := text.strip()).body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        cause = getattr(error, "msg", None) or "it is nested too deeply"
        raise _refusal(problem, name, f"is not Python: {cause}") from None
    match statements[-1:]:
        case [ast.Expr()]:
            return _PRELUDE + code
        case [ast.Assign([ast.Name(target)])] if target.lower() == name.lower():
            return f"{_PRELUDE}{code}\n{target}"
    raise _refusal(problem, name, "does not end in its value" if statements else "is empty")


def _value(problem: Problem, name: str, outcome: Outcome) -> Any:
    size = sum(len(leaf) if type(leaf) is str else 1 for leaf in leaves(outcome.value))
    if size > MAX_ENTRIES or outcome.verdict in ("memory_limit", "output_limit"):
        raise InputError(f"`{name}` is too large to try here.")
    if outcome.verdict == "time_limit":
        raise InputError(f"`{name}` takes too long to work out.")
    if outcome.verdict:
        cause = raised(outcome) if outcome.classes else outcome.text.partition(": ")[2]
        raise _refusal(problem, name, f"has no value: {(cause or outcome.text).rstrip('.')}")
    if problem.parameters.get(name) == "str" and type(outcome.value) is not str:
        raise _refusal(problem, name, "is not text")
    try:
        value = read_input(problem, name, parse(flow(outcome.value).encode()))
    except SpecError as error:
        raise InputError(str(error)) from None
    except UnwritableError:
        raise _refusal(problem, name, "is not made of numbers, text, lists and dicts") from None
    return mapped(_as_float, value) if _takes_floats(problem, name) else value


def _takes_floats(problem: Problem, name: str) -> bool:
    """`[[1, 2]]` is no array of integers where every case of the problem has one of floats."""

    def has_floats(value: Any) -> bool:
        is_array = hasattr(value, "dtype")
        return value.dtype.kind == "f" if is_array else float in map(type, leaves(value))

    given = [value for case in problem.cases if (value := case.input.get(name)) is not None]
    is_array = problem.parameters.get(name) in ("ndarray", "tensor")
    return is_array and bool(given) and all(map(has_floats, given))


def _as_float(leaf: Any) -> Any:
    return float(leaf) if type(leaf) is int and leaf.bit_length() < 1024 else leaf


def _refusal(problem: Problem, name: str, fault: str) -> InputError:
    like = literal(problem.examples[0].input[name])
    if len(like) >= 80:
        like = "'text'" if problem.parameters.get(name) == "str" else "[[1, 2], [3, 4]]"
    return InputError(f"`{name}` {fault}. Type one such as `{like}`.")


def compare(grader: Grader, solution: Solution, texts: dict[str, str]) -> Inspected:
    """Run a solution on this input, and hold it to what the reference makes of it."""
    case = read_case(grader.evaluator.sandbox, grader.problem, texts)
    try:
        return grader.inspect_case(solution, case)
    except InputError as error:
        raise InputError(f"{error} {_other_shapes(grader.problem, case)}".rstrip()) from None


def _other_shapes(problem: Problem, case: Case) -> str:
    """Say which arrays have another shape than in the first example, as that may be the cause."""
    sentences = []
    for name, value in case.input.items():
        ours, theirs = map(_shape, (value, problem.examples[0].input[name]))
        if ours and theirs and ours != theirs:
            sentences.append(f"`{name}` has shape {ours}, where example 1 has {theirs}.")
    return " ".join(sentences)


def _shape(value: Any) -> tuple[int, ...] | None:
    return getattr(value, "shape", None) or shape(value)
