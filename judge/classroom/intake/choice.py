"""Choose which of a student's files answers each question, and flag what a teacher should see."""

import contextlib
import posixpath
from collections.abc import Callable, Container
from functools import cached_property

from msgspec import Struct

from judge.classroom.intake.candidates import best, is_named_for
from judge.classroom.intake.systems import File, Student, some_of
from judge.classroom.intake.work import Work, as_named, unzipped
from judge.core.problem import Problem
from judge.submission.attempts import is_attempt, is_attempt_in_prose, was_ever_attempted
from judge.submission.modules import MAX_NOTEBOOK_BYTES, is_code, is_notebook
from judge.submission.placement import edits_set_aside
from judge.submission.saved_notebook import read_saved
from judge.submission.solution import Solution


class Submission(Struct):
    """`solutions` has one for each problem, or none."""

    student: Student
    solutions: list[Solution] = []
    helpers: list[str] = []
    flags: list[str] = []
    ignored: list[tuple[str, str]] = []
    inquiries: list[tuple[Problem, Callable[[], str]]] = []

    def doubts(self, accepted: Container[str] = ()) -> dict[str, str]:
        """Say why each failure may be unfair. It takes reading, which a right answer is spared."""
        found = dict[str, str]()
        for problem, inquire in self.inquiries:
            if problem.id not in accepted and problem.id not in found and (why := inquire()):
                found[problem.id] = why
        return found


def choose(student: Student, files: list[File], problems: list[Problem]) -> Submission:
    submission = Submission(student)
    _Chooser(submission, as_named(files, problems), problems).run()
    submission.flags = list(dict.fromkeys(submission.flags))
    return submission


class _Chooser:
    def __init__(self, submission: Submission, files: list[File], problems: list[Problem]) -> None:
        self._submission, self._files, self._problems = submission, files, problems
        self._code: dict[File, Solution] = {}
        self._work = Work(submission.student.name, files, self._code)
        self._graded: set[File] = set()
        self._unused: dict[File, str] = {}  # The reason that each would be given.
        self._has_unread = False

    def run(self) -> None:
        submission = self._submission
        for file in self._files:
            self._read(file)
        if not self._code:
            submission.flags.append("no .py file or notebook to grade")
        elif all(map(self._answer, self._problems)):
            self._add_data()
        else:
            submission.solutions, self._graded, self._work.used = [], set(), set()
        helpers = self._work.used - self._graded
        submission.helpers = sorted(file.upload.path for file in helpers)
        submission.ignored = [
            (file.upload.path, reason)
            for file, reason in self._unused.items()
            if file not in helpers and file not in self._graded
        ]

    def _read(self, file: File) -> None:
        try:
            self._code[file] = file.upload.solution()
            self._unused[file] = "the solution does not import it"
        except ValueError as error:
            self._unused[file] = str(error)
            if is_code(file.own_path) or (file.upload.fault and file.own_path.endswith(".zip")):
                self._submission.flags.append(f"{file.upload.path} was not read: {error}")
                self._has_unread = True

    def _answer(self, problem: Problem) -> bool:
        """Return False if the student's work cannot be graded."""
        submission = self._submission
        if not (code := self._open_to(problem)):
            submission.solutions.append(Solution("", f"{problem.id}.py"))
            submission.inquiries.append((problem, lambda: self._where_else(problem)))
            return True
        chosen, rivals, is_sure = best(code, problem)
        try:
            solution = self._work.solution(chosen, problem)
        except ValueError as error:
            self._unused |= dict.fromkeys(self._code, str(error))
            submission.flags.append(f"{chosen.upload.path} was not read: {error}")
            return False
        submission.solutions.append(solution)
        self._graded.add(chosen)
        if rivals:
            self._unused |= dict.fromkeys(rivals, f"{chosen.upload.path} was graded instead")
            others = some_of([file.upload.path for file in rivals])
            flag = f"several candidate files: graded {chosen.upload.path}, not {others}"
            submission.flags.append(flag)
        if not is_sure:
            self._doubt(problem, "it is not clear which file is the latest")
        self._note_edits(problem, solution)
        submission.inquiries.append(
            (problem, lambda: "" if is_attempt(solution, problem) else self._where_else(problem))
        )
        return True

    def _open_to(self, problem: Problem) -> dict[File, Solution]:
        """A file that is named for one program is the answer to no other."""
        if problem.kind != "program":
            return self._code
        others = [p for p in self._problems if p.kind == "program" and p is not problem]
        return {
            file: solution
            for file, solution in self._code.items()
            if not any(is_named_for(unzipped(file), other) for other in others)
        }

    def _doubt(self, problem: Problem, why: str) -> None:
        self._submission.inquiries.append((problem, lambda: why))

    def _note_edits(self, problem: Problem, solution: Solution) -> None:
        if edited := edits_set_aside(problem, solution):
            what = f"their own {some_of(edited)} differs from the course's, which was used instead"
            self._submission.flags.append(what)
            for file in list(self._work.used):
                if any(_is_same_place(unzipped(file), path) for path in edited):
                    self._work.used.remove(file)
                    self._unused[file] = "the course's own copy was used instead"

    def _where_else(self, problem: Problem) -> str:
        """Say where an answer may be, if none will be run."""
        for file, solution in self._code.items():
            if was_ever_attempted(solution.codes(), problem) and not is_attempt(solution, problem):
                return f"a later copy of the starter hides the answer in {file.own_path}"
        for cell, text in self._prose.items():
            if is_attempt_in_prose(text, problem):
                return f"the answer is in {cell}, which is not a code cell"
        return "the answer may be in the file that was not read" if self._has_unread else ""

    @cached_property
    def _prose(self) -> dict[str, str]:
        found = dict[str, str]()
        for file in self._code:
            with contextlib.suppress(ValueError):
                if is_notebook(name := posixpath.basename(file.own_path)):
                    cells = read_saved(file.upload.read(MAX_NOTEBOOK_BYTES))[0]
                    found |= {f"cell {c.number} of {name}": c.text for c in cells if not c.is_code}
        return found

    def _add_data(self) -> None:
        submission = self._submission
        names = tuple(dict.fromkeys(name for problem in self._problems for name in problem.submit))
        try:
            data = self._work.data(names)
        except ValueError as error:
            submission.flags.append(f"their data files were not read: {error}")
            for problem in self._problems:
                self._doubt(problem, "their data files were not read")
            return
        submission.flags += [f"{name} was not handed in" for name in names if name not in data]
        submission.solutions = [solution.with_data(data) for solution in submission.solutions]


def _is_same_place(one: str, other: str) -> bool:
    """The two paths may start at different heights."""
    return f"/{one}".endswith(f"/{other}") or f"/{other}".endswith(f"/{one}")
