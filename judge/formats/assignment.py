"""Read and write an assignment's YAML file."""

import contextlib
import os
import posixpath
import re
import sys
import textwrap
from itertools import filterfalse

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from judge.core.assignment import Assignment, Question
from judge.core.problem import Problem
from judge.core.spec import NotebookLimits
from judge.errors import InputError
from judge.formats import tree
from judge.formats.bank import ASSIGNMENTS, bank_of, files_by_id, id_of, only_file, reachable_from
from judge.formats.course_files import read_files
from judge.formats.loader import ProblemError, load
from judge.formats.settings import entries, items, read
from judge.formats.suite import refuse_leaks
from judge.formats.tree import Node, SpecError
from judge.formats.writer import flow, setting
from judge.submission.modules import is_notebook
from judge.submission.saved_notebook import read_only_cells
from judge.submission.solution import is_relative
from judge.text import nearest

MAX_QUESTIONS, MAX_POINTS = 200, 10**6


class _WrittenQuestion(Struct):
    points: float
    problem: str = ""
    manual: str = ""
    statement: str = ""
    cell: str = ""


class _Written(Struct):
    title: str
    questions: tuple[_WrittenQuestion, ...]
    statement: str = ""
    folder: str = ""
    notebook: tuple[str, ...] = ()
    starter: str = ""
    files: tuple[str, ...] = ()
    withheld: tuple[str, ...] = ()
    preload: tuple[str, ...] = ()
    submit: tuple[str, ...] = ()
    limits: NotebookLimits = NotebookLimits()


def is_assignment(path: str) -> bool:
    """A file that cannot be parsed is left to the problems' loader, which names the fault."""
    try:
        root = tree.read(path)
    except (OSError, SpecError):
        return False
    return bool(
        root.entry("questions")
        or (_is_in_bank(path) and not (root.entry("examples") or root.entry("variables")))
    )


def load_assignment(path: str) -> Assignment:
    try:
        return _assignment(path, tree.read(path))
    except SpecError as error:
        raise ProblemError(path, error) from None


def problem_ids(path: str) -> list[str]:
    """Name an assignment's problems without reading them, as they may be unfinished."""
    try:
        return [each.problem for each in _read(tree.read(path))[0].questions if each.problem]
    except SpecError as error:
        raise ProblemError(path, error) from None


def with_lent_files(problem: Problem) -> Problem:
    """Give a problem the files and limits of each assignment in its bank that asks it.

    Their other problems may be unfinished. A fault of theirs is named when they are loaded.
    """
    for path, *_ in files_by_id(bank_of(problem.path), ASSIGNMENTS).values():
        with contextlib.suppress(OSError, SpecError):
            written = _read(tree.read(path))[0]
            if any(question.problem == problem.id for question in written.questions):
                problem = _lend(
                    problem, written, read_files(path, written.files, 1, written.folder)
                )
    return problem


def _lend(problem: Problem, written: _Written, contents: dict[str, bytes]) -> Problem:
    return replace(
        problem,
        files=tuple(dict.fromkeys(problem.files + written.files)),
        contents=problem.contents | contents,
        submit=written.submit,
        preload=written.preload,
        notebook_limits=written.limits,
    )


def _is_in_bank(path: str) -> bool:
    return os.path.basename(os.path.dirname(os.path.abspath(path))) == ASSIGNMENTS


def _read(root: Node) -> tuple[_Written, list[int]]:
    """Also return the line of each question."""
    fields = entries(root, _Written)
    nodes = items("questions", fields.pop("questions")) if "questions" in fields else []
    if len(nodes) > MAX_QUESTIONS:
        raise SpecError(nodes[0].line, f"An assignment has at most {MAX_QUESTIONS} questions.")
    questions = [read(_WrittenQuestion, node, entries(node, _WrittenQuestion)) for node in nodes]
    written = read(_Written, root, fields, questions=questions)
    if not any(question.problem for question in questions):
        raise SpecError(root.line, "`questions` needs at least one `problem`.")
    if not any(question.problem and question.points for question in questions):
        raise SpecError(nodes[0].line, "At least one `problem` needs `points` above 0.")
    if written.folder and not is_relative(written.folder.removesuffix("/")):
        raise SpecError(_line(root, "folder"), "`folder` must lie below this file's own.")
    for name in filterfalse(can_preload, written.preload):
        cause = f"`{name}` cannot be preloaded. Name an installed package as `import` does."
        raise SpecError(_line(root, "preload"), cause)
    for name in written.submit:
        if not is_relative(name):
            line = _line(root, "submit")
            raise SpecError(line, f"`{name}` in `submit` must be a path such as `out/model.pkl`.")
    return written, [node.line for node in nodes]


def _line(root: Node, key: str) -> int:
    return (root.entry(key) or [root])[0].line


def can_preload(name: str) -> bool:
    """It is imported before any guest is confined, so it may be no script and none of our own."""
    is_package = name.isidentifier() and name[0] != "_" and name not in sys.stdlib_module_names
    return is_package and name not in ("judge", "guest", "otter")


def _notebooks(
    path: str, root: Node, written: _Written, given: dict[str, bytes]
) -> dict[str, bytes]:
    line = _line(root, "notebook")
    notebooks = read_files(path, written.notebook, line, written.folder)
    for name, content in notebooks.items():
        if not is_notebook(name):
            raise SpecError(line, f"`{name}` in `notebook` is not a .ipynb file.")
        if name in given or content in given.values():
            raise SpecError(line, f"`files` would give away `{name}`, with its solutions.")
    starter = os.path.join(os.path.dirname(path), written.starter)
    for name in set(written.withheld) - given.keys():
        if written.starter and os.path.exists(os.path.join(starter, name)):
            continue
        cause = f"`{name}` in `withheld` is not among the `files`.{nearest(name, given)}"
        raise SpecError(_line(root, "withheld"), cause)
    return notebooks


def _assignment(path: str, root: Node) -> Assignment:
    written, lines = _read(root)
    contents = read_files(path, written.files, _line(root, "files"), written.folder)
    folder = os.path.dirname(os.path.abspath(path))
    known = reachable_from(os.path.dirname(folder) if _is_in_bank(path) else folder)
    questions, given = dict[str, Question](), dict(contents)
    for each, line in zip(written.questions, lines, strict=True):
        question = _question(each, line, known)
        if questions.setdefault(question.id.lower(), question) is not question:
            raise SpecError(line, f"`{question.id}` is a question twice.")
        for name, content in question.problem.contents.items() if question.problem else ():
            if given.setdefault(name, content) != content:
                cause = f"`{question.id}` has its own `{name}`, which differs from another."
                raise SpecError(line, f"{cause} Students have one folder: rename one.")
    problems = {key: question.problem for key, question in questions.items() if question.problem}
    asked = tuple(name for problem in problems.values() for name in problem.names)
    notebooks = _notebooks(path, root, written, given)
    sources = [path, *(os.path.join(folder, written.folder, name) for name in contents | notebooks)]
    read_only = {}
    for name, content in notebooks.items():
        with contextlib.suppress(ValueError):  # Making the handout names its fault.
            read_only[posixpath.basename(name)] = read_only_cells(content)
    for key, problem in problems.items():
        lent = replace(_lend(problem, written, contents), also_asked=asked, read_only=read_only)
        questions[key] = replace(questions[key], problem=lent)
        sources += problem.sources
    starter = written.starter and os.path.normpath(os.path.join(folder, written.starter))
    if starter and not os.path.isdir(starter):
        raise SpecError(_line(root, "starter"), f"There is no folder {starter}.")
    refuse_leaks([question.problem for question in questions.values() if question.problem])
    return Assignment(
        id=id_of(path),
        title=written.title,
        statement=written.statement,
        questions=tuple(questions.values()),
        files=written.files,
        contents=contents,
        withheld=written.withheld,
        notebooks=notebooks,
        starter=starter,
        folder=written.folder.removesuffix("/"),
        path=path,
        sources=tuple(sources),
    )


def _question(written: _WrittenQuestion, line: int, known: dict[str, list[str]]) -> Question:
    if not 0 <= written.points <= MAX_POINTS:
        raise SpecError(line, f"`points` is a number from 0 to {MAX_POINTS:,}.")
    if not (name := written.problem):
        if not re.fullmatch(r"\w[\w-]{0,99}", written.manual):
            cause = "A question has `problem`, or `manual` with a name of letters, digits, - and _."
            raise SpecError(line, cause)
        return Question(written.manual, written.points, None, written.statement, written.cell)
    if written.manual or written.statement or written.cell:
        raise SpecError(line, "A question with `problem` has no `manual`, `statement` or `cell`.")
    if name not in known:
        raise SpecError(line, f"There is no problem `{name}`.{nearest(name, known)}")
    return Question(name, written.points, load(only_file(known[name])))


def assignment_files(
    assignment: Assignment, starter: dict[str, bytes] | None = None
) -> dict[str, bytes]:
    """Return an assignment's own files, by their paths in a bank, with any `starter` folder."""
    lines = [f"title: {flow(assignment.title)}"]
    if assignment.statement:
        lines.append(setting("statement", assignment.statement))
    lines.append("questions:")
    for each in assignment.questions:
        kind = "problem" if each.problem else "manual"
        parts = [f"{kind}: {flow(each.id)}", f"points: {each.points:.15g}"]
        texts = {"cell": each.cell, "statement": each.statement}
        parts += [setting(key, text) for key, text in texts.items() if text]
        block = textwrap.indent("\n".join(parts), "    ").lstrip()
        lines.append(f"  - {block}" if each.statement else f"  - {{{', '.join(parts)}}}")
    first = assignment.problems[0]  # Each has been lent the same.
    others = {"folder": assignment.folder, "notebook": list(assignment.notebooks)}
    known = (*assignment.contents, *assignment.all_contents, *(starter or ()))
    there = [f"{name}/" for name in known]
    withheld = [
        n for n in assignment.withheld if any(p.startswith(n.rstrip("/") + "/") for p in there)
    ]
    others |= {"files": assignment.files, "withheld": withheld}
    others |= {key: getattr(first, key) for key in ("submit", "preload")}
    others["starter"] = f"{assignment.id}-starter" if starter else ""
    lines += [f"{key}: {flow(value)}" for key, value in others.items() if value]
    if limits := to_builtins(first.notebook_limits):
        lines.append(f"limits: {flow(limits)}")
    name = f"{assignment.id}.yaml"
    beside = (assignment.contents | assignment.notebooks).items()
    own = {posixpath.join(assignment.folder, path): content for path, content in beside}
    own |= {f"{others['starter']}/{path}": content for path, content in (starter or {}).items()}
    if name in own:
        raise InputError(f"{assignment.path} gives solutions a file with its own name, {name}.")
    own[name] = "\n".join([*lines, ""]).encode()
    return {f"{ASSIGNMENTS}/{path}": content for path, content in own.items()}
