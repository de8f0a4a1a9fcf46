"""A case is a short script that uses the solution's names."""

from functools import lru_cache

from judge.core.spec import Case
from judge.core.syntax import names_in, parse
from judge.engine.drivers.base import Driver
from judge.engine.preloading import libraries_in
from judge.guest.library_types import LIBRARY_TYPES
from judge.guest.protocol import Request, Script


class ScriptDriver(Driver):
    def message(self, case: Case) -> Request:
        problem, script = self.problem, self.problem.script_of(case) or ""
        given = {*case.input, *problem.names}
        imports = {alias: name for alias, name in _aliases_in(script).items() if alias not in given}
        return Script(
            script, case.input, problem.library_types_in(case), imports, problem.seed_of(case)
        )

    def libraries(self) -> frozenset[str]:
        scripts = set(filter(None, map(self.problem.script_of, self.problem.cases)))
        return libraries_in(scripts).union(*(_aliases_in(each).values() for each in scripts))


@lru_cache(256)
def _aliases_in(script: str) -> dict[str, str]:
    """A script may use `np`, `pd` and `torch` without importing them."""
    names = names_in(tree) if (tree := parse(script)) else set()
    return {kind.alias: kind.library for kind in LIBRARY_TYPES.values() if kind.alias in names}
