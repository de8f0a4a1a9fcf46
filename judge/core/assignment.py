"""Several questions that one file or notebook answers, and the report on them."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from judge.core.problem import Problem
from judge.core.result import Report, Verdict


class Question(Struct, frozen=True):
    """A question with no `problem` is marked by hand, and has a `statement` of its own.

    `cell` names the cell of its answer where `id` does not, as `part-a` or `two.ipynb:part-a`.
    """

    id: str
    points: float
    problem: Problem | None = None
    statement: str = ""
    cell: str = ""

    @property
    def cell_name(self) -> str:
        return self.cell.rpartition(":")[2] or self.id


class Assignment(Struct, frozen=True, kw_only=True):
    """`contents` holds the bytes of `files`. Each question's problem has been given them too.

    `notebooks` has the teacher's own, with their solutions. They and `files` lie in `folder`.
    """

    id: str
    title: str
    questions: tuple[Question, ...]
    statement: str = ""
    files: tuple[str, ...] = ()
    contents: dict[str, bytes] = {}
    withheld: tuple[str, ...] = ()
    notebooks: dict[str, bytes] = {}
    folder: str = ""
    starter: str = ""  # The path of the teacher's own folder, which is read for a handout.
    path: str = ""
    sources: tuple[str, ...] = ()

    @classmethod
    def of(cls, task: "Problem | Assignment") -> "Assignment":
        """Treat a problem as an assignment of one question, which is worth 100."""
        if isinstance(task, Assignment):
            return task
        return cls(id=task.id, title=task.title, questions=(Question(task.id, 100.0, task),))

    @property
    def draft_id(self) -> str:
        return self.id

    @property
    def is_lone_problem(self) -> bool:
        return not self.path

    @property
    def problems(self) -> list[Problem]:
        return [question.problem for question in self.questions if question.problem]

    @property
    def is_project(self) -> bool:
        return all(each.problem and each.problem.project == self.id for each in self.questions)

    @property
    def all_contents(self) -> dict[str, bytes]:
        """The files of all questions, which agree wherever they share a name."""
        return {name: data for each in self.problems for name, data in each.contents.items()}

    @property
    def points(self) -> float:
        return sum(question.points for question in self.questions)

    def worth(self, points: float) -> "Assignment":
        scaled = (replace(q, points=q.points * points / self.points) for q in self.questions)
        return replace(self, questions=tuple(scaled))


def without_withheld(assignment: Assignment) -> Assignment:
    def given(problem: Problem) -> Problem:
        kept = {n: data for n, data in problem.contents.items() if n not in assignment.withheld}
        return replace(problem, files=tuple(kept), contents=kept)

    if not assignment.withheld:
        return assignment
    questions = (replace(q, problem=q.problem and given(q.problem)) for q in assignment.questions)
    return replace(assignment, questions=tuple(questions))


class Answer(Struct, frozen=True):
    """How one question went. `points` is None until someone or something has marked it."""

    question: str
    points: float | None
    out_of: float
    report: Report | None = None


class AssignmentReport(Struct, frozen=True, kw_only=True):
    """`score`, `points` and `out_of` leave out the questions that are marked by hand."""

    format: int = 1
    assignment: str
    solution: str
    verdict: Verdict
    score: float | None
    points: float | None
    out_of: float
    scope: Literal["all", "examples"]
    questions: tuple[Answer, ...]
