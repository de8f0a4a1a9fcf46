"""Keep what a reply writes after its function from failing that function."""

import ast
import re

from judge.core.syntax import parse

_TOP_LINE = re.compile(r"^[^\s#)\]}]", re.MULTILINE)
_MOST_CUTS = 8


def defines(code: str, name: str) -> bool:
    return bool(re.search(rf"\b(?:def|class) +{re.escape(name)}\b", code))


def forgiving(code: str, names: tuple[str, ...]) -> str:
    """Drop an end that was cut off, and let later statements fail, as a call of `input` will.

    They still run, since only that shows whether the function needs them.
    """
    if not names or not (tree := parse(code) or parse(code := _without_its_end(code, names))):
        return code
    answers = [node for node in tree.body if any(_holds(node, name) for name in names)]
    later = tree.body[tree.body.index(answers[0]) + 1 :] if answers else []
    first = next((node for node in later if not isinstance(node, ast.FunctionDef)), None)
    if not first or first.col_offset:
        return code
    try:
        rest = [
            ast.unparse(node if node in answers else _guarded(node))
            for node in later[later.index(first) :]
        ]
    except (RecursionError, ValueError):
        return code
    line = min(node.lineno for node in (first, *getattr(first, "decorator_list", ())))
    return "\n".join([*re.split(r"\r\n?|\n", code)[: line - 1], *rest, ""])


def _holds(node: ast.stmt, name: str) -> bool:
    """An assignment counts: were a failed one let pass, an earlier draft would keep the name."""
    members = node.body if isinstance(node, ast.ClassDef) else []
    named = (node, *members, *getattr(node, "targets", ()))
    return any(name in (getattr(each, "name", ""), getattr(each, "id", "")) for each in named)


def _guarded(node: ast.stmt) -> ast.stmt:
    return ast.Try([node], [ast.ExceptHandler(None, None, [ast.Pass()])], [], [])


def _without_its_end(code: str, names: tuple[str, ...]) -> str:
    """Only whole statements go, and none that defines the answer, which would let a draft count."""
    for start in reversed([line.start() for line in _TOP_LINE.finditer(code)][-_MOST_CUTS:]):
        if any(defines(code[start:], name) for name in names):
            break
        if (tree := parse(code[:start])) and any(_holds(node, names[0]) for node in tree.body):
            return code[:start]
    return code
