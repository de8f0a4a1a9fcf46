"""Where code defines what a problem asks for. Nothing is run."""

import ast
import re
from collections.abc import Iterator
from functools import lru_cache

from judge.core.problem import Problem
from judge.core.syntax import DEFINITIONS, parse

parse_once = lru_cache(4)(parse)  # Each question asks about the same file. Change no such tree.


def seems_to_define(code: str | bytes, wanted: Problem | str) -> bool:
    """It finds a function even in code with a syntax error, or that was saved as UTF-16."""
    text = as_text(code)
    if isinstance(wanted, Problem) and wanted.names_are_variables:
        return any(_assigns(text, name) for name in wanted.names if name in text)
    if isinstance(wanted, Problem) and wanted.suite:
        return any(seems_to_define(text, name) for name in wanted.names)
    name = wanted.function if isinstance(wanted, Problem) else wanted
    pattern = rf"\b(?:def|class)\s+{re.escape(name)}\b"
    return bool(name and name in text and re.search(pattern, text))


@lru_cache(256)
def defines_any(code: bytes, names: tuple[str, ...]) -> bool:
    """A method, or a line of a comment, is no answer. Only broken code is judged by its look."""
    if not (likely := [name for name in names if seems_to_define(code, name)]):
        return False
    return not (tree := parse(code)) or any(variables_of(n).intersection(likely) for n in tree.body)


def as_text(code: str | bytes) -> str:
    return code if isinstance(code, str) else code.replace(b"\0", b"").decode("utf-8-sig", "ignore")


def _assigns(text: str, name: str) -> bool:
    if tree := parse_once(text):
        return any(name in variables_of(node) for node in tree.body)
    return bool(re.search(rf"(?m)^(?:{re.escape(name)} *=(?!=)|def +{re.escape(name)}\b)", text))


def definitions(code: str | bytes, problem: Problem) -> Iterator[tuple[str, ast.stmt]]:
    """Yield each top-level statement that defines one of the problem's names, with that name."""
    text = as_text(code)
    tree = parse_once(code) if any(name in text for name in problem.names) else None
    for node in tree.body if tree else ():
        bound = variables_of(node) if problem.names_are_variables else {getattr(node, "name", "")}
        yield from ((name, node) for name in problem.names if name in bound)


def variables_of(statement: ast.stmt) -> set[str]:
    found, pending = set(), list[ast.AST]([statement])
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            found.add(node.id)
        elif isinstance(node, DEFINITIONS):
            found.add(node.name)
        elif not isinstance(node, (ast.Lambda, ast.comprehension)):
            pending += ast.iter_child_nodes(node)
    return found
