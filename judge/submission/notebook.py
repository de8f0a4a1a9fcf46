"""A notebook's cells as plain Python."""

import ast
import re
import shlex
from collections.abc import Iterable, Mapping, Sequence
from importlib.util import decode_source
from itertools import pairwise
from typing import NamedTuple

import msgspec

from judge.core.syntax import parse
from judge.submission.magics import (
    RUN_THEIR_BODY,
    cell_magic,
    files_run,
    own_path,
    with_line_magics,
)
from judge.submission.modules import MAX_SOURCE_BYTES, Finder
from judge.submission.saved_notebook import MAX_CELLS, read_saved

# IPython reads a cell again for each magic in it.
_MAX_MAGIC_CELL, _MAX_READ = 1 << 18, 4 << 20
_LIKE_A_MAGIC = r"(?m)(?:^|=)[ \t]*[%!?]|^[ \t]*[/,;]|\?$"
_ONLY_SHOWN = re.compile(r"\s*%%(?:html|HTML|svg|SVG|markdown|latex|javascript|js)\b")
_BARE_CD = re.compile(r"cd +[^\s=]+\s*")  # Alone in a cell, a magic needs no %.
_IN_COLABS_FOLDER = re.compile(r"""(['"])/content/(?!g?drive\b)""")
_NESTING = 5
_LEAD = re.compile(r"(?:[ \t]*(?:#.*)?\n)*")


class Cell(NamedTuple):
    """`code` is Python, and starts at `first_line` of what was `typed`.

    `label` names the question whose test stands here, as nbgrader's `grade_id` does. A cell
    that `once_ran` has been saved after a run without an error.
    """

    name: str
    first_line: int
    code: str
    typed: str = ""
    label: str = ""
    once_ran: bool = False


class Notebook(msgspec.Struct):
    """`written` holds the files that its `%%writefile` cells make."""

    cells: list[Cell]
    written: dict[str, bytes]
    room: int = _MAX_READ  # How many more characters IPython may read.

    def add(self, name: str, first_line: int, text: str, typed: str = "", label: str = "") -> None:
        self._check_room()
        text = "%" + text if _BARE_CD.fullmatch(text) else text
        for _ in range(_NESTING):
            if parse(text) is None:
                lead = _LEAD.match(text)
                assert lead
                first_line, text = first_line + lead[0].count("\n"), text[lead.end() :]
                text = self._transformed(text)
            if not (magic := cell_magic(text)):
                break
            kind, arguments, text = magic
            first_line += 1
            if kind in ("writefile", "file"):
                self._write(arguments, text)
            if kind not in RUN_THEIR_BODY:
                self.cells += [Cell(name, first_line, "", typed, label)] * bool(label)
                return
        code = _IN_COLABS_FOLDER.sub(r"\1./", with_line_magics(text))
        self.cells.append(Cell(name, first_line, code, typed, label))

    def extend(self, cells: Iterable[Cell], find: Finder, within: tuple[str, ...] = ()) -> None:
        """Put the cells of each file that is `%run` in its place. One that is missing fails."""
        for cell in cells:
            lines, done = cell.code.split("\n"), 0
            for line, file in files_run(cell.code):
                if file in within or len(within) > _NESTING or file not in (found := find(file)):
                    continue
                self._keep(cell, lines[done : line - 1], done)
                run, done = _from_run(file, found[file]), line
                self.written |= run.written
                self.extend(run.cells, find, (*within, file))
            self._keep(cell, lines[done:], done)

    def _keep(self, cell: Cell, lines: list[str], skipped: int) -> None:
        if (code := "\n".join(lines)).strip() or cell.label:
            self._check_room()
            self.cells.append(cell._replace(first_line=cell.first_line + skipped, code=code))

    def _check_room(self) -> None:
        if len(self.cells) >= MAX_CELLS:
            raise ValueError(f"it has more than {MAX_CELLS:,} cells")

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
        path = own_path(path)
        before = self.written.get(path, b"") if {"-a", "--append"} & set(options) else b""
        self.written[path] = before + text.encode(errors="replace")


def _from_run(file: str, content: bytes) -> Notebook:
    try:
        if file.endswith(".py"):
            text = decode_source(content)
            return Notebook([Cell(file, 1, text, text)], {})
        run = from_ipynb(content)
    except (ValueError, SyntaxError) as error:
        raise ValueError(f"it runs {file}, but {error}") from None
    return Notebook([c._replace(name=f"{c.name} of {file}") for c in run.cells], run.written)


def from_ipynb(data: bytes) -> Notebook:
    """Raise ValueError, with the reason, if it is no notebook. Cells of every type are counted."""
    saved = read_saved(data)[0]
    texts = [
        cell.text if cell.is_code and "otter_ignore" not in cell.tags else "" for cell in saved
    ]
    texts = ["" if _ONLY_SHOWN.match(text) else text for text in texts]  # It may hold a picture.
    if sum(len(text.encode()) for text in texts) > MAX_SOURCE_BYTES:
        raise ValueError(f"its code is larger than {MAX_SOURCE_BYTES >> 20} MB")
    notebook = Notebook([], {})
    for text, cell in zip(texts, saved, strict=True):
        if text.strip() or cell.label:
            notebook.add(f"cell {cell.number}", 1, text, text, cell.label)
        for name in cell.checks:
            notebook.add(f"cell {cell.number}", 1, "", text, name)
    if any(cell.has_outputs for cell in saved):  # Else they were cleared.
        ran = {f"cell {cell.number}" for cell in saved if cell.once_ran}
        notebook.cells = [cell._replace(once_ran=cell.name in ran) for cell in notebook.cells]
    return notebook


def restored(cells: Sequence[Cell], read_only: Mapping[str, str]) -> Notebook:
    """Put the teacher's text in each cell that a student should not have changed.

    A copy of a cell keeps its label, and may hold the student's own work. So only one is put back.
    """
    intact = {cell.label for cell in cells if read_only.get(cell.label) == cell.typed}
    notebook, changed = Notebook([], {}), read_only.keys() - intact
    for cell in cells:
        if cell.label in changed:
            changed.remove(cell.label)
            notebook.add(cell.name, 1, text := read_only[cell.label], text, cell.label)
        else:
            notebook.cells.append(cell)
    return notebook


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
