"""A case that is made from a seed, as Python that fetches its data, with a glimpse of each part."""

from typing import Any

from judge.core.comparison import Tolerance
from judge.core.nested import mapped
from judge.core.problem import Problem
from judge.core.spec import Case
from judge.guest.library_types import Table
from judge.report.display import Writer, brief, seeding_lines
from judge.text import counted

_GLIMPSE_ITEMS, _GLIMPSE_CHARACTERS, _COLUMNS_NAMED = 3, 70, 30


def made_call(problem: Problem, case: Case) -> list[str]:
    script = problem.script_of(case)
    call = (
        ["globals().update(inputs)", script.strip()]
        if script
        else [f"{problem.function}(**inputs)"]
    )
    return [*_fetching(problem, case), *seeding_lines(problem, case), *call]


def _fetching(problem: Problem, case: Case) -> list[str]:
    """A hidden case is shown only when revealed, and cannot be fetched."""
    settings = ", ".join(f"{name}={brief(value)}" for name, value in (case.made or {}).items())
    lines = [f"# Made with {settings}."]
    lines += [f"# {name}: {_described(value)}" for name, value in case.input.items()]
    for number, example in enumerate(problem.examples, 1):
        if example.made == case.made:
            return [*lines, f"inputs, output = judge.example({problem.id!r}, {number})"]
    return lines


def _described(value: Any) -> str:
    if type(value) is Table:
        rows = counted(len(value.labels), "row")
        if value.is_series:
            return f"a Series of {rows}, {_glimpse(value.columns[0])}"
        names = [*map(brief, list(value.columns)[:_COLUMNS_NAMED]), "..."][: len(value.columns)]
        return f"a DataFrame of {rows}, with the columns {', '.join(names)}"
    if hasattr(value, "dtype"):
        corner = value[(slice(_GLIMPSE_ITEMS + 1),) * value.ndim].tolist()
        return f"{value.dtype} of shape {value.shape}, {_glimpse(corner)}"
    if type(value) in (list, dict):
        return f"a {type(value).__name__} of {counted(len(value), 'item')}, {_glimpse(value)}"
    return _glimpse(value)


def _glimpse(value: Any) -> str:
    if type(value) is list:
        value = mapped(_short, value[: _GLIMPSE_ITEMS + 1])
    writer = Writer(Tolerance(0), is_expected=False)
    writer.window = _GLIMPSE_ITEMS
    text = writer.shown(value).text
    return text if len(text) <= _GLIMPSE_CHARACTERS else text[:_GLIMPSE_CHARACTERS] + " ..."


def _short(leaf: Any) -> Any:
    return float(f"{leaf:.4g}") if type(leaf) is float else leaf
