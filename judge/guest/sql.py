"""Run a query in SQLite, on a fresh database that holds a case's tables."""

from typing import Any

from .library_types import ANY_IN_SQL, Table, with_unique_labels

Tables = dict[str, tuple[dict[str, str], list[list[Any]]]]  # Each has its types and its columns.


class QueryError(Exception):
    """The solution's text gives no table."""


def quoted(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""'))


def creation(name: str, types: dict[str, str]) -> str:
    columns = ", ".join(f"{quoted(column)} {kind}" for column, kind in types.items())
    return f"CREATE TABLE {quoted(name)} ({columns});"


def answer(query: object, tables: Tables, parameters: dict[str, Any]) -> Table:
    import sqlite3

    if not isinstance(query, str):
        raise QueryError(
            f"the query must be a string of SQL, and its type is {type(query).__name__}"
        )
    database = sqlite3.connect(":memory:")
    try:
        database.execute("PRAGMA temp_store = MEMORY")  # So a large sort meets the memory limit.
        for name, (types, columns) in tables.items():
            database.execute(creation(name, types))
            insertion = f"INSERT INTO {quoted(name)} VALUES ({', '.join('?' * len(types))})"
            database.executemany(insertion, zip(*columns, strict=True))
        try:
            cursor = database.execute(query, parameters)
            rows = cursor.fetchall()
        except sqlite3.Error as error:
            raise QueryError(error) from None
        if cursor.description is None:
            raise QueryError("the text has no SELECT, so it gives no table")
        found = with_unique_labels(
            (name, [row[at] for row in rows]) for at, (name, *_) in enumerate(cursor.description)
        )
        return Table(found, dtypes=dict.fromkeys(found, ANY_IN_SQL))
    finally:
        database.close()
