"""Add outputs and cases to a problem file. Text is only inserted, so all else stays as typed."""

import re
import textwrap
from typing import Any

from judge.core.spec import Case
from judge.formats import tree
from judge.formats.writer import Writer

_BOM = "\ufeff"
_LINE_END = "\r\n|[\r\n\x85\u2028\u2029]"


def insert(text: str, outputs: dict[int, Any], hidden: list[Case], writer: Writer) -> str:
    """`outputs` is by a case's index, examples first. `hidden` goes after the hidden cases."""
    bom, text = _BOM * text.startswith(_BOM), text.removeprefix(_BOM)
    editor = _Editor(text, writer)
    for index, value in outputs.items():
        editor.set_output(index, value)
    if hidden:
        editor.append_hidden(hidden)
    return bom + editor.result()


class _Editor:
    def __init__(self, text: str, writer: Writer) -> None:
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self._text = text if text.endswith(("\n", "\r")) else text + self._newline
        self._writer, self._root = writer, tree.parse(self._text.encode())
        self._starts = [0, *(match.end() for match in re.finditer(_LINE_END, self._text))]
        self._edits: list[tuple[int, int, str]] = []
        groups = [self._root.entry("examples"), self._root.entry("hidden")]
        self._cases: list[tree.Node] = [
            case for group in groups if group and not group[1].is_null for case in group[1].value
        ]

    def result(self) -> str:
        pieces, done = [], 0
        for start, end, text in sorted(dict.fromkeys(self._edits), key=lambda edit: edit[0]):
            pieces += [self._text[done:start], text.replace("\n", self._newline)]
            done = end
        return "".join(pieces) + self._text[done:]

    def _at(self, line: int, column: int) -> int:
        return self._starts[line] + column

    def _add_after(self, end: tuple[int, int], text: str) -> None:
        self._edits.append((self._at(*end), self._at(*end), text))

    def _add_below(self, end: tuple[int, int], text: str, column: int) -> None:
        line = end[0] + (end[1] > 0)  # A block of text ends at the start of the next line.
        self._add_after((line, 0), textwrap.indent(text, " " * column) + "\n")

    def set_output(self, index: int, value: Any) -> None:
        case, text = self._cases[index], self._writer.value(value)
        own = [key for key, _ in case.value if key.line >= case.line]
        if (empty := case.entry("output")) and empty[0] in own:
            self._add_after(empty[0].end, f" {text}")
        elif case.style:
            self._add_after(
                *((own[-1].end, f", output: {text}") if own else _first_entry(case, text))
            )
        else:
            given = [k for k in own if k.value.lower() in ("input", "made", "script", "stdin")]
            end = given[-1].end if given else case.end
            self._add_below(end, f"output: {text}", own[0].column if own else case.column)

    def append_hidden(self, cases: list[Case]) -> None:
        key, existing = self._root.entry("hidden") or (None, None)
        if self._root.style or (existing and existing.value and existing.style):
            items = ", ".join(self._writer.case(case, inline=True) for case in cases)
            if existing and existing.value:
                self._add_after(existing.value[-1].end, f", {items}")
            elif existing and existing.style:
                self._add_after((existing.line - 1, existing.column + 1), items)
            else:
                self._add_after(self._root.value[-1][0].end, f", hidden: [{items}]")
            return
        items = "\n".join(map(self._writer.case, cases))
        if not (key and existing):
            self._add_below(
                self._root.end, "hidden:\n" + textwrap.indent(items, "  "), self._root.column
            )
        elif existing.value and not existing.is_null:
            last = self._text[self._starts[existing.value[-1].line - 1] :][:200]
            dash = re.match(" *(?=-)", last)
            self._add_below(key.end, items, dash.end() if dash else existing.column)
        else:
            if not existing.is_empty:
                self._edits.append(
                    (self._at(existing.line - 1, existing.column), self._at(*key.end), "")
                )
            self._add_below(key.end, items, key.column + 2)


def _first_entry(case: tree.Node, text: str) -> tuple[tuple[int, int], str]:
    return (case.line - 1, case.column + 1), f"output: {text}, "
