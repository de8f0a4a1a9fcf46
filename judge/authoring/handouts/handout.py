"""What students are given to work in: a notebook, and a .py file with the same questions."""

import json
import os

from judge.core.assignment import Assignment, without_withheld
from judge.core.problem import Problem
from judge.errors import InputError
from judge.report.assignment import introduction, question_markdown
from judge.sandbox import Sandbox
from judge.submission.solution import FILE_NAME
from judge.text import printable

_HOW_TO_CHECK = """\
Run the next cell once. It needs Python 3.11 or later, and the other files of this folder.
Each `%check` cell then tries your answer on the examples. Hand in this notebook.
It is graded from top to bottom, going on past any cell that fails."""


def course_files(assignment: Assignment) -> dict[str, bytes]:
    """Return all that lies beside the answers. A program needs a file of its own."""
    programs = (problem for problem in assignment.problems if problem.kind == "program")
    own = {f"{p.id}.py": p.starter_code.encode() for p in programs}
    for problem in assignment.problems:
        if problem.suite and (problem.starter or _main_file(problem) not in problem.contents):
            own[_main_file(problem)] = problem.starter_code.encode()
    return assignment.all_contents | own


def _check_suites(sandbox: Sandbox, assignment: Assignment) -> None:
    """Only pytest can tell that no test among the examples is marked as hidden."""
    for problem in filter(lambda each: each.suite, assignment.problems):
        from judge.engine.collection import collected

        collected(sandbox, problem)


def _main_file(problem: Problem) -> str:
    assert problem.suite
    return problem.suite.main_file(problem.contents)


def own_notebooks(sandbox: Sandbox, assignment: Assignment) -> dict[str, bytes]:
    """Return the teacher's notebooks, less their solutions and hidden tests."""
    if not assignment.notebooks:
        return {}
    from judge.authoring.handouts.starter_folder import check_unsolved
    from judge.authoring.handouts.student_notebook import student_notebook

    home = os.path.join(os.path.dirname(assignment.path), assignment.folder)
    given = {}
    for name, content in assignment.notebooks.items():
        path = os.path.join(home, name)
        given[name] = student_notebook(path, content, assignment.problems)
        check_unsolved(sandbox, path, given[name], assignment.problems)
    return given


def own_folder(sandbox: Sandbox, assignment: Assignment) -> dict[str, bytes]:
    if not assignment.starter:
        return {}
    from judge.authoring.handouts.starter_folder import starter_files

    return starter_files(sandbox, assignment)


def starters(sandbox: Sandbox, task: Problem | Assignment) -> dict[str, bytes]:
    """Return the files that `judge start` writes."""
    _check_suites(sandbox, Assignment.of(task))
    if isinstance(task, Problem) and task.suite:
        pointer = f"# Write your answer in {_main_file(task)}. `judge run` finds it from here.\n"
        return {FILE_NAME: pointer.encode()} | course_files(Assignment.of(task))
    if isinstance(task, Problem):
        return {FILE_NAME: task.starter_code.encode()}
    task = without_withheld(task)
    given = course_files(task) | own_folder(sandbox, task) | own_notebooks(sandbox, task)
    is_answer = FILE_NAME in given and (task.starter or any(each.suite for each in task.problems))
    return given if is_answer else given | {FILE_NAME: script(task).encode()}


def handout(sandbox: Sandbox, assignment: Assignment, wheel: str) -> dict[str, bytes]:
    _check_suites(sandbox, assignment)
    advice = (
        f"Install the checker once:  python -m pip install ./{wheel}\n"
        f"Check the examples:        judge run {assignment.id} {assignment.id}.py"
    )
    own = own_notebooks(sandbox, assignment) or {
        f"{assignment.id}.py": script(assignment, advice).encode(),
        f"{assignment.id}.ipynb": _notebook(assignment, wheel),
    }
    given = course_files(assignment)
    has_modules = assignment.starter or all(problem.suite for problem in assignment.problems)
    if has_modules and not assignment.notebooks:
        own = {}  # Students work in the course's own files.
    for name in own.keys() & given.keys():
        raise InputError(f"The handout's {name} has the name of a course file. Rename one.")
    return given | own_folder(sandbox, assignment) | own


def _questions(assignment: Assignment) -> list[tuple[str, str]]:
    """Return each one's statement and starter. Two questions may test the same function."""
    parts, started = [], set[str]()
    for number, question in enumerate(assignment.questions, 1):
        text, code = question_markdown(number, question, starter=False), ""
        if (problem := question.problem) and problem.kind == "program":
            text += f"\nWrite this program in `{problem.id}.py`, and hand that in too.\n"
        elif problem and problem.suite:
            text += f"\nWrite this answer in `{_main_file(problem)}`, and hand that in too.\n"
        elif problem and not started.issuperset(problem.names):
            code = problem.starter_code
            started.update(problem.names)
        parts.append((text, code))
    return parts


def script(assignment: Assignment, advice: str = "") -> str:
    def commented(text: str) -> str:
        lines = printable(text).strip().split("\n")
        return "".join(f"# {line}".rstrip() + "\n" for line in lines)

    # Python would take a word such as "encoding:" in the first two lines as a declaration.
    parts = ["#\n#\n" + commented(f"{introduction(assignment)}\n{advice}")]
    parts += [f"{commented(text)}\n{code}".strip() + "\n" for text, code in _questions(assignment)]
    return "\n\n".join(parts)


def _notebook(assignment: Assignment, wheel: str) -> bytes:
    """Its own cells hold only magics, which grading passes over."""
    cells = [
        ("markdown", f"{introduction(assignment)}\n{_HOW_TO_CHECK}"),
        ("code", f"%pip install --quiet ./{wheel}\n%load_ext judge.cli.magic"),
    ]
    tags = {}
    for question, (text, code) in zip(assignment.questions, _questions(assignment), strict=True):
        check = ("code", f"%check {question.id}")
        last = check if question.problem else ("markdown", "*Write your answer here.*")
        cells += [("markdown", text), ("code", code), last]
        if not question.problem:  # It finds the answer even if the heading is changed.
            tags[len(cells)] = {"tags": [question.cell_name]}
    saved: list[dict[str, object]] = [
        {"cell_type": kind, "id": f"cell-{number}", "source": source.strip()}
        | {"metadata": tags.get(number, {})}
        | ({"execution_count": None, "outputs": []} if kind == "code" else {})
        for number, (kind, source) in enumerate(cells, 1)
        if source
    ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    whole = {"cells": saved, "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(whole, indent=1).encode() + b"\n"
