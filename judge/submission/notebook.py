"""A notebook's cells as plain Python."""

import ast
import re
import shlex
from importlib.util import decode_source
from itertools import pairwise
from typing import NamedTuple

import msgspec

from judge.core.syntax import parse
from judge.submission.modules import MAX_SOURCE_BYTES

MAX_NOTEBOOK_BYTES = 64 << 20
MAX_CELLS = 5000
# IPython reads a cell again for each magic in it.
_MAX_MAGIC_CELL, _MAX_READ = 1 << 18, 4 << 20
_LIKE_A_MAGIC = r"(?m)(?:^|=)[ \t]*[%!?]|^[ \t]*[/,;]|\?$"
_ONLY_SHOWN = re.compile(r"\s*%%(?:html|HTML|svg|SVG|markdown|latex|javascript|js)\b")
_OPTIONS = r"\A(?:(?:-[qr]|--no-raise-error|-[lsTD] *\S+) +)*"
_RUN_THEIR_BODY = ("time", "capture", "prun")
_PYLAB = "import numpy as np, matplotlib.pyplot as plt; from pylab import *; from numpy import *"
_HALF = re.compile(
    rb"\\u[dD](?:[89abAB]\w\w(?!\\u[dD][c-fC-F])|(?<!\\u[dD][89abAB]\w\w\\u[dD])[c-fC-F]\w\w)"
)
_NESTING = 5
_LEAD = re.compile(r"(?:[ \t]*(?:#.*)?\n)*")


class Cell(NamedTuple):
    """`code` is Python, and starts at `first_line` of what was `typed`."""

    name: str
    first_line: int
    code: str
    typed: str = ""


class Notebook(msgspec.Struct):
    """`written` holds the files that its `%%writefile` cells make."""

    cells: list[Cell]
    written: dict[str, bytes]
    room: int = _MAX_READ  # How many more characters IPython may read.

    def add(self, name: str, first_line: int, text: str, typed: str = "") -> None:
        if len(self.cells) >= MAX_CELLS:
            raise ValueError(f"it has more than {MAX_CELLS:,} cells")
        for _ in range(_NESTING):
            if parse(text) is None:
                lead = _LEAD.match(text)
                assert lead
                first_line, text = first_line + lead[0].count("\n"), text[lead.end() :]
                text = self._transformed(text)
            if not (magic := _cell_magic(text)):
                break
            kind, arguments, text = magic
            first_line += 1
            if kind in ("writefile", "file"):
                self._write(arguments, text)
            if kind not in _RUN_THEIR_BODY:
                return
        self.cells.append(Cell(name, first_line, _with_line_magics(text), typed))

    def _transformed(self, text: str) -> str:
        """What IPython cannot read stays as it is, and fails as a cell with a syntax error."""
        from IPython.core.inputtransformer2 import TransformerManager

        if not text.startswith("%%"):
            cost = len(text) * len(re.findall(_LIKE_A_MAGIC, text))
            if len(text) > _MAX_MAGIC_CELL or cost > self.room:
                return text
            self.room -= cost
        try:
            return str(TransformerManager().transform_cell(text))
        except Exception:
            return text

    def _write(self, arguments: str, text: str) -> None:
        try:
            *options, path = shlex.split(arguments)
        except ValueError:
            return
        path = path.removeprefix("./")
        before = self.written.get(path, b"") if {"-a", "--append"} & set(options) else b""
        self.written[path] = before + text.encode(errors="replace")


class _SavedCell(msgspec.Struct):
    cell_type: str
    source: str | list[str] = ""


class _Saved(msgspec.Struct):
    cells: list[_SavedCell]


def from_ipynb(data: bytes) -> Notebook:
    """Raise ValueError, with the reason, if it is no notebook. Cells of every type are counted."""
    try:
        saved = msgspec.json.decode(_strict(data.removeprefix(b"\xef\xbb\xbf")), type=_Saved)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"it is not a valid notebook of format 4 in UTF-8 ({error})") from None
    texts = ["".join(cell.source) if cell.cell_type == "code" else "" for cell in saved.cells]
    texts = ["" if _ONLY_SHOWN.match(text) else text for text in texts]  # It may hold a picture.
    if sum(len(text.encode()) for text in texts) > MAX_SOURCE_BYTES:
        raise ValueError(f"its code is larger than {MAX_SOURCE_BYTES >> 20} MB")
    notebook = Notebook([], {})
    for number, text in enumerate(texts, 1):
        if (text := re.sub(r"\r\n?", "\n", text)).strip():
            notebook.add(f"cell {number}", 1, text, text)
    return notebook


def _strict(data: bytes) -> bytes:
    """Jupyter opens outputs that hold NaN or half of a character, which JSON has no place for."""
    data = re.sub(rb" (?:NaN|-?Infinity)(?=,?\r?\n)", b" null", data)  # No string ends a line so.
    if not _HALF.search(data):
        return data
    data = data.replace(rb"\\", rb"\u005c")  # Every backslash that is left starts an escape.
    return _HALF.sub(rb"\\ufffd", data)


def from_export(source: bytes, name: str) -> Notebook | None:
    """Read a .py file as a notebook, if only IPython could run it."""
    tree = parse(source) if b"get_ipython" in source else None
    if not (tree and _needs_ipython(tree)):
        return None
    return from_lines(decode_source(source).split("\n"), ends_of(tree), name)


def ends_of(tree: ast.Module) -> list[int]:
    """Return the lines after which a module can be cut without cutting a statement."""
    ends = [node.end_lineno or 0 for node in tree.body]
    pairs = zip(ends, tree.body[1:], strict=False)
    return [end for end, following in pairs if following.lineno > end] + ends[-1:]


def from_lines(lines: list[str], ends: list[int], name: str) -> Notebook:
    notebook = Notebook([], {})
    for done, end in pairwise([0, *ends]):
        notebook.add(name, done + 1, "\n".join(lines[done:end]) + "\n")
    return notebook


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


def _magic(node: ast.AST, method: str) -> list[str] | None:
    match node:
        case ast.Call(ast.Attribute(ast.Call(ast.Name("get_ipython")), name), given):
            texts = [a.value for a in given if isinstance(a, ast.Constant) and type(a.value) is str]
            return texts if name == method and len(texts) == len(given) else None
    return None


def _cell_magic(code: str) -> list[str] | None:
    match parse(code) if "run_cell_magic" in code else None:
        case ast.Module([ast.Expr(call)]) if (
            len(parts := _magic(call, "run_cell_magic") or []) == 3
        ):
            return parts
    return None


def _with_line_magics(code: str) -> str:
    """Write out the magics that bind or delete names. The guest ignores all others."""
    if (tree := parse(code) if "get_ipython" in code else None) is None:
        return code
    lines = code.encode().split(b"\n")
    alone = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    calls = [n for n in ast.walk(tree) if isinstance(n, ast.Call) and n.lineno == n.end_lineno]
    for call in sorted(calls, key=lambda call: -call.col_offset):
        parts = _magic(call, "run_line_magic") or _magic(call, "magic")
        if parts and (plain := _as_python(*" ".join(parts).partition(" ")[::2], call in alone)):
            line = lines[call.lineno - 1]
            lines[call.lineno - 1] = (
                line[: call.col_offset] + plain.encode() + line[call.end_col_offset :]
            )
    rewritten = b"\n".join(lines).decode()
    return rewritten if parse(rewritten) else code


def _as_python(magic: str, arguments: str, is_statement: bool) -> str | None:
    arguments = arguments.strip()
    if magic in _RUN_THEIR_BODY:
        arguments = re.sub(_OPTIONS, "", arguments)
        return arguments if parse(arguments) else None
    if magic in ("env", "set_env") and (setting := re.fullmatch(r"(\w+) *[= ] *(.*)", arguments)):
        return f"__import__('os').environ.update({{{setting[1]!r}: {setting[2]!r}}})"
    words = [word for word in arguments.split() if not word.startswith("-")]
    match [magic, *words] if is_statement else None:
        case ["pylab", *_]:
            return _PYLAB
        case ["run", file] if script := re.fullmatch(r"(?:\./)?(\w+)(?:\.py)?", file.strip("'\"")):
            return f"from {script[1]} import *"
        case ["reset"]:
            return "get_ipython().reset()"
        case ["reset", *targets] if "array" in targets:
            return "get_ipython().reset_selective('', 'ndarray')"
        case ["reset_selective", regex]:
            return f"get_ipython().reset_selective({regex!r})"
        case ["xdel", name] if name.isidentifier():
            return f"get_ipython().reset_selective('^{name}$')"
    return None
