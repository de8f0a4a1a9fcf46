"""Tables whose columns have declared types, and the keys that declare them."""

import copy
from typing import Any

from judge.core.columns import typed
from judge.core.spec import Spec
from judge.formats.tree import Node, SpecError
from judge.formats.values import DATAFRAME, ArrayFiles, as_table, read_value
from judge.guest.library_types import ANY_IN_SQL, INDEX, SERIES, Table, by_label
from judge.text import nearest

_TABLES, _SCALARS = ("dataframe", "series", "table"), ("int", "float", "bool", "str")
_NOT_WITH_A_QUERY = ("function", "variables", "place", "tests", "also", "forbid", "loops")
_READ_AS_VALUES = ("int", "nullable int", "float", "bool", "nullable bool", "category")


def check_tables(spec: Spec, lines: dict[str, int]) -> None:
    for name, types in spec.columns.items():
        if (kind := spec.parameters.get(name)) not in _TABLES:
            advice = "" if kind else nearest(name, spec.parameters)
            raise SpecError(lines["columns"], f"`{name}` is no table in `parameters`.{advice}")
        _check_types(name, types, kind == "series", lines["columns"])
    if spec.returns:
        _check_types("returns", spec.returns, SERIES in spec.returns, lines["returns"])
    if INDEX in spec.returns and spec.row_rule != "by_index":
        raise SpecError(lines["returns"], f"`{INDEX}` is compared only with `rows: by_index`.")
    if spec.query:
        _check_query(spec, lines)
    elif "table" in spec.parameters.values():
        raise SpecError(lines["parameters"], "A `table` is for a `query`. Write `dataframe`.")


def _check_types(name: str, types: dict[str, Any], is_series: bool, line: int) -> None:
    names = types.keys() - {INDEX}
    if not names or (names != {SERIES} if is_series else SERIES in names):
        like = f"{{{SERIES}: float}}" if is_series else "{day: date, sales: float}"
        raise SpecError(line, f"Write the types of `{name}` as in {like}.")
    if any(type(each) is tuple and not 0 < len(set(each)) == len(each) for each in types.values()):
        raise SpecError(line, f"A list of categories in `{name}` is empty, or repeats one.")


def _check_query(spec: Spec, lines: dict[str, int]) -> None:
    for key in filter(lines.__contains__, _NOT_WITH_A_QUERY):
        raise SpecError(lines[key], f"A problem with a `query` has no `{key}`.")
    if not spec.query.isidentifier():
        raise SpecError(lines["query"], "`query` names the variable that holds the SQL.")
    for name, kind in spec.parameters.items():
        if kind not in (*_SCALARS, "table"):
            cause = f"A query takes a `table`, a number or text, but `{name}` is declared {kind}."
            raise SpecError(lines["parameters"], cause)
        if kind == "table" and name not in spec.columns:
            raise SpecError(lines["parameters"], f"Give the types of `{name}` under `columns`.")
    for names in list(spec.columns), *map(list, spec.columns.values()):
        if INDEX in names or len(set(map(str.lower, names))) < len(names):
            cause = "SQL has no index, and no two names that differ only in letter case."
            raise SpecError(lines["columns"], cause)


def read_table(
    name: str, types: dict[str, Any], node: Node, files: ArrayFiles, *, for_sql: bool
) -> Table | None:
    """Read a list for each column, a list of rows, or a table that is marked."""
    is_series = SERIES in types
    value = read_value(_with_text(node, types), files)
    if value is None and not (for_sql or node.is_empty):
        return None
    names = [column for column in types if column != INDEX]
    if not is_series and value in ([], {}):
        value = {column: [] for column in names}
    elif not is_series and type(value) is list:
        if any(type(row) is not list or len(row) != len(names) for row in value):
            raise SpecError(node.line, f"Each row of `{name}` is a list of {', '.join(names)}.")
        value = dict(zip(names, map(list, zip(*value, strict=True)), strict=True))
    if type(value) is not Table:
        value = as_table("series" if is_series else "dataframe", value, None, node.line)
    try:
        return typed(value, by_label(types), for_sql=for_sql)
    except ValueError as error:
        raise SpecError(node.line, f"`{name}` is not as declared: {error}.") from None


def read_output(spec: Spec, node: Node, files: ArrayFiles) -> Any:
    if spec.returns:
        return read_table("output", spec.returns, node, files, for_sql=bool(spec.query))
    value = read_value(node, files)
    if not (spec.query or spec.rows) or spec.checker:
        return value
    if type(value) is not Table:
        value = as_table("dataframe", value, None, node.line)
    return value._replace(types=dict.fromkeys(value.columns, ANY_IN_SQL)) if spec.query else value


def _with_text(node: Node, types: dict[str, Any]) -> Node:
    """Quote the cells that are declared as text, so that a code such as 007 stays as typed."""
    if type(node.value) is str:
        return node
    if node.is_mapping:
        entries = []
        for key, part in node.value:
            declared = types.get(str(key.value))
            inner = _with_text(part, types) if key.value == DATAFRAME else _column(part, declared)
            entries.append((_as_text(key, declared and "str"), inner))
        return _with(node, value=entries)
    if SERIES in types:
        return _column(node, types[SERIES])
    in_order = [declared for name, declared in types.items() if name != INDEX]
    rows = [
        _with(row, value=list(map(_as_text, row.value, in_order)))
        if _is_list(row) and len(row.value) == len(in_order)
        else row
        for row in node.value
    ]
    return _with(node, value=rows)


def _column(node: Node, declared: Any) -> Node:
    if not _is_list(node) or declared in _READ_AS_VALUES:
        return node
    return _with(node, value=[_as_text(cell, declared) for cell in node.value])


def _as_text(cell: Node, declared: Any) -> Node:
    is_bare = type(cell.value) is str and not cell.style
    is_text = declared and declared not in _READ_AS_VALUES
    is_missing = cell.is_null or cell.value in ("None", ".nan")
    return _with(cell, style="'") if is_bare and is_text and not is_missing else cell


def _is_list(node: Node) -> bool:
    return type(node.value) is list and not node.is_mapping


def _with(node: Node, **changes: Any) -> Node:
    """An alias may share the node with a table of other types."""
    changed = copy.copy(node)
    for name, value in changes.items():
        setattr(changed, name, value)
    return changed
