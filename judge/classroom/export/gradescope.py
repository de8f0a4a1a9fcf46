"""One student's results.json, for Gradescope."""

import json
from collections.abc import Iterator, Mapping

from msgspec import UNSET

from judge.classroom.autograding.job import CUT_SHORT
from judge.classroom.marks.grade import Grade
from judge.core.assignment import Assignment, Question
from judge.core.result import Report
from judge.errors import InputError
from judge.report.text import render, verdict_name

VISIBILITIES = ("after_published", "after_due_date", "visible", "hidden")
NOT_GRADED = "This submission was not graded, through no fault of yours. Please tell your teacher."
Test = Mapping[str, object]


def check_visibility(hidden: str) -> None:
    if hidden not in VISIBILITIES:
        raise InputError(f"Hidden results are one of: {', '.join(VISIBILITIES)}.")


def results(
    assignment: Assignment, grade: Grade, reports: list[Report], previews: list[Report], hidden: str
) -> bytes:
    """All the text that shows at once is from `previews`, which tell of the examples alone."""
    tests, notices, texts = list[Test](), list[str](), list[str]()
    held, questions = dict(grade.doubts), [each for each in assignment.questions if each.problem]
    for question, report, preview in zip(questions, reports, previews, strict=False):
        prefix = "" if assignment.is_lone_problem else f"{question.id}: "
        seen = report if hidden == "visible" else preview
        if report.score is None:
            held[question.id] = report.message
        if why := held.get(question.id):
            may_be_hidden = why in (report.held, report.message) and why != CUT_SHORT
            is_at_import = report.import_failure and not assignment.withheld
            is_open = seen is report or is_at_import or not may_be_hidden
            if report.score is None or is_open or seen.verdict != "accepted":
                notices.append(_held(question, report, why if is_open else ""))
            notice = {"name": f"{prefix}mark held back", "output": _held(question, report, why)}
            tests.append(
                notice | {"status": "failed", "visibility": "visible" if is_open else hidden}
            )
        if report.score is not None:
            tests += _tests(question, prefix, report, preview, hidden)
            texts.append(render(seen) if seen.cases or seen.import_failure else _unseen(question))
    output = notices + texts if reports else [f"Nothing could be graded: {grade.flags}."]
    if grade.all_comments:
        output.append(f"From your teacher: {grade.all_comments}")
    finished = sum(filter(None, grade.questions.values()))
    score = round(finished if grade.score is None else grade.score * assignment.points, 4)
    whole = {"score": score, "output": "\n".join(output), "output_format": "text", "tests": tests}
    whole |= {"extra_data": {"held": held}} if held else {}
    return json.dumps(whole | {"test_output_format": "text"}, indent=1).encode()


def _unseen(question: Question) -> str:
    return f"{question.id} has no examples, and its hidden cases are not shown here.\n"


def _held(question: Question, report: Report, why: str) -> str:
    usual = "the autograder may be at fault"
    if report.score is None:
        usual = "it was not graded, as the autograder failed or ran out of time"
    return (
        f"The mark for {question.id} is held back: {why.removesuffix('.') or usual}. The score "
        "counts only what passed, and is not final. Please tell your teacher, who will decide.\n"
    )


def of_examples(report: Report) -> Report:
    """Keep of a report only what the examples alone would have shown."""
    cases = tuple(case for case in report.cases if not case.hidden)
    failed = [case for case in cases if case.verdict != "accepted"]
    if report.import_failure:
        verdict, message = report.verdict, report.message
    elif failed:
        verdict, message = failed[0].verdict, f"{failed[0].name.capitalize()}: {failed[0].message}"
    else:
        verdict, message = "accepted", "The examples are right. Hidden cases are not shown here."
    return Report(
        problem=report.problem,
        solution=report.solution,
        verdict=verdict,
        score=None,
        passed=len(cases) - len(failed),
        total=len(cases),
        scope="examples",
        message=message,
        confinement=report.confinement,
        import_failure=report.import_failure,
        # A notebook may have run whole only because a hidden case failed.
        failed_cells=UNSET if verdict == "accepted" else report.failed_cells,
        cases=cases,
    )


def _tests(
    question: Question, prefix: str, report: Report, preview: Report, hidden: str
) -> Iterator[Test]:
    share = question.points / (sum(case.weight for case in report.cases) or 1)
    failed = [case for case in report.cases if case.hidden and case.verdict != "accepted"]
    if any(case.visibility for case in failed):  # The whole report would show with the first.
        failed = []
    examples = {case.name: case for case in preview.cases}
    for case in report.cases:
        most, passed = round(case.weight * share, 6), case.verdict == "accepted"
        credit = passed if case.credit is None else case.credit
        text = examples.get(case.name, case).message or verdict_name(case.verdict)
        yield {
            "name": prefix + case.name + (f" ({case.label})" if case.label else ""),
            "score": round(most * credit, 6) if report.score != 0 else 0.0,
            "max_score": most,
            "status": "passed" if passed else "failed",
            "output": render(report) if failed and case is failed[0] else text,
            "visibility": (case.visibility or hidden) if case.hidden else "visible",
        }
