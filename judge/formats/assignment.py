"""Read and write an assignment's YAML file."""

import contextlib
import math
import os
import re

from msgspec.structs import replace

from judge.core.assignment import Assignment, Question
from judge.core.problem import Problem
from judge.errors import InputError
from judge.formats import tree
from judge.formats.bank import ASSIGNMENTS, bank_of, files_by_id, id_of, only_file, reachable_from
from judge.formats.course_files import read_files
from judge.formats.loader import ProblemError, load
from judge.formats.tree import Node, SpecError
from judge.formats.writer import flow
from judge.text import nearest

MAX_QUESTIONS, MAX_POINTS = 200, 10**6


def is_assignment(path: str) -> bool:
    """A file that cannot be parsed is left to the problems' loader, which names the fault."""
    try:
        root = _parse(path)
    except (OSError, SpecError):
        return False
    return bool(root.entry("questions") or (_is_in_bank(path) and not root.entry("examples")))


def load_assignment(path: str) -> Assignment:
    try:
        return _assignment(path, _parse(path))
    except SpecError as error:
        raise ProblemError(path, error) from None


def with_lent_files(problem: Problem) -> Problem:
    """Give a problem the `files` of each assignment in its bank that asks it.

    Their other questions may be unfinished. A fault of theirs is named when they are loaded.
    """
    for paths in files_by_id(bank_of(problem.path), ASSIGNMENTS).values():
        with contextlib.suppress(OSError, SpecError):
            fields = _fields(_parse(paths[0]))
            asked = (
                _fields_of_question(node).get("problem") for node in _items(fields["questions"])
            )
            if any(node and node.value == problem.id for node in asked):
                problem = _lend(problem, *_files(paths[0], fields))
    return problem


def _fields(root: Node) -> dict[str, Node]:
    return _entries(root, ("title", "questions"), ("statement", "files"))


def _fields_of_question(node: Node) -> dict[str, Node]:
    if node.entry("manual"):
        return _entries(node, ("manual", "points"), ("statement",))
    return _entries(node, ("problem", "points"), ("manual",))


def _files(path: str, fields: dict[str, Node]) -> tuple[tuple[str, ...], dict[str, bytes]]:
    listed = fields.get("files")
    files = tuple(map(_text, _items(listed))) if listed else ()
    return files, read_files(path, files, listed.line if listed else 1)


def _lend(problem: Problem, files: tuple[str, ...], contents: dict[str, bytes]) -> Problem:
    names = tuple(dict.fromkeys(problem.files + files))
    return replace(problem, files=names, contents=problem.contents | contents)


def _parse(path: str) -> Node:
    with open(path, "rb") as file:
        return tree.parse(file.read(tree.MAX_FILE_BYTES + 1))


def _is_in_bank(path: str) -> bool:
    return os.path.basename(os.path.dirname(os.path.abspath(path))) == ASSIGNMENTS


def _assignment(path: str, root: Node) -> Assignment:
    fields = _fields(root)
    files, contents = _files(path, fields)
    folder = os.path.dirname(os.path.abspath(path))
    known = reachable_from(os.path.dirname(folder) if _is_in_bank(path) else folder)
    nodes, questions, given = _items(fields["questions"]), dict[str, Question](), dict(contents)
    if len(nodes) > MAX_QUESTIONS:
        raise SpecError(nodes[0].line, f"An assignment has at most {MAX_QUESTIONS} questions.")
    sources = [path, *(os.path.join(folder, name) for name in contents)]
    for node in nodes:
        question = _question(node, known)
        if question.id.lower() in map(str.lower, questions):  # They would share a column.
            raise SpecError(node.line, f"`{question.id}` is a question twice.")
        if problem := question.problem:
            for name, content in problem.contents.items():
                if given.setdefault(name, content) != content:
                    cause = f"`{question.id}` has its own `{name}`, which differs from another."
                    raise SpecError(node.line, f"{cause} Students have one folder: rename one.")
            sources += problem.sources
        questions[question.id] = question
    if not any(question.problem for question in questions.values()):
        raise SpecError(fields["questions"].line, "`questions` needs at least one `problem`.")
    asked = tuple(name for q in questions.values() if q.problem for name in q.problem.names)
    for name, question in questions.items():
        if question.problem:
            problem = replace(_lend(question.problem, files, contents), also_asked=asked)
            questions[name] = replace(question, problem=problem)
    return Assignment(
        id=id_of(path),
        title=_text(fields["title"]),
        statement=_text(fields["statement"]) if "statement" in fields else "",
        questions=tuple(questions.values()),
        files=files,
        contents=contents,
        path=path,
        sources=tuple(sources),
    )


def _question(node: Node, known: dict[str, list[str]]) -> Question:
    fields = _fields_of_question(node)
    if "problem" not in fields:
        if not re.fullmatch(r"\w[\w-]{0,99}", name := _text(fields["manual"])):
            raise SpecError(node.line, "`manual` is a short name of letters, digits, - and _.")
        statement = _text(fields["statement"]) if "statement" in fields else ""
        return Question(name, _points(fields["points"]), None, statement)
    if (name := _text(fields["problem"])) not in known:
        raise SpecError(node.line, f"There is no problem `{name}`.{nearest(name, known)}")
    return Question(name, _points(fields["points"]), load(only_file(known[name])))


def _entries(node: Node, required: tuple[str, ...], optional: tuple[str, ...]) -> dict[str, Node]:
    if not node.is_mapping:
        raise SpecError(node.line, f"Expected a mapping with `{'` and `'.join(required)}`.")
    known, fields = required + optional, dict[str, Node]()
    for key, value in node.value:
        if (name := _text(key).lower()) not in known:
            advice = nearest(name, known) or f" The keys here are: {', '.join(known)}."
            raise SpecError(key.line, f"Unknown key `{key.value}`.{advice}")
        if not value.is_null and fields.setdefault(name, value) is not value:
            raise SpecError(key.line, f"Duplicate key `{name}`.")
    for name in required:
        if name not in fields:
            raise SpecError(node.line, f"Missing key `{name}`.")
    return fields


def _items(node: Node) -> list[Node]:
    return [node] if node.is_mapping or isinstance(node.value, str) else list(node.value)


def _text(node: Node) -> str:
    if not isinstance(node.value, str):
        raise SpecError(node.line, "Expected text. Quote text that holds `: ` or brackets.")
    if node.style == '"' and not node.value.replace("\n", "").isprintable():
        raise SpecError(node.line, f"A backslash starts an escape here. {tree.QUOTING_ADVICE}")
    return node.value


def _points(node: Node) -> float:
    try:
        points = float(_text(node))
    except ValueError:
        points = math.nan
    if not 0 < points <= MAX_POINTS:
        raise SpecError(node.line, f"`points` is a number above 0, and at most {MAX_POINTS:,}.")
    return points


def assignment_files(assignment: Assignment) -> dict[str, bytes]:
    """Return an assignment's own files, by their paths in a bank."""
    lines = [f"title: {flow(assignment.title)}"]
    if assignment.statement:
        lines.append(f"statement: {flow(assignment.statement)}")
    lines.append("questions:")
    for each in assignment.questions:
        kind = "problem" if each.problem else "manual"
        statement = f", statement: {flow(each.statement)}" if each.statement else ""
        lines.append(f"  - {{{kind}: {flow(each.id)}, points: {each.points:.15g}{statement}}}")
    if assignment.files:
        lines.append(f"files: {flow(assignment.files)}")
    name = f"{assignment.id}.yaml"
    if name in assignment.contents:
        raise InputError(f"{assignment.path} gives solutions a file with its own name, {name}.")
    own = assignment.contents | {name: "\n".join([*lines, ""]).encode()}
    return {f"{ASSIGNMENTS}/{path}": content for path, content in own.items()}
