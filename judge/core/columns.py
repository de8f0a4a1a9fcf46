"""The declared types of a table's columns: which cells they hold, and which dtypes keep them."""

import re
from contextlib import suppress
from datetime import UTC, datetime, time
from typing import Any

from judge.core.comparison import Difference
from judge.core.spec import Spec
from judge.guest.library_types import INDEX, Table, by_label

SQL_TYPES = dict.fromkeys(("int", "nullable int", "bool", "nullable bool"), "INTEGER")
SQL_TYPES |= {"float": "REAL"}
_YEARS = range(1678, 2262)  # Those that nanoseconds reach.
_DURATION = r"(-?(?:0|[1-9]\d{0,4})) days? \+?((?:[01]\d|2[0-3])(?::[0-5]\d){2}(?:\.\d{6})?)"
_WANTED = {
    "int": "integers of 64 bits",
    "float": "numbers",
    "bool": "true or false",
    "str": "text",
    "category": "text or integers",
    "date": "dates such as 2024-01-31",
    "datetime": "times such as 2024-01-31 09:30, with no zone",
    "utc datetime": "times such as 2024-01-31 09:30+01:00",
    "timedelta": "durations such as 0 days 01:30:00",
}
# Nothing is lost where whole numbers stand for floats, or categories for text.
_ALSO_KEPT_BY = {"float": "int", "str": "category", "date": "datetime"}


def plain_type(declared: Any) -> str:
    return declared.removeprefix("nullable ") if type(declared) is str else "category"


def sql_type(declared: Any) -> str:
    return SQL_TYPES.get(declared, "TEXT")


def as_returned(spec: Spec, value: Any) -> Any:
    """Give a reference's answer the form that it would have, had it been read from the file."""
    if type(value) is not Table:
        return value
    value = value if spec.row_rule == "by_index" else value._replace(rows=None)
    if spec.returns:
        with suppress(ValueError):  # `verify` says what is wrong with it.
            return typed(value, by_label(spec.returns), for_sql=bool(spec.query))
    return value


def typed(table: Table, types: dict[Any, Any], *, for_sql: bool = False) -> Table:
    """Write each cell as an answer of that type has it. Raise ValueError if one does not fit."""
    names = [name for name in types if name != INDEX]
    if table.columns.keys() != set(names):
        raise ValueError(f"its columns must be {', '.join(map(str, names))}")
    columns = {name: _cells(name, table.columns[name], types[name], for_sql) for name in names}
    rows = _cells(INDEX, table.labels, types[INDEX], for_sql) if INDEX in types else table.rows
    built = {name: sql_type(each) for name, each in types.items()} if for_sql else types
    return Table.of(columns, rows, table.is_series)._replace(types=built)


def _cells(name: Any, cells: list[Any], declared: Any, for_sql: bool) -> list[Any]:
    place = {INDEX: "its index", 0: "it"}.get(name) or f"its column `{name}`"
    if declared in ("int", "bool") and None in cells:
        raise ValueError(f"{place} has a missing value, which needs `nullable {declared}`")
    found = []
    for cell in cells:
        try:
            found.append(None if cell is None else _cell(cell, declared, for_sql))
        except (ValueError, TypeError, OverflowError):
            wanted = _WANTED[declared.removeprefix("nullable ")] if type(declared) is str else ""
            wanted = wanted or f"only {', '.join(declared)}"
            raise ValueError(f"{place} holds {wanted}, and not `{str(cell)[:40]}`") from None
    return found


def _cell(cell: Any, declared: Any, for_sql: bool) -> Any:
    match plain_type(declared), cell:
        case "bool", bool():
            return int(cell) if for_sql else cell
        case "bool", 0 | 1 if for_sql:
            return int(cell)
        case _, bool():
            pass
        case "int", int() | float() if cell == int(cell) and -(2**63) <= cell < 2**63:
            return int(cell)
        case "float", int() | float():
            return float(cell)
        case "str", str():
            return cell
        case "category", str() | int() if type(declared) is str or cell in declared:
            return cell
        case "timedelta", str() if span := re.fullmatch(_DURATION, cell):
            return f"{span[1]} days {'+' * span[1].startswith('-')}{span[2]}"
        case "date" | "datetime" | "utc datetime", str():
            return _moment(datetime.fromisoformat(cell), declared, for_sql)
    raise ValueError


def _moment(moment: datetime, declared: str, for_sql: bool) -> str:
    if declared == "utc datetime":
        moment = moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    elif moment.tzinfo or (declared == "date" and moment.time() != time()):
        raise ValueError
    if for_sql and declared != "date":  # As SQLite's own datetime() writes it.
        return moment.replace(tzinfo=None).isoformat(" ")
    if moment.year not in _YEARS and not for_sql:
        raise ValueError
    return moment.isoformat().removesuffix("T00:00:00")


def lost_type(types: dict[Any, Any], answer: Table) -> Difference | None:
    """Find a column with another type than is declared. One with no value has none to lose."""
    held, columns = answer.dtypes or {}, answer.columns | {INDEX: answer.labels}
    for name, declared in types.items():
        wanted = plain_type(declared)
        is_kept = held.get(name, wanted) in (wanted, _ALSO_KEPT_BY.get(wanted))
        if not is_kept and any(cell is not None for cell in columns.get(name, ())):
            return Difference("dtype", wanted, held[name], (name,))
    return None
