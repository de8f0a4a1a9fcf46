"""Find a written answer by what the notebook declares, and never by how a cell looks."""

import re
from functools import cached_property
from itertools import takewhile

from msgspec import Struct

from judge.classroom.intake.systems import letters
from judge.core.assignment import Question
from judge.submission.saved_notebook import SavedCell

# What `judge pack` writes above each question, in a notebook or as a comment.
_HEADING = re.compile(r"(?m)^(?:# )?## \d+\. (.{1,200}) \([\d.]+ points?\)[ \t]*$")
_END_OF_STATEMENT = "This question is marked by hand."
# Older versions of otter left a question's settings inside the comment.
_OTTER = re.compile(r"(?i)<!--\s*(BEGIN|END) QUESTION\b([^<]*?)-->")
_OTTER_NAME = re.compile(r"(?m)^[ \t]*name: *['\"]?([\w.-]+)")


class Found(Struct, frozen=True):
    """`after` has the cells that follow a declared one. The answer may go on in them."""

    cells: list[SavedCell]
    after: list[SavedCell] = []


class _Block(Struct):
    name: str
    cells: list[SavedCell] = []

    def add(self, cell: SavedCell, text: str) -> None:
        if text.strip() or cell.outputs:
            self.cells.append(cell.saying(text))


class Finder:
    """`written` has all the assignment's questions that are marked by hand."""

    def __init__(self, cells: list[SavedCell], written: list[Question]) -> None:
        self._cells, self._written = cells, written

    def find(self, question: Question) -> Found | None:
        name = question.cell_name
        return self._under_heading(question) or self._in_block(question, name) or self._named(name)

    def _under_heading(self, question: Question) -> Found | None:
        sections = [each.cells for each in self._sections if each.name == question.id]
        cells = [cell for each in sections for cell in _past_statement(each)]
        return Found(cells) if sections else None

    @cached_property
    def _sections(self) -> list[_Block]:
        sections = [_Block("")]
        for cell in self._cells:
            first, *rest = _HEADING.split(cell.text)
            sections[-1].add(cell, first)
            for name, text in zip(rest[::2], rest[1::2], strict=True):
                sections.append(_Block(name))
                sections[-1].add(cell, text)
        return sections

    def _in_block(self, question: Question, name: str) -> Found | None:
        """A block with no name is known by its prompt, or else by its place if none is missing."""
        blocks, asked = self._blocks, letters(question.statement)
        found = [block for block in blocks if block.name == name]
        if not found and asked:
            found = [block for block, said in zip(blocks, self._said, strict=True) if asked in said]
        unnamed = [block for block in blocks if not block.name]
        if len(found) != 1 and len(unnamed) == len(self._written):
            found = [unnamed[self._written.index(question)]]
        if len(found) != 1:
            return None
        cells = found[0].cells
        is_prompt = bool(asked and cells) and letters(cells[0].text) == asked
        return Found(cells[is_prompt:])

    @cached_property
    def _blocks(self) -> list[_Block]:
        blocks = [current := _Block("")]
        for cell in self._cells:
            first, *rest = [cell.text] if cell.is_code else _OTTER.split(cell.text)
            current.add(cell, first)
            for word, settings, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
                named = _OTTER_NAME.search(settings)
                if named and current is blocks[-1] and len(blocks) > 1 and not current.name:
                    current.name = named[1]
                else:
                    current = _Block(named[1] if named else "")
                    blocks += [current] * (word.upper() == "BEGIN")
                current.add(cell, text)
        return blocks[1:]

    @cached_property
    def _said(self) -> list[str]:
        return [letters("".join(cell.text for cell in block.cells)) for block in self._blocks]

    def _named(self, name: str) -> Found | None:
        places = [at for at, cell in enumerate(self._cells) if name in cell.names]
        if not places:
            return None
        cells = [self._cells[at] for at in places]
        others = [each.cell_name for each in self._written]
        after = list(
            takewhile(
                lambda cell: not (cell.nbgrader or any(name in others for name in cell.names)),
                self._cells[places[-1] + 1 :],
            )
        )
        # nbgrader's task is the prompt, and the answer is in cells that the student adds.
        return Found(after) if cells[-1].nbgrader.get("task") else Found(cells, after)


def _past_statement(cells: list[SavedCell]) -> list[SavedCell]:
    if not cells or _END_OF_STATEMENT not in cells[0].text:
        return cells
    rest = cells[0].text.partition(_END_OF_STATEMENT)[2]
    return [cells[0].saying(rest)] * bool(rest.strip()) + cells[1:]
