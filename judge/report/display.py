"""Values as short text that keeps, and marks, the digits that differ."""

import io
import math
import shlex
from itertools import islice, takewhile
from operator import eq
from typing import Any

from msgspec import UNSET

from judge.core.comparison import Tolerance, difference
from judge.core.nested import SEQUENCES, leaves
from judge.core.problem import Problem
from judge.core.result import Shown
from judge.core.spec import Case, Threshold
from judge.guest.library_types import ANY_IN_SQL, DTYPES, INDEX, LIBRARY_TYPES, Table
from judge.text import printable

_LEAVES, _CHARACTERS, _TEXT = 150, 200, 2000
_SQL_TYPES = ("INTEGER", "REAL", "TEXT", ANY_IN_SQL)
ALONE: Any = object()  # Stands for the other value, where there is none.


def brief(value: Any) -> str:
    return Writer(Tolerance(0), is_expected=False).shown(value).text


def call_text(problem: Problem, case: Case) -> str:
    """Write a case as Python that a learner can paste and run, or as a program's input."""
    if problem.suite:
        name = getattr(case, "test", case.label)
        return printable(f"pytest {shlex.quote(name)}" if name else "import the solution")
    if problem.kind == "program":
        return plain_text(case.stdin or "")
    if problem.kind == "variables" and not problem.script_of(case):
        return ", ".join(problem.variables_in(case))
    if case.made:
        from judge.report.made_cases import made_call  # No other run pays for this import.

        return printable("\n".join(made_call(problem, case)))
    if problem.query:
        from judge.report.tables import database_script  # Few runs pay for this import.

        return database_script(case)
    values = {name: brief(value) for name, value in case.input.items()}
    for name, kind in problem.library_types_in(case).items():
        if type(case.input[name]) is not Table:
            values[name] = f"{LIBRARY_TYPES[kind].constructor}({values[name]})"
        elif case.input[name].types:
            values[name] += _conversion(case.input[name])
    lines = []
    if any(type(leaf) is float and not math.isfinite(leaf) for leaf in leaves(case.input)):
        lines.append("from math import inf, nan")
    lines += seeding_lines(problem, case)
    if script := problem.script_of(case):
        lines += [*(f"{name} = {text}" for name, text in values.items()), script.strip()]
    else:
        lines.append(
            f"{problem.function}({', '.join(f'{n}={values[n]}' for n in problem.parameters)})"
        )
    return printable("\n".join(lines))


def seeding_lines(problem: Problem, case: Case) -> list[str]:
    seed = problem.seed_of(case)
    seeding = "torch.manual_seed" if problem.is_float32 else "np.random.seed"
    return [] if seed is None else [f"{seeding}({seed})  # and random.seed({seed})"]


def _conversion(table: Table) -> str:
    """Write the calls that give a table, built from plain cells, its declared types."""
    dtypes = {
        name: repr(DTYPES[each])
        if type(each) is str
        else f"pd.CategoricalDtype({list(each)}, ordered=True)"
        for name, each in (table.types or {}).items()
        if each != "str"
    }
    index = dtypes.pop(INDEX, "")
    listed = "{" + ", ".join(f"{name!r}: {dtype}" for name, dtype in dtypes.items()) + "}"
    text = f".astype({dtypes[0] if table.is_series else listed})" if dtypes else ""
    return text + (f".pipe(lambda t: t.set_axis(t.index.astype({index})))" if index else "")


def expected_text(problem: Problem, case: Case) -> str:
    if problem.suite:
        return ""
    if case.raises:
        return f"raises {case.raises}"
    if threshold := problem.threshold_of(case):
        return measured_text(problem, bounds_text(threshold))
    if case.doctest:
        from judge.core.doctests import examples_in

        wanted = "".join(each.exc_msg or each.want for each in examples_in(case.doctest))
        return plain_text(wanted) or "no output"
    if case.test_form:
        return "no exception"
    if case.is_unmade and case.output is UNSET:
        return "the `output` that is made with it"
    if problem.is_blank(case):
        return "any value"
    return plain_text(case.output) if problem.kind == "program" else brief(case.output)


def bounds_text(threshold: Threshold) -> str:
    bounds = zip(("at least", "at most"), threshold, strict=True)
    return " and ".join(f"{word} {bound:.12g}" for word, bound in bounds if math.isfinite(bound))


def measured_text(problem: Problem, amount: str) -> str:
    return printable(f"{problem.measure} of {amount}") if problem.measure else amount


def figure_text(problem: Problem, case: Case, figure: float) -> str:
    """Give five digits, unless those would put the figure on the other side of its threshold."""
    if isinstance(figure, int):  # A count is exact, and may be beyond the range of a float.
        return measured_text(problem, brief(figure))
    low, high = problem.threshold_of(case) or (-math.inf, math.inf)
    short = float(f"{figure:.5g}") or 0.0
    is_faithful = (low <= short <= high) == (low <= figure <= high)
    return measured_text(problem, f"{short:g}" if is_faithful else brief(figure))


def plain_text(text: str) -> str:
    return printable(text[:_TEXT].rstrip() + (" ..." if len(text) > _TEXT else ""))


def side_by_side(expected: Any, actual: Any, tolerance: Tolerance) -> tuple[Shown, Shown]:
    return (
        Writer(tolerance, is_expected=True).shown(expected, actual),
        Writer(tolerance, is_expected=False).shown(actual, expected),
    )


def is_from_sql(table: Table) -> bool:
    return any(each in _SQL_TYPES for each in (table.types or table.dtypes or {}).values())


class Writer:
    """Writes one value on one line: `window` items of each list, and `room` items in all."""

    window, room = 20, _LEAVES

    def __init__(self, tolerance: Tolerance, is_expected: bool) -> None:
        self._tolerance, self._is_expected = tolerance, is_expected
        self._text, self._column = io.StringIO(), 0
        self._marks: list[tuple[int, int]] = []

    def shown(self, value: Any, other: Any = ALONE, lead: str = "") -> Shown:
        self._add(lead)
        self._write(value, other)
        return Shown(self._text.getvalue(), tuple(self._marks))

    def _add(self, text: str) -> None:
        self._text.write(text)
        _, new_line, rest = text.rpartition("\n")
        self._column = len(rest) + (0 if new_line else self._column)

    def _write(self, value: Any, other: Any) -> None:
        self.room -= 1
        found = None
        if other is not ALONE:
            pair = (value, other) if self._is_expected else (other, value)
            found = difference(*pair, self._tolerance)
        if hasattr(value, "tolist"):
            value = value[: self.window + 1].tolist() if value.ndim else value.tolist()
        if type(value) in (set, frozenset) and value:
            self._add("{" + brief(list(islice(value, self.window + 1)))[1:-1] + "}")
        elif type(value) is Table:
            self._write_table(value, other, found.path if found else ())
        elif type(value) in (*SEQUENCES, dict):
            inside = found is not None and bool(found.path)
            self._write_items(value, other if inside else ALONE, found.path if found else ())
        else:
            self._write_leaf(self._literal(value), self._literal(other) if found else None)

    def _write_table(self, table: Table, other: Any, path: tuple[Any, ...]) -> None:
        def content(each: Table) -> Any:
            return each.columns[0] if each.is_series else each.columns

        if is_from_sql(table):
            self._write(table.columns, other.columns if path else ALONE)
            return
        self._add(LIBRARY_TYPES[table.kind].constructor + "(")
        self._write(content(table), content(other) if path else ALONE)
        self._add(")" if table.rows is None else f", index={brief(table.rows)})")

    def _write_items(
        self, value: Any, other: Any, path: tuple[Any, ...], comma: str = ", "
    ) -> None:
        is_dict = type(value) is dict
        keys: Any = list(value) if is_dict else range(len(value))
        focus = keys.index(path[0]) if path else 0
        first = 0 if focus < self.window and self.room > _LEAVES // 2 else max(0, focus - 1)
        brackets = "{}" if is_dict else "[]" if type(value) is list else "()"
        self._add(brackets[0] + ("..., " if first else ""))
        for at in range(first, len(keys)):
            self._add(comma if at > first else "")
            if at >= first + self.window or (self.room <= 0 and (at > focus or not path)):
                self._add("...")
                break
            if is_dict:
                self._add(brief(keys[at]) + ": ")
            self._write(value[keys[at]], ALONE if other is ALONE else other[keys[at]])
        self._add(("," if brackets == "()" and len(keys) == 1 else "") + brackets[1])

    def _write_leaf(self, text: str, other: str | None) -> None:
        same = sum(takewhile(bool, map(eq, text, other or "")))
        if len(text) > _CHARACTERS:
            start = max(0, same - _CHARACTERS // 2)
            end, lead = start + _CHARACTERS, "..." if start else ""
            text = lead + text[start:end] + ("..." if end < len(text) else "")
            same += len(lead) - start
        if other is not None and same < len(text):
            self._marks.append((self._text.tell() + same, self._text.tell() + len(text)))
        self._add(text)

    def _literal(self, value: Any) -> str:
        if type(value) in (*SEQUENCES, dict, set, frozenset, Table) and value:
            return ""
        if type(value) is int and value.bit_length() > 2000:  # Printing one takes quadratic time.
            return f"<integer of {value.bit_length():,} bits, ending {abs(value) % 10**12:012}>"
        return printable(repr(value))
