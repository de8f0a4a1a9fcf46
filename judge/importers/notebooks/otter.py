"""Convert a notebook of otter's: a master, or one with its tests in `tests/` or in its metadata."""

import os
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from judge.authoring.handouts.otter_master import Master, unfolded
from judge.authoring.handouts.student_notebook import student_cells
from judge.core.problem import Problem
from judge.errors import InputError
from judge.formats.bank import id_of
from judge.guest.outline import describe
from judge.importers.notebooks import otter_tests
from judge.importers.notebooks.builder import (
    Builder,
    names_bound,
    prose_in,
    reference_from,
    variables_for,
)
from judge.importers.notebooks.code import statements_in
from judge.importers.notebooks.otter_files import add_files
from judge.importers.notebooks.otter_tests import Points, Tests, UnconvertibleError
from judge.importers.writing import ImportedAssignment
from judge.submission.modules import is_notebook
from judge.submission.saved_notebook import SavedCell

_WRITTEN = re.compile(r"(?i)<!--\s*BEGIN QUESTION\b([^<]*?)-->")
_COMMENT = re.compile(r"(?i)<!--\s*(BEGIN|END) QUESTION\b[^<]*?-->")
# Older versions left each question's settings in a comment, whether or not it was `manual`.
_NOT_MANUAL = re.compile(r"(?i)<!--\s*BEGIN QUESTION\s(?![^<]*?manual: *true)\s*\w+:[^<]*?-->")
_NO_FORM = {
    "seed": "The judge seeds Python and NumPy once, with 0, and sets no variable.",
    "plugins": "The judge runs no plugins.",
    **dict.fromkeys(
        ("requirements", "environment"), "Install these for the Python that runs solutions."
    ),
    **dict.fromkeys(
        ("points_possible", "score_threshold"), "A mark is a sum, which `grade --points` scales."
    ),
}


def import_otter(path: str, bank: str) -> ImportedAssignment:
    if not is_notebook(path):
        raise InputError(f"{path} is not a notebook. Name the .ipynb file.")
    builder = Builder(path, os.path.dirname(path), id_of(path))
    master = unfolded(builder.read(os.path.basename(path)))
    master.settings = _shared_settings(builder, master) | master.settings
    notebook, given = master.notebook, student_cells(master.notebook)
    if not master.questions:
        given = [c if c.is_code else c.saying(_NOT_MANUAL.sub("", c.text)) for c in given]
    tests = dict(_tests(builder, master))
    is_solved = [c.text for c in given if c.is_code] != [
        c.text for c in notebook.cells if c.is_code
    ]
    reference = reference_from(notebook) if is_solved else None
    everywhere, written = names_bound(notebook.cells), 0
    known = {*tests, *(each.name for each in builder.left_out)}
    for name, cells in _sections(given):
        if name is None:
            _add_written(builder, master, cells, written := written + 1)
        elif name in tests:
            _add_tested(builder, name, tests.pop(name), cells, everywhere, reference)
        elif name not in known:
            builder.leave_out(name, "The notebook checks it, but has no test of that name.")
    for name, unchecked in tests.items():
        _add_tested(builder, name, unchecked, [], everywhere, reference)
    _list_the_rest(builder, master)
    builder.note_imports(given)
    add_files(builder, master, given)
    return builder.write(bank)


def _shared_settings(builder: Builder, master: Master) -> dict[Any, Any]:
    if not (name := master.settings.get("config_file")):
        return {}
    path = Path(builder.home, str(name))
    try:
        return msgspec.yaml.decode(path.read_bytes(), type=dict[Any, Any])
    except (OSError, ValueError, RecursionError) as error:
        cause = getattr(error, "strerror", None) or " ".join(str(error).split())
        raise InputError(f"{master.notebook.path}: Cannot read its {path}: {cause}.") from None


def _tests(builder: Builder, master: Master) -> Iterator[tuple[str, Tests]]:
    has_messages = False
    for name, where, read in _sources(builder, master):
        try:
            if not (tests := read()):
                builder.leave_out(name, f"{where} holds no test.")
                continue
            tests.weighted()
        except UnconvertibleError as error:
            builder.leave_out(name, str(error))
        except SyntaxError as error:
            raise InputError(f"{where}, line {error.lineno}: {error.msg}.") from None
        except (ValueError, RecursionError, MemoryError, OSError) as error:
            raise InputError(f"{where}: {str(error).removesuffix('.')}.") from None
        else:
            has_messages |= any(c.success_message or c.failure_message for c in tests.cases)
            if tests.cases:
                yield name, tests
            else:
                builder.leave_out(name, "It has no cases here. They may all be hidden.")
    if has_messages:
        builder.leave_out("success_message, failure_message", "A report has the judge's own words.")


def _sources(builder: Builder, master: Master) -> list[tuple[str, str, Callable[[], Tests | None]]]:
    """Return each question's name, where its tests are, and how to read them."""
    notebook = master.notebook
    if master.questions:
        settings = master.settings.get("tests")
        is_doctest = not isinstance(settings, dict) or settings.get("ok_format", True)
        read = partial(otter_tests.from_master, notebook, is_doctest=is_doctest)
        return [
            (each.name, f"{notebook.path}, cell {each.opening.number}", partial(read, each))
            for each in master.questions
            if each.tests
        ]
    match notebook.metadata:
        case {"otter": {"tests": dict(stored)}}:
            pass
        case _:
            stored = {}
    # The folder may be another notebook's, so one that has tests takes only those of their names.
    files = {file.stem: file for file in sorted(Path(builder.home, "tests").glob("[!._]*.py"))}
    return [
        (name, str(files[name]), partial(_from_file, files[name]))
        if name in files
        else (
            name,
            f"{notebook.path}, the test {name} in its metadata",
            partial(_from_stored, test),
        )
        for name, test in (stored or files).items()
    ]


def _from_file(file: Path) -> Tests | None:
    return otter_tests.from_python(file.read_bytes())


def _from_stored(test: object) -> Tests | None:
    return otter_tests.from_python(test) if isinstance(test, str) else otter_tests.from_dict(test)


def _sections(cells: list[SavedCell]) -> Iterator[tuple[str | None, list[SavedCell]]]:
    """Yield each check's name with the cells since the last, and None for a written question."""
    start, is_written = 0, False
    for at, cell in enumerate(cells):
        edges = [] if cell.is_code else [edge.upper() for edge in _COMMENT.findall(cell.text)]
        if "END" in edges and is_written:
            start, is_written = at, False
        if "BEGIN" in edges:
            yield None, cells[at : at + 2]
            start, is_written = at, True
        for name in filter(None, (describe(each)[2] for each in statements_in([cell]))):
            yield id_of(name) if name.endswith(".py") else name, cells[start:at]
            start = at + 1


def _add_tested(
    builder: Builder,
    name: str,
    tests: Tests,
    cells: list[SavedCell],
    everywhere: set[str],
    reference: bytes | None,
) -> None:
    weighted = tests.weighted()
    points = round(sum(case.weight for case, _ in weighted), 9)
    if not points:  # Its cases count alike, should the teacher give it some.
        weighted = [(msgspec.structs.replace(case, weight=1.0), each) for case, each in weighted]
    problem = Problem(
        title=name,
        difficulty="medium",
        statement=_COMMENT.sub("", prose_in(cells)).strip(),
        variables=variables_for([case for case, _ in weighted], names_bound(cells), everywhere),
        place=name,
        all_or_nothing=tests.all_or_nothing,
        examples=tuple(case for case, is_hidden in weighted if not is_hidden),
        hidden=tuple(case for case, is_hidden in weighted if is_hidden),
    )
    builder.add_tested(name, points, problem, reference)


def _add_written(builder: Builder, master: Master, cells: list[SavedCell], number: int) -> None:
    """Its statement is how the answer is found in a notebook whose blocks have no names."""
    *_, settings, prompt = _WRITTEN.split(cells[0].text)
    found = dict(re.findall(r"(?m)^[ \t]*(name|points): *(\S.*?) *$", settings))
    name = found.get("name", f"written-{number}")
    known = next((each.settings for each in master.questions if each.name == name), found)
    try:
        points = msgspec.convert(known.get("points") or 0, Points, strict=False)
    except ValueError:
        cause = f"`points` of the written question {name} is not a number of 0 or more."
        raise InputError(f"{master.notebook.path}: {cause}") from None
    if not points:
        builder.leave_out(
            name, "The notebook does not give its points. Set them in the assignment."
        )
    before = _WRITTEN.split(cells[0].text)[0] if settings.strip() else ""
    statement = prompt.strip() or _COMMENT.sub("", before).strip() or prose_in(cells[1:])
    builder.add_written(name, points, _COMMENT.sub("", statement).strip(), name)


def _list_the_rest(builder: Builder, master: Master) -> None:
    for question in master.questions:
        if not (question.tests or question.settings.get("manual")):
            builder.leave_out(question.name, "It has no tests, and is not marked `manual`.")
    generate = master.settings.get("generate")
    settings = master.settings | (generate if isinstance(generate, dict) else {})
    for key in filter(settings.get, _NO_FORM):
        builder.leave_out(key, _NO_FORM[key])
