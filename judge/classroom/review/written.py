"""A page for each written question, with every student's answer."""

import posixpath
from collections.abc import Iterator

from msgspec import Struct

from judge.classroom.intake.choice import Submission
from judge.classroom.intake.systems import File
from judge.classroom.intake.uploads import Upload
from judge.classroom.marks.grade import Grade
from judge.classroom.review.finding import Finder
from judge.classroom.review.pages import page
from judge.core.assignment import Assignment, Question
from judge.submission.modules import is_code, is_notebook, size_limit
from judge.submission.saved_notebook import SavedCell, read_saved


class _Part(Struct, frozen=True):
    """What one file holds, as HTML."""

    file: str
    html: str
    after: str = ""


class _Entry(Struct, frozen=True):
    """Unless the answer `is_found`, `parts` has the whole text of each notebook."""

    grade: Grade
    parts: list[_Part]
    is_found: bool
    files: list[str]


def page_name(question: Question) -> str:
    return f"written/{question.id}.html"


class WrittenAnswers:
    def __init__(self, assignment: Assignment) -> None:
        self._assignment = assignment
        self.questions = [question for question in assignment.questions if not question.problem]
        self.used: set[str] = set()  # The files in which an answer was found.
        self._entries: dict[str, list[_Entry]] = {question.id: [] for question in self.questions}

    def add(self, grade: Grade, submission: Submission, files: list[File]) -> dict[str, str]:
        """Return the text of each answer that was found."""
        if not self.questions:
            return {}
        from judge.classroom.review.rendering import as_html, as_plain_html

        graded = {solution.name for solution in submission.solutions}
        ordered = sorted(files, key=lambda file: (file.upload.path not in graded, -file.serial))
        saved = {
            f: _cells_of(f.upload) for f in ordered if is_code(f.own_path) and not f.upload.fault
        }
        finders = {file: Finder(cells, self.questions) for file, cells in saved.items()}
        texts, whole = dict[str, str](), list[_Part]()
        for question in self.questions:
            parts: dict[str, _Part] = {}  # A copy of the same answer is shown once.
            for file in _meant(list(saved), question):
                if found := finders[file].find(question):
                    html, after = as_html(found.cells), as_html(found.after)
                    parts.setdefault(html, _Part(file.upload.path, html, after))
                    self.used.add(file.upload.path)
                    texts.setdefault(question.id, _text(found.cells))
            if not (parts or whole):
                whole = [
                    _Part(file.upload.path, as_plain_html(cells))
                    for file, cells in saved.items()
                    if cells and (file.upload.path in graded or file.own_path.endswith(".ipynb"))
                ]
            names = [file.upload.path for file in ordered]
            entry = _Entry(grade, list(parts.values()) or whole, bool(parts), names)
            self._entries[question.id].append(entry)
        return texts

    def pages(self) -> Iterator[tuple[str, bytes]]:
        for question in self.questions:
            from judge.report.markdown.to_html import block

            facts = {"assignment": self._assignment, "entries": self._entries[question.id]}
            html = page("written", question=question, statement=block(question.statement), **facts)
            yield page_name(question), html


def _cells_of(upload: Upload) -> list[SavedCell]:
    """A .py file is one cell, and a file that cannot be read has none."""
    try:
        content = upload.read(size_limit(upload.path))
        if is_notebook(upload.path):
            return read_saved(content)[0]
    except ValueError:
        return []
    return [SavedCell("code", content.decode("utf-8-sig", "replace"))]


def _meant(files: list[File], question: Question) -> list[File]:
    """`cell` may name its notebook. A student who renamed that has all of theirs searched."""
    notebook = question.cell.rpartition(":")[0]
    return [file for file in files if posixpath.basename(file.own_path) == notebook] or files


def _text(cells: list[SavedCell]) -> str:
    return "\n\n".join(cell.text for cell in cells)
