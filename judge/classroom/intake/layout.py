"""Find the students in a folder that no course system has named."""

import contextlib
import posixpath
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from judge.classroom.intake.candidates import is_named_for
from judge.classroom.intake.systems import some_of
from judge.classroom.intake.uploads import Upload
from judge.core.problem import Problem
from judge.errors import InputError
from judge.submission.attempts import is_attempt
from judge.submission.modules import is_code, top_names
from judge.submission.solution import FILE_NAME, Solution
from judge.submission.suites import is_answer_file

_SAMPLE = 20  # So many entries show whether they are students or groups.
# By the first part of their paths, less any suffix.
Entries = dict[str, list[Upload]]
# Each student's name and files, and how many parts of those paths are not the student's own.
Share = tuple[str, list[Upload], int]


def entries_at(uploads: Iterable[Upload], depth: int) -> Entries:
    """A loose file that is not code is no entry. `ann.py`, `ann.zip` and `ann/` are one."""
    entries: Entries = {}
    for upload in uploads:
        if len(upload.parts) > depth:
            name = upload.parts[depth]
            is_folder, is_zip = len(upload.parts) > depth + 1, name.lower().endswith(".zip")
            if is_zip or (not is_folder and is_code(name)):
                entries.setdefault(posixpath.splitext(name)[0], []).append(upload)
            elif is_folder:
                entries.setdefault(name, []).append(upload)
    return entries


def at_depth(uploads: list[Upload], depth: int) -> list[Share]:
    """Each entry of each folder at this depth is a student. Namesakes are told apart by path."""
    folders: dict[tuple[str, ...], list[Upload]] = {}
    for upload in uploads:
        folders.setdefault(upload.parts[:depth], []).append(upload)
    places: dict[str, dict[str, list[Upload]]] = {}
    for folder, inside in folders.items():
        for name, own in entries_at(inside, depth).items():
            places.setdefault(name, {})["/".join((*folder, name))] = own
    return [
        (path if len(paths) > 1 else name, own, depth + 1)
        for name, paths in places.items()
        for path, own in paths.items()
    ]


def shares_in(uploads: list[Upload], whole: str, problems: list[Problem]) -> list[Share]:
    """Each entry is a student. Raise InputError if what the entries hold says otherwise.

    `whole` names the folder. One that only wraps the class is looked into.
    """
    coded = _with_code(uploads, 0)
    if not coded:
        return at_depth(uploads, 0) or ([(whole, uploads, 0)] * (len(uploads) == 1))
    depth, inner = 0, coded
    while len(inner) == 1:
        (inside,), depth = inner.values(), depth + 1
        inner = _with_code(inside, depth)
    if depth and _has_rivals(inner, problems):
        uploads, coded = inside, inner
    else:
        depth = 0
    if _is_one_solution(coded, depth, problems):
        return [(whole, uploads, depth)]
    if len(coded) > 1:
        _check_entries(coded, depth, problems)
    return at_depth(uploads, depth)


def _is_one_solution(entries: Entries, depth: int, problems: list[Problem]) -> bool:
    """`judge start` writes `solution.py`. With no other answer beside it, this is its folder."""
    if not any(each.parts[depth:] == (FILE_NAME,) for each in entries.get("solution", ())):
        return False
    functions = [problem for problem in problems if problem.kind != "program"]
    return not any(_answered(own, functions) for name, own in entries.items() if name != "solution")


def _check_entries(entries: Entries, depth: int, problems: list[Problem]) -> None:
    names = some_of(["/".join(own[0].parts[: depth + 1]) for own in entries.values()])
    if _are_parts_of_one(entries, problems):
        raise InputError(
            f"Are {names} the work of one student, or of several? Add --one-student, or --depth "
            f"{depth + 1} if each is a student's."
        )
    functions = [problem for problem in problems if problem.kind != "program"]
    sample = list(islice(entries.values(), _SAMPLE))
    groups = sum(_has_rivals(_with_code(own, depth + 1), functions) for own in sample)
    if 2 * groups > len(sample):
        raise InputError(
            f"Are {names} students, or groups of students? Add --depth {depth + 1} if they are "
            f"students, or --depth {depth + 2} if they hold students."
        )


def _are_parts_of_one(entries: Entries, problems: list[Problem]) -> bool:
    """They answer the whole only together, or the only one that answers imports another."""
    answered, whole = dict[str, set[str]](), 0
    for name, own in entries.items():
        if found := _answered(own, problems):
            answered[name] = found
        whole += len(found) == len(problems)
        if whole and len(answered) > 1:
            return False
    if not whole:
        return len(set[str]().union(*answered.values())) == len(problems)
    (name,) = answered
    codes = (code for _, solution in _solutions(entries[name]) for code in solution.codes())
    return any(top_names(code) & entries.keys() - {name} for code in codes)


def _has_rivals(entries: Entries, problems: list[Problem]) -> bool:
    """Say whether two of them answer the same question, as one student's files seldom do."""
    counts = Counter[str]()
    for own in entries.values() if len(entries) > 1 and problems else ():
        counts.update(_answered(own, problems))
        if 2 in counts.values():
            return True
    return False


def _answered(uploads: list[Upload], problems: list[Problem]) -> set[str]:
    """Any code may be a program, so among several questions only its name says which it is."""
    found = set[str]()
    for upload, solution in _solutions(uploads):
        # One of the assignment's several notebooks answers only its own questions.
        own = [each for each in problems if each.place_file and is_named_for(upload.path, each)]
        for problem in (problem for problem in own or problems if problem.id not in found):
            needs_name = problem.kind == "program" and len(problems) > 1
            if problem.suite:
                is_answer = is_answer_file(upload.path, solution.source, problem)
                found |= {problem.id} if is_answer else set()
            elif (not needs_name or is_named_for(upload.path, problem)) and is_attempt(
                solution, problem
            ):
                found.add(problem.id)
        if len(found) == len(problems):
            break
    return found


def _with_code(uploads: list[Upload], depth: int) -> Entries:
    entries = entries_at(uploads, depth).items()
    return {name: own for name, own in entries if any(is_code(each.path) for each in own)}


def _solutions(uploads: list[Upload]) -> Iterator[tuple[Upload, Solution]]:
    for upload in uploads:
        with contextlib.suppress(ValueError):
            yield upload, upload.solution()
