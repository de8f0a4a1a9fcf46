"""An event's results, as the folder that `judge grade` writes."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import cast

import msgspec
from msgspec.structs import replace

from judge.authoring.handouts.starter_folder import given_text
from judge.classroom.export.changes import GRADES
from judge.classroom.grading import Judged, mark_judged
from judge.classroom.intake.choice import Submission, choose
from judge.classroom.intake.roster import Roster
from judge.classroom.intake.systems import File, Student, System
from judge.classroom.options import Gradebook
from judge.core.result import Report
from judge.errors import InputError
from judge.files import zipped
from judge.host.event import Event
from judge.host.judging.worker import files_in, unjudged
from judge.host.people import Person
from judge.submission.solution import Solution


class Export:
    """Make it in the event loop, where it notes each person's bests. Use it in a thread."""

    def __init__(self, event: Event, folder: str) -> None:
        self._problem_set, self._folder, self._db = event.problem_set, folder, event.store.connect()
        self._people = {_student(p): p.id for p in event.people.by_id.values() if not p.removed}
        self._bests = {person: dict(bests) for person, bests in event.board.bests.items()}

    def file(self, name: str) -> bytes:
        """Write the folder. Return its gradebook, or else all of it as a zip."""
        if not self._people:
            raise InputError("Nobody has joined yet.")
        assignment = self._problem_set.assignment
        book = Gradebook(self._folder, handout=tuple(given_text(assignment)))
        with contextlib.closing(self._db):
            files = {each: self._latest(person) for each, person in sorted(self._people.items())}
            marked = mark_judged(assignment, Roster(students=files), book, self._judged(files))
        if name == GRADES:
            return Path(self._folder, marked.kept.get(GRADES) or GRADES).read_bytes()
        paths = (path for path in Path(self._folder).rglob("[!.]*") if path.is_file())
        return zipped({os.path.relpath(p, self._folder): p.read_bytes() for p in sorted(paths)})

    def _files(self, upload: int, name: str) -> list[File]:
        def read() -> bytes:
            query = "SELECT content FROM uploads WHERE id = ?"
            return bytes(self._db.execute(query, (upload,)).fetchone()[0])

        return files_in(name, read, self._problem_set.assignment)

    def _latest(self, person: int) -> list[File]:
        """Written answers are looked for in the last notebook or zip, or else the last file."""
        query = "SELECT id, name FROM uploads WHERE person = ? ORDER BY name LIKE '%.py', id DESC"
        row = self._problem_set.written and self._db.execute(query, (person,)).fetchone()
        return self._files(*row) if row else []

    def _judged(self, files: dict[Student, list[File]]) -> Iterator[Judged]:
        for student in files:
            person, work, reports = self._people[student], Submission(student), []
            query = "SELECT 1 FROM uploads WHERE person = ?"
            if self._db.execute(query, (person,)).fetchone():
                reports = [self._answer(work, person, name) for name in self._problem_set.problems]
            else:
                work.flags.append("nothing was submitted")
            name = next((each.name for each in work.solutions if each.name), "")
            work.solutions = [replace(each, name=each.name or name) for each in work.solutions]
            work.flags = list(dict.fromkeys(work.flags))
            yield work, reports

    def _answer(self, work: Submission, person: int, problem: str) -> Report:
        """Add the best answer to `work`. With none that counts, the last shows what happened."""
        best = self._bests.get(person, {}).get(problem)
        row = self._db.execute(
            "SELECT upload, name, report FROM submissions s JOIN uploads u ON u.id = upload "
            "JOIN reports ON submission = s.id WHERE s.person = ? AND problem = ? "
            "AND s.id = coalesce(?, s.id) ORDER BY s.id DESC LIMIT 1",
            (person, problem, best and (best.final or best.submission)),
        ).fetchone()
        solution = Solution("", "")
        report = unjudged(problem, "skipped", "Nothing was submitted for this question.")
        report = replace(report, total=len(self._problem_set.problems[problem].cases))
        if row:
            files = self._files(row["upload"], row["name"])
            chosen = choose(work.student, files, [self._problem_set.problems[problem]])
            solution = next(iter(chosen.solutions), solution)
            work.flags += chosen.flags
            work.inquiries += chosen.inquiries
            report = msgspec.json.decode(row["report"], type=Report)
        work.solutions.append(solution)
        doubt = self._doubt(person, problem, report)
        if best and not best.final and self._problem_set.has_sealed_cases(problem):
            doubt = "its sealed cases are scored only when the event ends"
        if doubt and not report.held:
            return replace(report, held=doubt, unanswered=msgspec.UNSET)
        return report

    def _doubt(self, person: int, problem: str, report: Report) -> str:
        query = "SELECT score FROM submissions WHERE pending AND person = ? AND problem = ?"
        owed = [score for (score,) in self._db.execute(query, (person, problem))]
        if any(score is not None for score in owed):
            return "it is being judged again"
        if report.verdict == "accepted":
            return ""
        return "a submission has no verdict yet" if owed else self._last_held(person, problem)

    def _last_held(self, person: int, problem: str) -> str:
        """An earlier answer may score more only because the judge kept the last from running."""
        row = self._db.execute(
            "SELECT report FROM submissions JOIN reports ON submission = id WHERE person = ? "
            "AND problem = ? AND original IS NULL AND mistake != '' ORDER BY id DESC LIMIT 1",
            (person, problem),
        ).fetchone()
        held = row and msgspec.json.decode(row["report"], type=Report).held
        return f"in the last submission, {held}" if held else ""


def _student(person: Person) -> Student:
    return Student(person.name, person.student_id, cast(System, person.system))
