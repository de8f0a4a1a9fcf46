"""Unfold the blocks of otter's master notebook, into its questions and a notebook to work in."""

import os
import re
from collections.abc import Iterator
from typing import Any

import yaml
from msgspec import Struct

from judge.authoring.handouts.source_notebook import SourceNotebook
from judge.submission.saved_notebook import SavedCell

SOLUTION_TAG = "otter_assign_solution_cell"
_EDGE = re.compile(r"(?i)\s*#\s*(begin|end)\s+(question|prompt|solution|tests)\b")
_CONFIG = re.compile(r"(?i)\s*#\s*assignment\s+config\b")
_IGNORED = re.compile(r"(?i)##\s*ignore\s*##|#\s*ignore")
_FENCED = re.compile(r"(?ms)^[ \t]*```otter[ \t]*\n(.*?)^[ \t]*```[ \t]*$")
_FIRST_FORMAT = re.compile(r"(?m)^```\s*\nBEGIN (QUESTION|ASSIGNMENT)\s*$")
_ANSWER = "_Type your answer here, replacing this text._"


class MasterQuestion(Struct):
    """`opening` is the cell with its `settings`."""

    name: str
    settings: dict[Any, Any]
    opening: SavedCell
    tests: list[SavedCell] = []
    has_prompt: bool = False


class Master(Struct):
    """`notebook` still has the solutions, in cells with otter's tag, but none of the tests."""

    notebook: SourceNotebook
    settings: dict[Any, Any] = {}
    questions: list[MasterQuestion] = []


def unfolded(notebook: SourceNotebook) -> Master:
    """Any other notebook comes back as it is, with no questions."""
    master, cells, blocks = Master(notebook), list[SavedCell](), list[str]()
    every = list(_with_fences_apart(notebook))
    if not any(cell.cell_type == "raw" and _is_marker(cell.text) for cell in every):
        return master
    for cell in every:
        is_raw = cell.cell_type == "raw"
        if is_raw and _CONFIG.match(cell.text):
            master.settings |= settings_in(notebook, cell, cell.text)
        elif is_raw and (edge := _EDGE.match(cell.text)):
            cells += _at_edge(master, cell, blocks, edge[1].upper(), edge[2].upper())
        elif _IGNORED.match(cell.text):
            continue
        elif "TESTS" in blocks:
            if not cell.is_code:
                raise notebook.fault(cell, "A block of tests holds only code cells.")
            master.questions[-1].tests.append(cell)
        elif "SOLUTION" in blocks:
            question = master.questions[-1]
            if question.settings.get("manual") and not (cell.is_code or question.has_prompt):
                cells.append(SavedCell("markdown", _ANSWER))
                question.has_prompt = True
            cells.append(cell.tagged(SOLUTION_TAG))
        else:
            cells.append(cell)
    if blocks:
        raise notebook.fault(master.questions[-1].opening, f"There is no `# END {blocks[-1]}`.")
    if master.questions:
        name = os.path.basename(notebook.path)
        cells.insert(0, SavedCell("code", f"import otter\ngrader = otter.Notebook({name!r})"))
    master.notebook = notebook.with_cells(cells)
    return master


def _is_marker(text: str) -> bool:
    return bool(_CONFIG.match(text) or _EDGE.match(text))


def _at_edge(
    master: Master, cell: SavedCell, blocks: list[str], edge: str, block: str
) -> Iterator[SavedCell]:
    """Open or close a block, and yield the cells that take this one's place."""
    notebook = master.notebook
    if edge == "END" and blocks[-1:] != [block]:
        wanted = f"`# END {blocks[-1]}` comes first" if block in blocks else "it was not begun"
        raise notebook.fault(cell, f"`# END {block}` is out of place: {wanted}.")
    if edge == "BEGIN" and len(blocks) != (block != "QUESTION"):
        where = f"before `# END {blocks[-1]}`" if blocks else "outside a question"
        raise notebook.fault(cell, f"`# BEGIN {block}` stands {where}.")
    blocks[:] = [*blocks, block] if edge == "BEGIN" else blocks[:-1]
    if (edge, block) == ("BEGIN", "QUESTION"):
        settings = settings_in(notebook, cell, cell.text)
        if not isinstance(name := settings.get("name"), (str, int, float)):
            raise notebook.fault(cell, "The question has no `name`.")
        if any(str(name) == each.name for each in master.questions):
            raise notebook.fault(cell, f"An earlier question is also named `{name}`.")
        master.questions.append(MasterQuestion(str(name), settings, cell))
    question = master.questions[-1]
    question.has_prompt |= block == "PROMPT"
    if (edge, block) == ("END", "QUESTION") and question.tests:
        yield SavedCell("code", f"grader.check({question.name!r})")
    if block == "QUESTION" and question.settings.get("manual"):
        named = f"\nname: {question.name}\n" if edge == "BEGIN" else " "
        yield SavedCell("markdown", f"<!-- {edge} QUESTION{named}-->")


def _with_fences_apart(notebook: SourceNotebook) -> Iterator[SavedCell]:
    """Colab has no raw cells, so there a fence marked `otter` stands for one."""
    for cell in notebook.cells:
        if not cell.is_code and _FIRST_FORMAT.search(cell.text):
            advice = "Convert it with `python -m otter.assign.v0.convert` of otter-grader 4."
            raise notebook.fault(cell, f"This is the first format of otter's notebooks. {advice}")
        pieces = [cell.text] if cell.is_code else _FENCED.split(cell.text)
        for at, piece in enumerate(pieces):
            if not cell.is_code and re.search(r"(?m)^[ \t]*```otter\s*$", piece):
                raise notebook.fault(cell, "A fence marked `otter` is not closed.")
            if at % 2:
                yield SavedCell("raw", piece, number=cell.number)
            elif len(pieces) == 1 or piece.strip():
                yield cell.saying(piece)


def settings_in(notebook: SourceNotebook, cell: SavedCell, text: str) -> dict[Any, Any]:
    try:
        settings = yaml.safe_load(text) or {}
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        cause = getattr(error, "problem", None) or error
        raise notebook.fault(cell, f"Its settings are not valid YAML: {cause}.") from None
    if not isinstance(settings, dict):
        raise notebook.fault(cell, "Its settings are lines such as `points: 2`.")
    return settings
