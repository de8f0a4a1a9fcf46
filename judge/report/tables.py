"""Tables in words: their declared columns, a case's grids, and how an answer's rows differ."""

from typing import Any

from judge.core.columns import sql_type
from judge.core.comparison import Difference, Tolerance, difference
from judge.core.problem import Problem
from judge.core.rows import lined_up, rows_of, unpaired
from judge.core.spec import Case
from judge.guest.library_types import DTYPES, INDEX, Table, by_label
from judge.guest.sql import creation, quoted
from judge.report.display import brief
from judge.report.layout import compact, whole
from judge.text import printable

_MOST_ROWS = 60
_RESULTS = {"int": "integers", "float": "numbers", "bool": "booleans", "str": "text"}
_RESULTS |= {"category": "categorical", "timedelta": "timedelta64"}
_RESULTS |= {"date": "datetime64", "datetime": "datetime64", "utc datetime": "datetime64 in UTC"}
_RESULTS |= {"nullable int": "nullable integers", "nullable bool": "nullable booleans"}
_FORMS_IN_SQL = {"date": " as `YYYY-MM-DD`", "bool": ", 0 or 1", "nullable bool": ", 0 or 1"}
_FORMS_IN_SQL |= dict.fromkeys(("datetime", "utc datetime"), " as `YYYY-MM-DD HH:MM:SS`")
_ROW_RULES = {
    "in_order": "The rows must be in the order stated.",
    "any_order": "The rows may be in any order.",
}
_CAUSES = {
    ("int", "float"): "A missing value turns integers into floats, even once it is filled.",
    ("bool", "object"): "A missing value turns booleans into objects, even once it is filled.",
    ("datetime", "str"): "Keep times as times, and do not format them.",
    ("date", "str"): "Keep dates as datetime64, and do not format them.",
    ("date", "object"): "`.dt.date` gives Python objects, where `.dt.normalize()` keeps the type.",
}


def declarations(problem: Problem) -> list[str]:
    """State the tables that a solution is given, and the one that it must give."""
    lines = []
    if problem.query:
        lines.append(f"Set `{problem.query}` to one SELECT statement, as a string. SQLite runs it.")
        lines += [
            f"The query can use `:{name}`, whose type is {sql_type(kind)}."
            for name, kind in problem.parameters.items()
            if kind != "table"
        ]
    for name, types in problem.columns.items():
        lines.append(f"`{name}` has {_listed(types, _in_sql if problem.query else _in_pandas)}.")
    if problem.returns:
        describe = _in_sql if problem.query else lambda each: _RESULTS.get(each, "categorical")
        lines.append(f"The answer has {_listed(problem.returns, describe)}.")
    if rule := _ROW_RULES.get(problem.row_rule):
        lines.append(rule + ("" if problem.query else " The index is not compared."))
    return lines


def _listed(types: dict[Any, Any], describe: Any) -> str:
    types = by_label(types)
    columns = [f"`{name}` ({describe(each)})" for name, each in types.items() if name != INDEX]
    parts = [
        f"values ({describe(types[0])})" if 0 in types else f"the columns {', '.join(columns)}"
    ]
    return " and ".join(
        parts + ([f"an index ({describe(types[INDEX])})"] if INDEX in types else [])
    )


def _in_sql(declared: Any) -> str:
    return sql_type(declared) + _FORMS_IN_SQL.get(declared, "")


def _in_pandas(declared: Any) -> str:
    if type(declared) is tuple:
        return f"category, ordered as {', '.join(declared)}"
    return DTYPES.get(declared, "text") + (", at midnight" if declared == "date" else "")


def input_grids(case: Case) -> str:
    """Write each input on lines of its own, with a table as a grid under its name."""
    parts = []
    for name, value in case.input.items():
        is_table = type(value) is Table
        parts.append(f"{name}:\n{grid(value)}" if is_table else f"{name} = {brief(value)}")
    return printable("\n".join(parts))


def grid(value: Any, decimals: int = 12) -> str:
    is_short = type(value) is Table and len(value.labels) <= _MOST_ROWS
    shown = whole(value, decimals=decimals) if is_short else None
    return (shown or compact(value, decimals=decimals, is_expected=True)).text


def database_script(case: Case) -> str:
    """Write a case for the sqlite3 shell."""
    lines = []
    for name, value in case.input.items():
        if type(value) is not Table:
            lines.append(f".parameter set :{name} {quoted(_in_a_script(value))}")
            continue
        lines.append(creation(name, value.types or {}))
        rows = [f"({', '.join(map(_in_a_script, row))})" for row in rows_of(value)[:_MOST_ROWS]]
        lines += [f"INSERT INTO {quoted(name)} VALUES {', '.join(rows)};"] if rows else []
        lines += ["-- The other rows are left out."] if len(value.labels) > _MOST_ROWS else []
    return printable("\n".join(lines))


def _in_a_script(cell: Any) -> str:
    if type(cell) is str:
        return "'{}'".format(cell.replace("'", "''"))
    return "NULL" if cell is None else brief(cell)


def lost_type_text(found: Difference, *, is_shown: bool) -> str:
    """The guest names the type that it found, so a hidden case leaves that out."""
    place = {INDEX: "The index", 0: "The Series"}.get(found.path[0])
    wanted = f"{place or f'The column {brief(found.path[0])}'} must keep its type"
    wanted += f" ({_RESULTS[found.expected]})"
    if not is_shown:
        return f"{wanted}."
    got = "floats" if found.actual == "float" else _RESULTS.get(found.actual, found.actual[:40])
    return f"{wanted}, but it holds {got}. {_CAUSES.get((found.expected, found.actual), '')}"


def rows_text(problem: Problem, expected: Any, actual: Any, *, is_shown: bool) -> str:
    """Say what is wrong with the rows as a whole. A hidden case gets fixed words."""
    if {type(expected), type(actual)} != {
        Table
    } or expected.columns.keys() != actual.columns.keys():
        return ""
    wanted, got = rows_of(expected), rows_of(actual, expected.columns)
    tolerance = Tolerance.of(problem.decimals)
    if len(wanted) == len(got):
        if problem.row_rule == "any_order" or not difference(wanted, got, tolerance):
            return ""
        best = rows_of(lined_up(expected, actual, problem.decimals), expected.columns)
        is_shuffled = len(expected.columns) > 1 and not difference(wanted, best, tolerance)
        return "The rows are right, but in the wrong order." if is_shuffled else ""
    if not is_shown:
        return f"It has too {'few' if len(got) < len(wanted) else 'many'} rows."
    more, fewer, fault = (
        (wanted, got, "missing") if len(got) < len(wanted) else (got, wanted, "extra")
    )
    odd = unpaired(more, fewer, tolerance)
    return (
        f"The row {brief(more[odd[0]])} is {fault}." if len(odd) == len(more) - len(fewer) else ""
    )
