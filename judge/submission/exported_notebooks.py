"""A .py file that a notebook's program wrote, and how to cut any file into statements."""

import ast
import re
from codecs import BOM_UTF8
from importlib.util import decode_source

from judge.core.syntax import parse
from judge.submission.notebook import Notebook, ends_of, from_lines

# These are compiled only when they are needed, which a cold run would otherwise pay for.
_BARE_MAGIC = rb"(?m)^[ \t]*(?:\w+ *= *)?(?:! *[\w./]|%%?[a-z])"
_MARIMO_APP = rb"(?m)^app = marimo\.App\("
_STARTS_A_STATEMENT = r"(?!(?:else|elif|except|finally)\b)[^\s#)\]}]"
_MOST_CHARACTERS_PARSED = 16 << 20


def from_export(source: bytes, name: str) -> Notebook | None:
    """Read a .py file as a notebook, if only IPython could run it."""
    tree = parse(source) if b"get_ipython" in source else None
    if not (tree and _needs_ipython(tree)):
        return None
    return from_lines(decode_source(source).split("\n"), ends_of(tree), name)


def from_bare_magics(source: bytes, name: str) -> Notebook | None:
    """Colab's export leaves a line such as `!pip install x` as it is, which Python cannot read."""
    source = source.removeprefix(BOM_UTF8)
    if not ((b"!" in source or b"%" in source) and re.search(_BARE_MAGIC, source)):
        return None
    try:
        ast.parse(source)
    except SyntaxError as error:
        if re.match(_BARE_MAGIC, (error.text or "").encode(errors="replace")):
            lines = decode_source(source).split("\n")
            return from_lines(lines, statement_ends(lines), name)
    except (ValueError, RecursionError, MemoryError):
        pass
    return None


def refuse_marimo(source: bytes) -> None:
    if b"marimo" in source and re.search(_MARIMO_APP, source):
        raise ValueError(
            "it is a marimo notebook, whose cells are hidden in functions. Hand in the file that "
            "`marimo export script` writes"
        )


def _needs_ipython(tree: ast.Module) -> bool:
    """A file that tries whether IPython is there is plain Python."""
    for statement in tree.body:
        match statement:
            case ast.Expr(ast.Call(ast.Attribute(ast.Call(ast.Name("get_ipython"))))):
                return True
    if any(isinstance(n, ast.alias) and n.name == "get_ipython" for n in ast.walk(tree)):
        return False
    statements = (n for n in tree.body if isinstance(n, (ast.Expr, ast.Assign, ast.For, ast.With)))
    return any(getattr(n, "id", None) == "get_ipython" for s in statements for n in ast.walk(s))


def statement_ends(lines: list[str]) -> list[int]:
    """A stretch that is not valid Python ends before the next unindented line."""
    starts, is_decorated = [0], False
    for number, line in enumerate(lines):
        if re.match(_STARTS_A_STATEMENT, line):
            if number and not is_decorated:
                starts.append(number)
            is_decorated = line.startswith("@")
    starts.append(len(lines))
    found, first, room = list[int](), 0, _MOST_CHARACTERS_PARSED
    while first < len(starts) - 1:
        for last in range(len(starts) - 1, first, -1):
            text = "\n".join(lines[starts[first] : starts[last]])
            if (room := room - len(text)) < 0:
                return found + starts[first + 1 :]
            if tree := parse(text, starts[first] + 1):
                found += ends_of(tree)
                break
        else:
            found.append(starts[last])
        first = last
    return found
