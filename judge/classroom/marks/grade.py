"""One student's mark: what the code earned, what the teacher decided, and the feedback."""

from textwrap import indent

from msgspec import Struct
from msgspec.structs import replace

from judge.classroom.autograding.marker import answers, fails_to_load, verdict_of
from judge.classroom.intake.choice import Submission
from judge.classroom.intake.systems import Student
from judge.classroom.marks.adjustments import Adjustment
from judge.classroom.marks.lateness import Lateness, Penalty
from judge.core.assignment import Answer, Assignment
from judge.core.result import Report
from judge.report.assignment import in_points, mark_line, plain, render_answers
from judge.report.text import render
from judge.text import printable

NOT_GRADED = "not_graded"
_NOTHING = "No .py file or notebook could be graded.\n"


class Grade(Struct, frozen=True, kw_only=True):
    """A student's line in the gradebook. Work that could not be graded has no score, not 0.

    `score` runs from 0 to 1, after adjustments. `questions` has each question's points. `held`
    says why the mark is kept out of the files for course systems, and `doubts` has each question
    whose automatic mark is in doubt. `measures` has the figures reached against thresholds.
    """

    student: Student
    verdict: str
    score: float | None = None
    passed: int | None = None
    total: int | None = None
    flags: str = ""
    hint: str = ""
    file: str = ""
    helpers: str = ""
    feedback: str = ""
    extra: float | None = None
    penalty: Penalty | None = None
    comment: str = ""
    questions: dict[str, float | None] = {}
    held: str = ""
    doubts: dict[str, str] = {}
    measures: dict[str, float | None] = {}
    comments: dict[str, str] = {}
    days_late: float | None = None

    def points(self, full: float) -> str:
        return plain(None if self.score is None else self.score * full)

    @property
    def all_comments(self) -> str:
        on_questions = (f"{question}: {text}" for question, text in self.comments.items())
        return "\n".join(filter(None, (self.comment, *on_questions)))


def mark(
    assignment: Assignment,
    submission: Submission,
    reports: list[Report],
    adjustment: Adjustment,
    lateness: Lateness,
    late_penalty: Penalty | None,
) -> tuple[Grade, str]:
    """Return the grade and the text of the feedback."""
    earned = answers(assignment, reports)
    marked = [replace(a, points=adjustment.marks.get(a.question, a.points)) for a in earned]
    if adjustment.days_late is not None:
        lateness = Lateness.of(adjustment.days_late)
    penalty, unknown = lateness.cost(adjustment.penalty, late_penalty)
    points, notes = _total(marked, adjustment, penalty, lateness)
    flags, doubts = _concerns(assignment, submission, reports)
    doubts = {name: why for name, why in doubts.items() if name not in adjustment.marks}
    is_lone = assignment.is_lone_problem
    waiting = [*_with_questions(doubts, is_lone), *filter(None, [unknown])]
    if reports and (unmarked := [a.question for a in marked if a.points is None and not a.report]):
        verb = "is" if len(unmarked) == 1 else "are"
        waiting.append(f"{', '.join(unmarked)} {verb} still to be marked by hand")
    elif points is not None and (unmarked := [a.question for a in marked if a.points is None]):
        waiting.append(f"nothing was graded for {', '.join(unmarked)}")
    is_scored = bool(reports) and all(report.score is not None for report in reports)
    hints = [(report.problem, report.hint) for report in reports if report.hint]
    grade = Grade(
        student=submission.student,
        verdict=verdict_of(reports) if reports else NOT_GRADED,
        score=None if points is None else points / assignment.points,
        passed=sum(report.passed for report in reports) if is_scored else None,
        total=sum(report.total for report in reports) or None,
        flags="; ".join(dict.fromkeys(filter(None, [lateness.flag, *flags]))),
        hint=" ".join(hint if is_lone else f"{name}: {hint}" for name, hint in hints),
        file="; ".join(dict.fromkeys(solution.name for solution in submission.solutions)),
        helpers="; ".join(submission.helpers),
        extra=adjustment.extra,
        penalty=penalty,
        comment=adjustment.comment,
        questions={answer.question: answer.points for answer in marked},
        held="; ".join(dict.fromkeys(waiting)) if adjustment.points is None else "",
        doubts=doubts if adjustment.points is None else {},
        measures={a.question: a.report.measure for a in earned if a.report},
        comments=adjustment.comments,
        days_late=lateness.days,
    )
    if points is not None and (notes or not is_lone):
        notes.append(f"Total: {plain(points)} of {in_points(assignment.points)}.")
    if adjustment.comment:
        notes += ["", f"From your teacher: {adjustment.comment}"]
    if is_lone:
        head, body = notes, render(reports[0]) if reports else _NOTHING
    else:
        lines = [
            mark_line(now)
            + ("" if now.points == before.points else ", marked by your teacher")
            + indent(f"\n{adjustment.comments.get(now.question, '')}".rstrip(), "    ")
            for before, now in zip(earned, marked, strict=True)
        ]
        head, body = [assignment.title, "", *lines, *notes], render_answers(earned) or _NOTHING
    return grade, printable("\n".join(head).strip() + "\n\n") + body if head else body


def _with_questions(doubts: dict[str, str], is_lone: bool) -> list[str]:
    """Give each reason once, after the questions that it holds back."""
    questions: dict[str, list[str]] = {}
    for question, why in doubts.items():
        questions.setdefault(why.removesuffix("."), []).append(question)
    return [why if is_lone else f"{', '.join(names)}: {why}" for why, names in questions.items()]


def _total(
    marked: list[Answer], adjustment: Adjustment, penalty: Penalty | None, lateness: Lateness
) -> tuple[float | None, list[str]]:
    """Return the points, and a line for each step that the teacher added."""
    if adjustment.points is not None:
        return adjustment.points, ["Your teacher set the total."]
    has_gap = any(answer.points is None and answer.report for answer in marked)
    if has_gap or all(answer.points is None for answer in marked):
        return None, []
    points, notes = sum(answer.points or 0 for answer in marked), []
    if adjustment.extra:
        points = max(0, points + adjustment.extra)
        notes.append(f"Added by your teacher: {in_points(adjustment.extra)}.")
    if penalty and penalty.amount:
        share = f" of {penalty}" if penalty.is_percent else ""
        cause = f" The work was {lateness.flag}." if lateness.days else ""
        notes.append(f"Penalty{share}: {in_points(penalty.of(points))} off.{cause}")
        points -= penalty.of(points)
    return points, notes


def _concerns(
    assignment: Assignment, submission: Submission, reports: list[Report]
) -> tuple[list[str], dict[str, str]]:
    """Return the flags, and what casts doubt on each question's mark."""
    accepted = {report.problem for report in reports if report.verdict == "accepted"}
    flags, doubts = list(submission.flags), submission.doubts(accepted)
    for problem, solution, report in zip(
        assignment.problems, submission.solutions, reports, strict=False
    ):
        about = "" if assignment.is_lone_problem else f"{problem.id}: "
        if report.unanswered:
            continue
        if problem.kind != "variables" and fails_to_load(report) and solution.defines(problem):
            how = "fails at import" if solution.cells is None else "in a cell that fails"
            flags.append(f"{about}defines the function, but {how}")
            if assignment.is_lone_problem and solution.cells is None:
                doubts[problem.id] = "the function may be right, though its file fails at import"
        if report.score is None:
            flags.append(about + report.message)
        elif report.held:
            doubts[problem.id] = report.held
    return flags, doubts
