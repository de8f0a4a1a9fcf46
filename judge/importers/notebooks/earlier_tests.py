"""A student's notebook lacks the hidden tests, so a test replays what it needs of earlier ones."""

import ast

from judge.core.syntax import DEFINITIONS, IMPORTS
from judge.importers.notebooks.code import bound_by

_BLOCKS = (ast.For, ast.While, ast.If, ast.With, ast.withitem, ast.Try, ast.ExceptHandler)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class EarlierTests:
    """The statements that nbgrader has run so far, each with whether it is hidden."""

    def __init__(self) -> None:
        self._steps: list[tuple[ast.stmt, bool]] = []

    def add(self, statements: list[ast.stmt], *, hidden: bool) -> None:
        self._steps += [(each, hidden) for each in statements]

    def replay_for(self, test: list[ast.stmt]) -> list[str]:
        """Return the code that gives the test's names the values that they have in nbgrader."""
        wanted = _inputs(test, set())
        live, chosen, settled, kept = set(wanted), list[ast.stmt](), set[str](), set[str]()
        for statement, is_hidden, changed in reversed(self._with_changes()):
            bound = bound_by(statement)
            if not is_hidden:
                live -= bound
                kept |= (bound & wanted) - settled
            elif (bound | changed) & live:
                live = (live - bound) | _inputs([statement], set())
                chosen.append(statement)
            settled |= bound
        code = list(map(_guarded, reversed(chosen)))
        # What a later cell has set must outlast the replay.
        if names := "".join(f"{n}, " for n in sorted(kept & set().union(*map(bound_by, chosen)))):
            return [f"_kept = {names.strip()}", *code, f"{names}= _kept"]
        return code

    def _with_changes(self) -> list[tuple[ast.stmt, bool, set[str]]]:
        """Add to each step the hidden tests' own objects that it may change in place."""
        own, steps = set[str](), []
        for statement, is_hidden in self._steps:
            bound = bound_by(statement)
            may_change = isinstance(statement, _BLOCKS) or not bound
            is_effect = may_change and not isinstance(statement, ast.Assert)
            steps.append((statement, is_hidden, _reads(statement) & own if is_effect else set()))
            is_own = is_hidden and not isinstance(statement, IMPORTS + DEFINITIONS)
            own = own | bound if is_own else own - bound
        return steps


def _guarded(statement: ast.stmt) -> str:
    """A failure belongs to the earlier question, and nbgrader goes on after it."""
    if not isinstance(statement, IMPORTS + DEFINITIONS):
        handler = ast.ExceptHandler(ast.Name("Exception"), None, [ast.Pass()])
        statement = ast.Try([statement], [handler], [], [])
    return ast.unparse(statement)


def _inputs(nodes: "list[ast.stmt] | list[ast.AST]", bound: set[str]) -> set[str]:
    """Name what is read before it is set. `bound` grows as they go."""
    found = set[str]()
    for node in nodes:
        if isinstance(node, _BLOCKS):
            found |= _inputs(list(ast.iter_child_nodes(node)), bound)
        else:
            found |= _reads(node) - bound
            bound |= bound_by(node) if isinstance(node, ast.stmt) else _stores(node)
    return found


def _reads(node: ast.AST) -> set[str]:
    if isinstance(node, ast.Name):
        return set() if isinstance(node.ctx, ast.Store) else {node.id}
    found = set[str]().union(*map(_reads, ast.iter_child_nodes(node)))
    if isinstance(node, ast.AugAssign):
        return found | _stores(node.target)
    if isinstance(node, (*DEFINITIONS, ast.Lambda, *_COMPREHENSIONS)):
        return found - _stores(node) - {n.arg for n in ast.walk(node) if isinstance(n, ast.arg)}
    return found


def _stores(node: ast.AST) -> set[str]:
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return {each.id for each in names if isinstance(each.ctx, ast.Store)}
