"""Whether a file holds a try at a question. It decides whether a 0 is in doubt, and no verdict."""

import ast
import re
import textwrap
from collections.abc import Iterable
from itertools import pairwise

from judge.core.problem import Problem
from judge.core.syntax import parse
from judge.submission.definitions import as_text, definitions, seems_to_define
from judge.submission.exported_notebooks import statement_ends
from judge.submission.solution import Solution


def is_attempt(solution: Solution, problem: Problem) -> bool:
    """Say whether it holds more of an answer than the starter does."""
    if problem.suite:
        given = [b"", problem.starter_code.encode(errors="replace"), *problem.contents.values()]
        return any(code not in given for code in (solution.source, *solution.helpers.values()))
    if problem.kind == "variables" and not problem.names:
        return True
    if not (problem.kind == "program" or solution.defines(problem)):
        return False
    answer = answer_in(solution, problem)
    return not answer or _is_work(answer, problem) or _changes_a_helper(solution, problem)


def is_same_answer(one: Solution, other: Solution, problem: Problem) -> bool:
    answer = answer_in(one, problem)
    return bool(answer) and _are_alike(answer, answer_in(other, problem))


def mentions(code: str | bytes, problem: Problem) -> bool:
    text = as_text(code)
    return any(name in text for name in problem.names)


def answer_in(solution: Solution, problem: Problem) -> list[ast.stmt]:
    """Return the last definition of each name that the problem asks for, or a whole program."""
    codes, count = solution.codes(), 1 if solution.cells is None else len(solution.cells)
    return _answer([*codes[count:], *codes[:count]], problem)  # Its own come after its imports.


def was_ever_attempted(codes: Iterable[str | bytes], problem: Problem) -> bool:
    """Say whether any definition is a try, though a later one may replace it."""
    return any(_is_work([node], problem) for c in codes for _, node in definitions(c, problem))


def is_attempt_in_prose(text: str, problem: Problem) -> bool:
    """Say whether a Markdown or raw cell holds a try, in a fence or outside one."""
    pieces = re.split(r"(?m)^[ \t]*(?:```|~~~).*$", text) if mentions(text, problem) else []
    for piece in pieces:
        lines = textwrap.dedent(piece).splitlines()
        cuts = pairwise([0, *statement_ends(lines)]) if seems_to_define(piece, problem) else ()
        if was_ever_attempted(("\n".join(lines[start:end]) for start, end in cuts), problem):
            return True
    return False


def _answer(codes: list[str | bytes], problem: Problem) -> list[ast.stmt]:
    if problem.kind == "program":
        return [node for tree in map(parse, codes) if tree for node in tree.body]
    last = {name: node for code in codes for name, node in definitions(code, problem)}
    return [last[name] for name in problem.names if name in last]


def _is_work(answer: list[ast.stmt], problem: Problem) -> bool:
    """The starter is the problem's own, or a module among its `files`."""
    starter = _answer([problem.starter_code], problem)
    if problem.kind == "program":
        return not (all(map(_is_empty, answer)) or _are_alike(answer, starter))
    given = (code for path, code in problem.contents.items() if path.endswith(".py"))
    starter += [node for code in given for _, node in definitions(code, problem)]
    starter = [node for node in starter if not _is_empty(node)]
    written = (node for node in answer if not _is_empty(node))
    return any(not any(_are_alike([node], [each]) for each in starter) for node in written)


def _changes_a_helper(solution: Solution, problem: Problem) -> bool:
    """A starter's bug or gap may lie in a function that the problem does not ask for."""
    given = _by_name([problem.starter_code])
    helpers = given.keys() - problem.names
    own = _by_name(solution.codes()) if helpers else {}
    return any(not _are_alike([own[name]], [given[name]]) for name in helpers & own.keys())


def _by_name(codes: Iterable[str | bytes]) -> dict[str, ast.stmt]:
    nodes = (node for tree in map(parse, codes) if tree for node in tree.body)
    return {node.name: node for node in nodes if isinstance(node, (ast.FunctionDef, ast.ClassDef))}


def _are_alike(one: list[ast.stmt], other: list[ast.stmt]) -> bool:
    return len(one) == len(other) and list(map(ast.dump, one)) == list(map(ast.dump, other))


def _is_empty(node: ast.AST) -> bool:
    match node:
        case ast.FunctionDef(body=body) | ast.ClassDef(body=body):
            return all(map(_is_empty, body))
        case ast.Pass() | ast.Raise() | ast.Expr(ast.Constant()):
            return True
        case ast.Assign(value=ast.Constant(value)) | ast.AnnAssign(value=ast.Constant(value)):
            return value is ...
    return False
