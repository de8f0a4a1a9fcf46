"""Find the failed statement of a notebook that its answer depends on."""

import ast
import builtins
import re

from judge.core.problem import Problem
from judge.engine.loading import Loading, Statement
from judge.engine.reach import Reach
from judge.engine.scopes import is_global
from judge.submission.solution import Solution

_SEEMS_TO_BIND = r"(?m)^(?:def|class) +(\w+)|^(\w+) *=|^import .*?\b(\w+)$"


def needed_statement(problem: Problem, solution: Solution, loading: Loading) -> Statement | None:
    """Return the first that failed, whose cell would have set a name that the answer uses."""
    assert solution.cells
    reach = Reach(problem, solution)
    used = {
        node.id
        for node in reach.nodes()
        if isinstance(node, ast.Name) and is_global(node.id, reach.names.places[node])
    }
    unfinished = {(statement.cell, statement.line) for statement in loading.unfinished}
    made = {name for key, names in reach.bound.items() if key not in unfinished for name in names}
    if used - made - set(dir(builtins)):
        used.add("*")  # A name that nothing binds may come from a star import that failed.
    cause: dict[int, Statement] = {}
    for statement, outcome in loading.unfinished.items():
        if outcome and (statement.cell not in cause or not statement.is_import):
            cause[statement.cell] = statement
        names = reach.bound.get((statement.cell, statement.line))
        if names is None:  # Its cell has a syntax error.
            code = solution.cells[statement.cell].code
            names = set(map("".join, re.findall(_SEEMS_TO_BIND, code)))
        # An import that fails changes nothing if another cell has made the same one.
        if names & used - (made - {"*"} if statement.is_import else set()):
            return statement if outcome else cause[statement.cell]
    return None
