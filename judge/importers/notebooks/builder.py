"""An assignment in the making, from the notebooks of either tool."""

import ast
import os
from collections.abc import Iterable

from msgspec.structs import replace

from judge.authoring.handouts.source_notebook import SourceNotebook, read_notebook
from judge.core.assignment import Assignment, Question
from judge.core.problem import Problem
from judge.core.spec import Case, Limits, NotebookLimits
from judge.core.syntax import imported, parse, words_in
from judge.errors import InputError
from judge.formats.assignment import can_preload
from judge.formats.course_files import read_files
from judge.formats.package import NOTEBOOK
from judge.formats.tree import SpecError
from judge.importers.notebooks.code import free_names, statements_in
from judge.importers.writing import ImportedAssignment, LeftOut, id_from, write_assignment
from judge.submission.definitions import variables_of
from judge.submission.modules import MAX_NOTEBOOK_BYTES, top_name
from judge.submission.saved_notebook import SavedCell

# nbgrader gives a cell this long. otter has no limit, and neither has one on memory.
_LIMITS = Limits(30.0, NotebookLimits().memory_mb)


class Builder:
    """`source` is what the teacher named, and `home` the folder that holds the notebooks."""

    def __init__(self, source: str, home: str, name: str) -> None:
        self._source, self.home, self.id = source, home, id_from(name)
        self.left_out: list[LeftOut] = []
        self.contents: dict[str, bytes] = {}
        self.withheld: list[str] = []
        self._notebooks: dict[str, bytes] = {}
        self._questions: list[Question] = []
        self._solutions: dict[str, bytes] = {}
        self._imports: set[str] = set()

    def read(self, name: str) -> SourceNotebook:
        path = os.path.join(self.home, name)
        try:
            with open(path, "rb") as file:
                self._notebooks[name] = file.read(MAX_NOTEBOOK_BYTES + 1)
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}.") from None
        return read_notebook(path, self._notebooks[name])

    def leave_out(self, name: str, reason: str) -> None:
        self.left_out.append(LeftOut(name, reason))

    def files_in(self, name: str) -> dict[str, bytes]:
        """Read a file or a folder beside the notebooks, or list it with the reason."""
        try:
            return read_files(os.path.join(self.home, f"{self.id}.yaml"), [name], 1)
        except SpecError as error:
            self.leave_out(name, str(error))
            return {}

    def note_imports(self, cells: list[SavedCell]) -> None:
        """A package may read its settings as it is imported, so none after them is preloaded."""
        for statement in statements_in(cells):
            if "environ" in words_in(statement):
                break
            self._imports |= {name.partition(".")[0] for name in imported(statement)}

    def add_written(self, name: str, points: float, statement: str, cell: str) -> None:
        own = id_from(name)
        self._questions.append(Question(own, points, None, statement, "" if cell == own else cell))

    def add_tested(
        self, name: str, points: float, problem: Problem, reference: bytes | None
    ) -> None:
        own = id_from(self.id, name)
        problem = replace(problem, id=own, title=name, kind="variables", limits=_LIMITS)
        problem = replace(problem, statement=problem.statement or f"Answer {name} in the notebook.")
        self._questions.append(Question(own, points, problem))
        if reference:
            self._solutions[f"solutions/{own}/{NOTEBOOK}"] = reference

    def test_code(self, *, hidden: bool) -> list[str]:
        problems = [each.problem for each in self._questions if each.problem]
        return [c.test_code or "" for p in problems for c in (p.hidden if hidden else p.examples)]

    def write(self, bank: str) -> ImportedAssignment:
        tested = [each for each in self._questions if each.problem]
        if tested and not any(each.points for each in tested):
            self.leave_out("points", "No test here has any, so each tested question is worth 1.")
            self._questions = [replace(q, points=1.0) if q.problem else q for q in self._questions]
        installed = self._imports - set(map(top_name, self.contents))
        preload = tuple(sorted(filter(can_preload, installed)))
        questions = (
            replace(each, problem=each.problem and replace(each.problem, preload=preload))
            for each in self._questions
        )
        assignment = Assignment(
            id=self.id,
            title=self.id,
            questions=tuple(questions),
            files=tuple(self.contents),
            contents=self.contents,
            withheld=tuple(self.withheld),
            notebooks=self._notebooks,
            folder=self.id,
        )
        return write_assignment(self._source, bank, assignment, self.left_out, self._solutions)


def reference_from(notebook: SourceNotebook) -> bytes:
    return notebook.with_cells([cell for cell in notebook.cells if cell.is_code]).saved()


def prose_in(cells: Iterable[SavedCell]) -> str:
    return "\n\n".join(cell.text.strip() for cell in cells if cell.cell_type == "markdown").strip()


def names_bound(cells: Iterable[SavedCell]) -> set[str]:
    return set[str]().union(*map(variables_of, statements_in(cells)))


def variables_for(cases: Iterable[Case], *choices: set[str]) -> tuple[str, ...]:
    """Name what the tests use, of the first of these sets of names that they use at all."""
    used = set[str]()
    for case in cases:
        if not (tree := parse(case.test_code or "")):
            continue
        if case.test_function and isinstance(test := tree.body[-1], ast.FunctionDef):
            used |= {each.arg for each in test.args.args}
        else:
            used |= free_names(tree)
    return tuple(sorted(next(filter(None, (used & names for names in choices)), ())))
