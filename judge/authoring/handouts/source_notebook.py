"""A teacher's notebook, as it was saved. Nothing in it is run."""

import json
import re
from typing import Any

from msgspec import Struct

from judge.errors import InputError
from judge.submission.modules import MAX_NOTEBOOK_BYTES
from judge.submission.saved_notebook import MAX_CELLS, SavedCell, read_saved


class SourceNotebook(Struct, frozen=True):
    cells: list[SavedCell]
    metadata: dict[str, Any] = {}
    path: str = ""

    def fault(self, cell: SavedCell, cause: str) -> InputError:
        return InputError(f"{self.path}, cell {cell.number}: {cause}")

    def with_cells(self, cells: list[SavedCell]) -> "SourceNotebook":
        return SourceNotebook(cells, self.metadata, self.path)

    def saved(self, **more_metadata: object) -> bytes:
        """Write it without outputs, and with only the metadata that is known to hold no answer."""
        kept = {k: v for k, v in self.metadata.items() if k in ("kernelspec", "language_info")}
        cells = [_saved(number, cell) for number, cell in enumerate(self.cells, 1)]
        whole = {"cells": cells, "metadata": kept | more_metadata}
        return json.dumps(whole | {"nbformat": 4, "nbformat_minor": 5}, indent=1).encode() + b"\n"


def _saved(number: int, cell: SavedCell) -> dict[str, object]:
    metadata = {k: v for k, v in cell.metadata.items() if k in ("tags", "deletable", "editable")}
    if cell.nbgrader:  # Its checksum would confirm a guess at a short answer.
        metadata["nbgrader"] = {k: v for k, v in cell.nbgrader.items() if k != "checksum"}
    saved: dict[str, object] = {"cell_type": cell.cell_type, "id": f"cell-{number}"}
    saved |= {"metadata": metadata, "source": cell.text.splitlines(keepends=True)}
    if cell.is_code:
        return saved | {"execution_count": None, "outputs": []}
    shown = {name: data for name, data in cell.attachments.items() if _shows(cell, name)}
    return saved | ({"attachments": shown} if shown else {})


def _shows(cell: SavedCell, name: str) -> bool:
    spellings = "|".join(map(re.escape, (name, name.replace(" ", "%20"))))
    return bool(re.search(rf"attachment:(?:{spellings})(?![\w.-])", cell.text))


def read_notebook(path: str, content: bytes) -> SourceNotebook:
    if len(content) > MAX_NOTEBOOK_BYTES:
        raise InputError(f"{path} is larger than {MAX_NOTEBOOK_BYTES >> 20} MB.")
    try:
        notebook = SourceNotebook(*read_saved(content), path)
    except ValueError as error:
        raise InputError(f"{path}{str(error).removeprefix('it')}.") from None
    if len(notebook.cells) > MAX_CELLS:
        raise InputError(f"{path} has more than {MAX_CELLS:,} cells.")
    match notebook.metadata:
        case {"kernelspec": {"language": str(language)}} if "python" not in language.lower():
            raise InputError(f"{path} is written in {language}, and the judge runs only Python.")
    return notebook
