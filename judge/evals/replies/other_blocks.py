"""Give one block of a reply what it needs from the others."""

import ast
import builtins
import textwrap
from collections import defaultdict

from judge.core.syntax import DEFINITIONS, IMPORTS, parse
from judge.evals.task import joined

_ASSIGNMENTS = (ast.Assign, ast.AnnAssign)


def dedented(code: str) -> str:
    """`dedent` would also empty the blank lines inside a string."""
    return textwrap.dedent(code) if code.lstrip("\r\n")[:1] in " \t" else code


def statements(code: str) -> list[ast.stmt]:
    return tree.body if (tree := parse(dedented(code))) else []


def bound_by(code: str) -> set[str]:
    return {name for node in statements(code) for name in _bound(node)}


def with_its_needs(main: str, before: list[str], after: list[str], names: tuple[str, ...]) -> str:
    """Put before `main` the statements of other blocks that make the names it uses."""
    if not (before or after):
        return main
    own = bound_by(main)
    # What uses the answer is an example, and could not run ahead of it.
    spare = [
        node
        for code in before
        for node in statements(code)
        if isinstance(node, DEFINITIONS) or not _needed(node) & own & set(names)
    ]
    # A later block may correct a helper, but its other values are those of an example.
    earlier = {name for node in spare for name in _bound(node)} | set(dir(builtins))
    spare += [
        node
        for code in after
        for node in statements(code)
        if isinstance(node, DEFINITIONS + IMPORTS)
        or (isinstance(node, _ASSIGNMENTS) and _bound(node) and not _bound(node) & earlier)
    ]
    sources = _sources(spare)
    wanted = {*names, *(name for node in statements(main) for name in _needed(node))}
    pending, taken = ["*", *(wanted - own)], set[int]()
    while pending:
        for number in set(sources.pop(pending.pop(), ())) - taken:
            taken.add(number)
            # Only a definition can wait for the names that the answer makes.
            pending += _needed(spare[number]) - (
                own if isinstance(spare[number], DEFINITIONS) else set()
            )
    try:
        return joined("".join(f"{ast.unparse(spare[number])}\n" for number in sorted(taken)), main)
    except (RecursionError, ValueError):
        return main


def _sources(nodes: list[ast.stmt]) -> dict[str, list[int]]:
    """For each name, its last definition and what then changes it. `*` is what all code needs."""
    sources: dict[str, list[int]] = defaultdict(list)
    modules = {name for node in nodes if isinstance(node, IMPORTS) for name in _bound(node)}
    for number, node in enumerate(nodes):
        made = _bound(node)
        match node:
            case ast.Expr(
                ast.Call(ast.Name("setrecursionlimit") | ast.Attribute(attr="setrecursionlimit"))
            ):
                made = {"*"}
        if isinstance(node, DEFINITIONS):
            fresh = made
        elif isinstance(node, ast.Import):
            fresh = {alias.asname or alias.name for alias in node.names}  # `a.b` adds to `a`.
        elif isinstance(node, (ast.ImportFrom, *_ASSIGNMENTS)):
            fresh = made - _read(node) - {"*"}
        else:
            fresh = set()
        for name in fresh:
            sources[name] = []
        for name in made | (_changed(node) - modules):
            sources[name].append(number)
    return sources


def _bound(node: ast.AST) -> set[str]:
    return {node.name} if isinstance(node, DEFINITIONS) else _bound_within(node)


def _bound_within(node: ast.AST) -> set[str]:
    found = set()
    for each in ast.walk(node):
        match each:
            case ast.Name(name, ast.Store()) | ast.FunctionDef(name) | ast.ClassDef(name):
                found.add(name)
            case ast.alias(name, alias):
                found.add((alias or name).partition(".")[0])
    return found


def _read(node: ast.AST) -> set[str]:
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Load)}


def _changed(node: ast.stmt) -> set[str]:
    """The names in `a[i] = ...`, `a.b = ...` and `a.append(...)`."""
    found = set()
    for each in () if isinstance(node, DEFINITIONS) else ast.walk(node):
        match each:
            case (
                ast.Subscript(owner, ctx=ast.Store())
                | ast.Attribute(owner, ctx=ast.Store())
                | ast.Expr(ast.Call(ast.Attribute(owner)))
            ):
                while isinstance(owner, (ast.Subscript, ast.Attribute)):
                    owner = owner.value
                found |= {owner.id} if isinstance(owner, ast.Name) else set()
    return found


def _needed(node: ast.stmt) -> set[str]:
    """The names that a statement reads, less a function's own."""
    own = {each.arg for each in ast.walk(node) if isinstance(each, ast.arg)}
    own |= _bound_within(node) if isinstance(node, DEFINITIONS) else set()
    shared = {
        name for each in ast.walk(node) if isinstance(each, ast.Global) for name in each.names
    }
    return _read(node) - (own - shared) | shared
