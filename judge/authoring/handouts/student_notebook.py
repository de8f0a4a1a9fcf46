"""The teacher's own notebook as students get it: without solutions, hidden tests or outputs."""

import re
from collections.abc import Iterator
from itertools import groupby

from msgspec.structs import replace

from judge.authoring.handouts.markers import MarkerError, without_solutions
from judge.authoring.handouts.otter_master import SOLUTION_TAG, unfolded
from judge.authoring.handouts.source_notebook import SourceNotebook, read_notebook
from judge.core.problem import Problem
from judge.core.spec import Case
from judge.submission.saved_notebook import SavedCell

_TEXT_STUB, _CODE_STUB = "YOUR ANSWER HERE", "# YOUR CODE HERE\nraise NotImplementedError()"
_WRITTEN_SOLUTION = re.compile(r"(?m)^(\*\*|<strong>)SOLUTION\b")  # As otter 3 marked one.


def student_notebook(path: str, content: bytes, problems: list[Problem]) -> bytes:
    """It carries the examples of `problems`, in the form in which `grader.check` finds them."""
    notebook = unfolded(read_notebook(path, content)).notebook
    return notebook.with_cells(student_cells(notebook)).saved(**_for_otter(problems))


def student_cells(notebook: SourceNotebook) -> list[SavedCell]:
    cells = list[SavedCell]()
    for is_solution, run in groupby(notebook.cells, lambda cell: SOLUTION_TAG in cell.tags):
        pairs = [(cell, _stripped(notebook, cell)) for cell in run]
        cells += _of_otter_solution(pairs) if is_solution else (cell for _, cell in pairs)
    return cells


def _stripped(notebook: SourceNotebook, cell: SavedCell) -> SavedCell:
    try:
        text = without_solutions(cell.text, "" if cell.is_code else _TEXT_STUB)
    except MarkerError as error:
        raise notebook.fault(cell, f"On line {error.line}, {error}") from None
    if cell.nbgrader.get("solution") and "BEGIN SOLUTION" not in cell.text:  # All of it is one.
        text = _CODE_STUB if cell.is_code else _TEXT_STUB
    if not cell.is_code and (found := _WRITTEN_SOLUTION.search(text)):
        text = text[: found.start()] + _TEXT_STUB
    return cell.saying(text)


def _of_otter_solution(pairs: list[tuple[SavedCell, SavedCell]]) -> Iterator[SavedCell]:
    """Lines with no marker are the starter. Where no line has one, all of them are the solution."""
    is_marked = any(whole.text != cell.text for whole, cell in pairs if cell.is_code)
    for _, cell in pairs:
        if cell.is_code or "otter_include" in cell.tags:
            tags = [tag for tag in cell.tags if tag != SOLUTION_TAG]
            cell = replace(cell, metadata=cell.metadata | {"tags": tags})
            yield cell.saying("...") if cell.is_code and not is_marked else cell


def _for_otter(problems: list[Problem]) -> dict[str, object]:
    """Built from the examples alone, so no hidden test can come along."""
    doctests, functions = dict[str, object](), dict[str, object]()
    for problem in problems:
        name, forms = problem.place_name, {case.test_form for case in problem.cases}
        if name and forms == {"doctest"}:
            cases = [{"code": case.doctest, "hidden": False} for case in problem.examples]
            doctests[name] = {"name": name, "suites": [{"cases": cases, "type": "doctest"}]}
        elif name and forms == {"test_function"}:
            head = f"from otter.test_files import test_case\n\nname = {name!r}\n"
            functions[name] = head + "".join(map(_as_test_case, problem.examples))
    tests = doctests or functions
    return {"otter": {"OK_FORMAT": bool(doctests), "tests": tests}} if tests else {}


def _as_test_case(case: Case) -> str:
    code = case.test_function or ""
    last = [*re.finditer(r"(?m)^def ", code)][-1].start()
    return f"\n{code[:last]}@test_case()\n{code[last:]}\n"
