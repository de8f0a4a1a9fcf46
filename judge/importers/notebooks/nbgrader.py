"""Convert a folder of nbgrader's `source/`. Each graded cell becomes a question."""

import os
import re
from collections import Counter

import msgspec

from judge.authoring.handouts.source_notebook import SourceNotebook
from judge.authoring.handouts.student_notebook import student_cells
from judge.core.problem import Problem
from judge.core.spec import Case
from judge.core.syntax import parse
from judge.errors import InputError
from judge.importers.notebooks.builder import (
    Builder,
    names_bound,
    prose_in,
    reference_from,
    variables_for,
)
from judge.importers.notebooks.code import as_python, bound_by, statements_in
from judge.importers.notebooks.earlier_tests import EarlierTests
from judge.importers.notebooks.otter_tests import Points
from judge.importers.writing import ImportedAssignment
from judge.submission.modules import is_notebook
from judge.submission.saved_notebook import SavedCell

_GENERATED = re.compile(r"(?m)^\s*###\s*(HASHED\s+)?AUTOTEST\b")
_RELEASED = re.compile(r"# YOUR CODE HERE\s+raise NotImplementedError")
_HIDDEN = re.compile(r"(?i)BEGIN\s+HIDDEN\s+TESTS")


class _Graded(msgspec.Struct):
    grade_id: str
    points: Points
    task: bool = False


def import_nbgrader(folder: str, bank: str) -> ImportedAssignment:
    if not os.path.isdir(folder):
        raise InputError(f"{folder} is not a folder. Name one assignment's, as in source/ps1.")
    builder = Builder(folder, folder, os.path.basename(os.path.abspath(folder)))
    names = [name for name in sorted(os.listdir(folder)) if name[0] != "."]
    notebooks = [builder.read(name) for name in names if is_notebook(name)]
    uses = Counter(cell.grade_id for each in notebooks for cell in _graded_in(each).values())
    if not uses:
        raise InputError(f"{folder} has no notebook with a graded cell. Name one as in source/ps1.")
    for notebook in notebooks:
        _Converter(builder, notebook, uses, is_alone=len(notebooks) == 1).run()
    for name in names:
        if not (is_notebook(name) or name == "__pycache__"):
            _add_files(builder, name)
    return builder.write(bank)


def _graded_in(notebook: SourceNotebook) -> dict[int, _Graded]:
    """Return the cells that have points, by their numbers."""
    graded, seen = dict[int, _Graded](), set[str]()
    for cell in notebook.cells:
        if cell.nbgrader.get("grade") or cell.nbgrader.get("task"):
            try:
                graded[cell.number] = facts = msgspec.convert(cell.nbgrader, _Graded, strict=False)
            except ValueError as error:
                raise notebook.fault(cell, f"Its nbgrader metadata is wrong: {error}.") from None
            if facts.grade_id in seen:
                raise notebook.fault(cell, f"An earlier cell also has the id `{facts.grade_id}`.")
            seen.add(facts.grade_id)
    return graded


def _add_files(builder: Builder, name: str) -> None:
    for path, content in builder.files_in(name).items():
        if is_notebook(path) or (path.endswith(".py") and b"BEGIN SOLUTION" in content):
            builder.leave_out(
                path, "It may hold solutions, and only top notebooks are cleared of them."
            )
        else:
            builder.contents[path] = content


class _Converter:
    """`uses` counts the cells of each `grade_id` in all the notebooks."""

    def __init__(
        self, builder: Builder, notebook: SourceNotebook, uses: Counter[str], *, is_alone: bool
    ) -> None:
        self._builder, self._notebook, self._uses = builder, notebook, uses
        self._name = os.path.basename(notebook.path)
        self._prefix = "" if is_alone else f"{self._name}:"
        self._given = student_cells(notebook)
        pairs = zip(notebook.cells, self._given, strict=True)
        # As a student's notebook would be, if every answer were the teacher's.
        solved = [given if _is_test(cell) else cell for cell, given in pairs]
        self._reference = reference_from(notebook.with_cells(solved))
        self._answers = names_bound(cell for cell in solved if cell.nbgrader.get("solution"))
        self._visible = set[str]().union(*map(bound_by, statements_in(solved)))
        self._earlier = EarlierTests()

    def run(self) -> None:
        notebook, graded, prompt = self._notebook, _graded_in(self._notebook), ""
        self._builder.note_imports(self._given)
        fresh: list[SavedCell] = []
        for cell, given in zip(notebook.cells, self._given, strict=True):
            if cell.nbgrader.get("checksum") and _RELEASED.search(cell.text):
                raise notebook.fault(cell, "This is a released copy. Name the folder in source/.")
            if not _is_test(cell):
                self._earlier.add(statements_in([cell]), hidden=False)
            if not (facts := graded.get(cell.number)):
                fresh += [] if cell.nbgrader.get("solution") else [given]
                continue
            prompt, fresh = prose_in([given] if facts.task else fresh) or prompt, []
            name, place = facts.grade_id, self._prefix + facts.grade_id
            if self._uses[name] > 1:
                name = f"{os.path.splitext(self._name)[0]}-{name}"
            if not _is_test(cell):
                self._builder.add_written(name, facts.points, prompt, place)
            elif _GENERATED.search(cell.text):
                self._builder.leave_out(
                    name,
                    "Its tests come from AUTOTEST. Run `nbgrader "
                    "generate_assignment --source_with_tests`, and import what that writes.",
                )
            else:
                self._add_tested(name, facts.points, cell, Problem.unwritten(place=place), prompt)

    def _add_tested(
        self, name: str, points: float, cell: SavedCell, problem: Problem, prompt: str
    ) -> None:
        shown, hidden = self._parts(cell)
        # Only the cell's last line can give a part of its points.
        last = Case(asserts=hidden or shown or "pass", weight=points or 1.0)
        first = (Case(asserts=shown, weight=0.0),) if shown else ()
        examples, rest = (first, (last,)) if hidden else ((last,), ())
        problem = msgspec.structs.replace(
            problem,
            difficulty="medium",
            statement=prompt,
            variables=variables_for(examples + rest, self._answers, self._visible),
            all_or_nothing=bool(examples and rest),
            examples=examples,
            hidden=rest,
        )
        self._builder.add_tested(name, points, problem, self._reference)

    def _parts(self, cell: SavedCell) -> tuple[str, str]:
        """Cut a test before the statement where its hidden part begins. The two run in turn."""
        code = as_python(cell.text)
        if not (tree := parse(code)):
            raise self._notebook.fault(cell, "The test is not valid Python.")
        lines = code.split("\n")
        first = next((at for at, line in enumerate(lines) if _HIDDEN.search(line)), len(lines))
        shown = [each for each in tree.body if (each.end_lineno or 0) <= first]
        hidden = tree.body[len(shown) :]
        if self._earlier.replay_for(shown):  # What it needs of a hidden test cannot be shown.
            shown, hidden = [], tree.body
        self._earlier.add(shown, hidden=False)
        end = shown[-1].end_lineno if shown else 0
        rest = [*self._earlier.replay_for(hidden), *lines[end:]] if hidden else []
        self._earlier.add(hidden, hidden=True)
        return "\n".join(lines[:end]).strip("\n"), "\n".join(rest).strip("\n")


def _is_test(cell: SavedCell) -> bool:
    return cell.is_code and bool(cell.nbgrader.get("grade")) and not cell.nbgrader.get("solution")
