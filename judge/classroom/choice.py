"""Choose which of a student's files to grade, and flag whatever a teacher should look at."""

import posixpath

from msgspec import Struct

from judge.classroom.roster import SOLUTION_NAME, File, Student, is_code
from judge.submission.modules import among
from judge.submission.solution import Solution


class Submission(Struct):
    student: Student
    solution: Solution | None = None
    helpers: list[str] = []
    flags: list[str] = []
    ignored: list[tuple[str, str]] = []


def choose(student: Student, files: list[File], function: str) -> Submission:
    submission = Submission(student, flags=["late"] * any(file.is_late for file in files))
    code: dict[File, Solution] = {}
    for file in sorted(files, key=lambda file: file.serial):
        try:
            code[file] = file.solution()
        except ValueError as error:
            submission.ignored.append((file.upload.path, str(error)))
            if is_code(file.own_path):
                submission.flags.append(f"{file.upload.path} was not read: {error}")
    if not code:
        submission.flags.append("no .py file or notebook to grade")
        return submission
    definers = {file for file, solution in code.items() if solution.defines(function)}

    def likelihood(file: File) -> tuple[object, ...]:
        is_named = bool(SOLUTION_NAME.fullmatch(posixpath.basename(file.own_path)))
        mentions = function.encode() in code[file].source
        return mentions, is_named, file in definers, file.serial, -len(file.own_path)

    chosen = max(code, key=likelihood)
    entry, folder = code.pop(chosen), posixpath.dirname(chosen.own_path)
    prefix = folder + "/" * bool(folder)
    beside = {f.own_path.removeprefix(prefix): f for f in code if f.own_path.startswith(prefix)}
    try:
        submission.solution = entry.with_modules(
            among({p: code[f].source for p, f in beside.items()})
        )
    except ValueError as error:
        submission.ignored += [(file.upload.path, str(error)) for file in (chosen, *code)]
        submission.flags.append(f"{chosen.upload.path} was not read: {error}")
        return submission
    helpers = {beside[path] for path in submission.solution.helpers.keys() - entry.helpers.keys()}
    submission.helpers = sorted(file.upload.path for file in helpers)
    rivals = []
    for file in code:
        if file in helpers:
            is_rival = {file, chosen} <= definers
        else:
            is_rival = file in definers or function.encode() not in entry.source
            reason = (
                f"{chosen.upload.path} was graded instead"
                if is_rival
                else "the solution does not import it"
            )
            submission.ignored.append((file.upload.path, reason))
        rivals += [file.upload.path] * is_rival
    if rivals:
        others = ", ".join(rivals[:10])
        advice = (
            "" if student.system else " (if these are different students, grade their folder alone)"
        )
        submission.flags.append(
            f"several candidate files: graded {chosen.upload.path}, not {others}{advice}"
        )
    return submission
