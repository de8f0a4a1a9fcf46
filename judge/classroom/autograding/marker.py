"""Grade the answers to an assignment."""

from collections.abc import Sequence

from msgspec.structs import replace

from judge.core.assignment import Answer, Assignment, AssignmentReport
from judge.core.result import Report, Verdict
from judge.formats.package import Package
from judge.grader import Grader, grade_questions
from judge.sandbox import Sandbox
from judge.submission.placement import edits_set_aside
from judge.submission.solution import Solution


class Marker:
    """`packages` has one for each problem. Without them, nothing but the asked cases is run."""

    def __init__(
        self,
        sandbox: Sandbox,
        assignment: Assignment,
        packages: list[Package],
        *,
        counterexamples: bool = True,
    ) -> None:
        is_wanted = counterexamples and bool(packages)
        self._graders = [
            Grader(sandbox, problem, packages[at] if packages else [], counterexamples=is_wanted)
            for at, problem in enumerate(assignment.problems)
        ]

    def mark(
        self, solutions: Sequence[Solution], *, examples: bool = False, reveal: bool = False
    ) -> list[Report]:
        """Take a solution for each problem, and the options of `Grader.grade`."""
        asked: dict[int, list[Grader]] = {}
        for grader, solution in zip(self._graders, solutions, strict=True):
            asked.setdefault(solutions.index(solution), []).append(grader)
        reports: dict[Grader, Report] = {}
        for at, graders in asked.items():
            graded = grade_questions(graders, solutions[at], examples=examples, reveal=reveal)
            reports |= zip(graders, graded, strict=True)
        return [
            _held_for_edits(grader, solution, reports[grader], examples)
            for grader, solution in zip(self._graders, solutions, strict=True)
        ]


def _held_for_edits(grader: Grader, solution: Solution, report: Report, examples: bool) -> Report:
    """Try a failure again with the student's own copies of the course's modules."""
    problem = grader.problem
    if report.verdict == "accepted" or report.held or report.unanswered or report.score is None:
        return report
    if not (edited := edits_set_aside(problem, solution)):
        return report
    # The problem's checker still gets the course's files.
    lenient = replace(problem, submit=(*problem.submit, *edited))
    again = Grader(grader.evaluator.sandbox, lenient, [], counterexamples=False)
    if again.grade(solution, examples=examples).score == report.score:
        return report
    why = f"the course's {edited[0]} was used, and the edited one would change the mark"
    return replace(report, held=why)


def fails_to_load(report: Report) -> bool:
    return bool(report.import_failure) and report.verdict != "rule_violation"


def answers(assignment: Assignment, reports: Sequence[Report]) -> list[Answer]:
    """`reports` has one for each problem, or none if nothing could be graded."""
    found, remaining = [], iter(reports)
    for question in assignment.questions:
        report = next(remaining, None) if question.problem else None
        points = None if not report or report.score is None else report.score * question.points
        found.append(Answer(question.id, points, question.points, report))
    return found


def verdict_of(reports: Sequence[Report]) -> Verdict:
    failures = [report.verdict for report in reports if report.verdict != "accepted"]
    return "judge_error" if "judge_error" in failures else next(iter(failures), "accepted")


def run(
    sandbox: Sandbox, assignment: Assignment, solutions: list[Solution], **options: bool
) -> AssignmentReport:
    """Take a solution for each problem."""
    packages = list(map(Package, assignment.problems))
    reports = Marker(sandbox, assignment, packages).mark(solutions, **options)
    return summed(assignment.id, answers(assignment, reports))


def summed(assignment_id: str, every: list[Answer]) -> AssignmentReport:
    reports = [answer.report for answer in every if answer.report]
    verdict = verdict_of(reports)
    out_of = sum(answer.out_of for answer in every if answer.report)
    points = None if verdict == "judge_error" else sum(answer.points or 0 for answer in every)
    return AssignmentReport(
        assignment=assignment_id,
        solution=reports[0].solution,
        verdict=verdict,
        score=points and points / out_of,
        points=points,
        out_of=out_of,
        scope="all" if any(report.scope == "all" for report in reports) else "examples",
        questions=tuple(every),
    )
