"""A notebook as it was saved, whether a student's or a teacher's. Nothing in it is run."""

import json
import re
from typing import Any

import msgspec
from msgspec import Raw, Struct, field
from msgspec.structs import replace

MAX_CELLS = 5000
_ERROR_OUTPUT = re.compile(rb'"output_type": ?"error"')


def text_of(value: object) -> str:
    """A notebook holds text whole or as lines."""
    lines = value if isinstance(value, list) else [value]
    return "".join(line for line in lines if isinstance(line, str))


def _table(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


class Output(Struct):
    data: dict[str, Any] = {}
    text: str | list[str] = ""
    name: str = ""
    ename: str = ""
    evalue: str = ""


class SavedCell(Struct, frozen=True):
    """`number` counts the cells of the file from 1, and is 0 for one that we added.

    Outputs and attachments may be large, so they are decoded only when they are asked for.
    """

    cell_type: str
    source: str | list[str] = ""
    id: Any = None
    metadata: Any = {}
    execution_count: Any = None
    raw_outputs: Raw = field(name="outputs", default=Raw(b"[]"))
    raw_attachments: Raw = field(name="attachments", default=Raw(b"{}"))
    number: int = 0

    @property
    def text(self) -> str:
        return "".join(self.source).replace("\r\n", "\n").replace("\r", "\n")

    @property
    def is_code(self) -> bool:
        return self.cell_type == "code"

    @property
    def outputs(self) -> list[Output]:
        return list(_decoded(self.raw_outputs, list[Output]) or ())

    @property
    def attachments(self) -> dict[str, dict[str, Any]]:
        return _table(_decoded(self.raw_attachments, dict[str, dict[str, Any]]))

    @property
    def has_outputs(self) -> bool:
        return b"output_type" in bytes(self.raw_outputs)

    @property
    def once_ran(self) -> bool:
        return self.execution_count is not None and not _ERROR_OUTPUT.search(self.raw_outputs)

    @property
    def tags(self) -> list[Any]:
        return found if isinstance(found := self.metadata.get("tags"), list) else []

    @property
    def nbgrader(self) -> dict[str, Any]:
        return _table(self.metadata.get("nbgrader"))

    @property
    def label(self) -> str:
        """nbgrader's name for a cell of code."""
        found = self.nbgrader.get("grade_id")
        return found if self.is_code and isinstance(found, str) else ""

    @property
    def names(self) -> list[object]:
        """All that it may be called. Colab keeps a cell's id in its metadata."""
        return [self.id, self.metadata.get("id"), self.nbgrader.get("grade_id"), *self.tags]

    @property
    def checks(self) -> list[str]:
        """otter names here the questions that have no check cell, to be tested after this one."""
        found = _table(self.metadata.get("otter")).get("tests")
        return [name for name in found if isinstance(name, str)] if isinstance(found, list) else []

    def saying(self, text: str) -> "SavedCell":
        return replace(self, source=text)

    def tagged(self, *tags: str) -> "SavedCell":
        return replace(self, metadata=self.metadata | {"tags": [*self.tags, *tags]})


class _Saved(Struct):
    cells: list[SavedCell]
    metadata: Any = None


def _decoded(raw: Raw, kind: Any) -> Any:
    try:
        return _leniently(bytes(raw), kind)
    except (ValueError, RecursionError):
        return None


def _leniently(data: bytes, kind: Any) -> Any:
    """Jupyter opens a file that holds NaN or half of a character, which JSON has no place for."""
    try:
        return msgspec.json.decode(data, type=kind)
    except ValueError:
        whole = json.loads(data.decode("utf-8-sig"), parse_constant=lambda _: None)
        mended = json.dumps(whole, ensure_ascii=False).encode(errors="replace")
        return msgspec.json.decode(mended, type=kind)


def read_saved(data: bytes) -> tuple[list[SavedCell], dict[str, Any]]:
    """Return its cells and its metadata. Raise ValueError, with the reason, if it has none."""
    try:
        saved = _leniently(data, _Saved)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"it is not a valid notebook of format 4 in UTF-8 ({error})") from None
    numbered = enumerate(saved.cells, 1)
    cells = [replace(cell, number=at, metadata=_table(cell.metadata)) for at, cell in numbered]
    return cells, _table(saved.metadata)


def read_only_cells(data: bytes) -> dict[str, str]:
    """Return the code that nbgrader puts back before it grades, by each cell's label.

    A cell with a marked region is left out, as students were given another text.
    """
    return {
        cell.label: cell.text
        for cell in read_saved(data)[0]
        if cell.label and (cell.nbgrader.get("locked") or cell.nbgrader.get("grade"))
        if not cell.nbgrader.get("solution") and not re.search(r"(?i)\bBEGIN\s", cell.text)
    }
