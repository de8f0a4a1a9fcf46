"""A case is a small database, on which the solution's SQL runs."""

import re

from msgspec.structs import replace

from judge.core.spec import Case
from judge.engine.drivers.base import Driver
from judge.engine.outcome import Outcome
from judge.guest.protocol import Expect, Query, Request
from judge.guest.sql import QueryError
from judge.text import nearest


class QueryDriver(Driver):
    def message(self, case: Case) -> Request:
        tables = {
            name: (table.types, list(table.columns.values()))
            for name, table in case.input.items()
            if name in self.problem.columns
        }
        parameters = {name: value for name, value in case.input.items() if name not in tables}
        return Query(self.problem.query, tables, parameters)

    def expectation(self) -> Expect:
        return super().expectation()._replace(are_variables=True)

    def read(self, case: Case, outcome: Outcome) -> Outcome:
        if QueryError.__name__ not in outcome.classes:
            return outcome
        return replace(outcome, text=f"{outcome.text.rstrip('.')}.{self._advice(outcome.text)}")

    def _advice(self, error: str) -> str:
        tables = self.problem.columns
        if unknown := re.fullmatch(r"no such (table|column): (?:\w+\.)?(.*)", error):
            columns = [column for types in tables.values() for column in types]
            known = list(tables) if unknown[1] == "table" else columns
            close = "" if unknown[2] in known else nearest(unknown[2], known)
            listed = ", ".join(f"{name}({', '.join(types)})" for name, types in tables.items())
            return close or f" The database has {listed}."
        if error.startswith("ambiguous column name"):
            return " Put its table's name and a dot before it."
        if error.startswith("misuse of"):
            return " Compute it in a subquery or a WITH clause, and use the result outside."
        if error.startswith("no such function"):
            return " This is SQLite, whose functions differ from those of other databases."
        if "one statement at a time" in error:
            return " Join the steps with WITH."
        return ""
