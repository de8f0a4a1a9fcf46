"""An assignment as it is set: what people are given, and what they are judged by."""

import pickle
from typing import Any

from msgspec.structs import replace

from judge.api import Judge
from judge.authoring.handouts.handout import starters
from judge.batch.journal import fingerprint
from judge.batch.pool import Pool
from judge.classroom.autograding.references import check_references
from judge.classroom.weaknesses import weaknesses
from judge.core.assignment import Assignment, without_withheld
from judge.core.problem import Problem
from judge.engine.collection import collected
from judge.engine.made_cases import to_show
from judge.errors import InputError
from judge.files import zipped
from judge.formats.package import Package
from judge.host.labs import lab_of
from judge.report.markdown import to_html
from judge.sandbox import Sandbox
from judge.web.catalogue import described
from judge.workspace.steps import with_step


class ProblemSet:
    """Making one reads the bank and checks the references. Later edits do not reach it."""

    def __init__(self, judge: Judge, pool: Pool, name: str) -> None:
        with judge:  # Its helpers are not needed again until the next reading.
            self._read(judge.sandbox, pool, judge.task(name))

    def _read(self, sandbox: Sandbox, pool: Pool, task: Problem | Assignment) -> None:
        written = Assignment.of(task)
        if not written.problems:
            raise InputError(f"`{written.id}` has no question that the judge can mark.")
        questions = (
            replace(q, problem=q.problem and collected(sandbox, q.problem))
            for q in written.questions
        )
        self.assignment = assignment = replace(written, questions=tuple(questions))
        check_references(pool, assignment)
        self.problems = {problem.id: problem for problem in assignment.problems}
        self.packages: dict[str, Package] = pickle.loads(
            pickle.dumps({name: Package(each) for name, each in self.problems.items()})
        )
        self.out_of = {q.problem.id: q.points for q in assignment.questions if q.problem}
        self.labs = {name: lab for name, each in self.problems.items() if (lab := lab_of(each))}
        self.versions = {name: _version(each) for name, each in self.problems.items()}
        self.statement = to_html.block(assignment.statement)
        self.written = [
            {"id": each.id, "out_of": each.points, "statement": to_html.block(each.statement)}
            for each in assignment.questions
            if not each.problem
        ]
        self.starters = zipped(starters(sandbox, task))
        self.pages = self._pages(sandbox, without_withheld(written).problems)
        self.warnings = weaknesses(assignment) + [
            f"`{name}` has too few hidden cases with a threshold to seal any until the end."
            for name, lab in self.labs.items()
            if not lab.sealed
        ]

    def _pages(self, sandbox: Sandbox, problems: list[Problem]) -> dict[str, dict[str, Any]]:
        with sandbox.start((), 512) as guest:
            order, python = [None, *self.problems, None], guest.python_version
        return {
            problem.id: described(to_show(sandbox, problem))
            | {"teaching": {}, "related": [], "fields": [], "project": problem.project}
            | {"starter": with_step("", problem) if problem.project else problem.starter_code}
            | {"previous": order[at], "next": order[at + 2]}
            | {"points": self.out_of[problem.id], "python": python}
            for at, problem in enumerate(problems)
        }

    def points(self, problem: str, score: float | None) -> float | None:
        return None if score is None else round(score * self.out_of.get(problem, 0), 6)

    def has_sealed_cases(self, problem: str) -> bool:
        return problem in self.labs and bool(self.labs[problem].sealed)

    def has_withheld_files(self, problem: str) -> bool:
        given = self.problems[problem].contents if problem in self.problems else None
        return any(given is None or name in given for name in self.assignment.withheld)


def _version(problem: Problem) -> str:
    return fingerprint(replace(problem, path="", solutions="", sources=(), lines={})).hex()
