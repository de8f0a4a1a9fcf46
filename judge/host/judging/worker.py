"""What a worker does with one upload."""

import contextlib
import io
import os
import time
import traceback
from collections.abc import Callable
from functools import lru_cache
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from judge.classroom.autograding.marker import Marker
from judge.classroom.intake.choice import Submission, choose
from judge.classroom.intake.roster import sort_out
from judge.classroom.intake.systems import File, Student
from judge.classroom.intake.uploads import Upload, with_zips_opened
from judge.core.assignment import Assignment, Question, without_withheld
from judge.core.problem import Problem
from judge.core.result import Report, Verdict
from judge.engine.evaluator import Evaluator
from judge.errors import InputError, JudgeError
from judge.formats.package import Package
from judge.grader import Grader
from judge.host.labs import sealed, unsealed
from judge.sandbox import Budget, Sandbox
from judge.sandbox.cancellation import Cancellation, CancelledError
from judge.submission.solution import Solution
from judge.text import printable

MAX_CODE_BYTES = 256_000
_SECONDS_FOR_ALL = 2
_OWN_FAULT = "The judge failed"
Scope = Literal["examples", "live", "final"]


class Job(Struct, frozen=True):
    """With `seconds`, it is in the quick lane, and a `_QuickLaneLimit` may end it.

    One that `is_screened` meets the hidden cases only once the examples show that it counts.
    """

    scope: Scope
    problems: tuple[str, ...]
    name: str
    content: bytes
    counterexamples: bool = False
    is_screened: bool = False
    seconds: float | None = None


class Judged(Struct, frozen=True):
    """One question's result. `report` is JSON: a `Report`, or for the examples its `Answers`.

    `mistake` says for the organiser what went wrong, in words that others who erred so share.
    """

    verdict: Verdict
    score: float | None
    measure: float | None
    passed: int
    total: int
    counts: bool
    report: bytes
    mistake: str = ""
    code: str | None = None

    @classmethod
    def of(cls, report: Report) -> "Judged":
        """What the judge kept from running, or what was never tried, uses no attempt."""
        encoded = msgspec.json.encode(report)
        if report.score is None:  # An answer can choose when to break a checker, so that counts.
            counts = not report.message.startswith(_OWN_FAULT)
            return cls(report.verdict, None, None, 0, 0, counts, encoded, report.message)
        # A starter may pass some cases. If it fails an example, that alone gives its verdict.
        fails_in_the_open = any(not c.hidden and c.verdict != "accepted" for c in report.cases)
        is_blank = not report.passed or bool(report.unanswered and fails_in_the_open)
        has_result = bool(report.score) or report.measure is not None
        is_free = is_blank and not has_result and bool(report.held or report.unanswered)
        passed = (without_hidden(report) if is_free else report).passed
        figures = report.score, report.measure, passed, report.total
        return cls(report.verdict, *figures, not is_free, encoded)


def without_hidden(report: Report) -> Report:
    cases = tuple(case for case in report.cases if not case.hidden)
    return replace(report, cases=cases, passed=sum(case.verdict == "accepted" for case in cases))


def unjudged(problem: str, verdict: Verdict, message: str) -> Report:
    """Report a fault of the judge's, or else that there was no answer to run."""
    report = Report(
        problem=problem,
        solution="",
        verdict=verdict,
        score=None,
        passed=0,
        total=0,
        scope="all",
        message=printable(message),
        confinement="full",
        cases=(),
    )
    return report if verdict == "judge_error" else replace(report, score=0.0, unanswered=True)


def faults(job: Job, cause: object) -> list[Judged]:
    reports = (unjudged(name, "judge_error", f"{_OWN_FAULT}: {cause}") for name in job.problems)
    return list(map(Judged.of, reports))


def files_in(name: str, read: Callable[[], bytes], assignment: Assignment) -> list[File]:
    found = with_zips_opened([Upload((name,), lambda: io.BytesIO(read()))])
    (files,) = sort_out(found, "", assignment, 0).students.values()
    return files


class _QuickLaneLimit(Cancellation):
    """It ends when one request to a guest takes `seconds`, or all take a little more.

    An endless loop so shows at once, while a search for a hint, in many short steps, may finish.
    Its time starts with the first guest, and so leaves out the loading of libraries.
    """

    def __init__(self, seconds: float) -> None:
        self._seconds, self._end = seconds, 0.0

    def check(self) -> None:
        self._end = self._end or time.monotonic() + self._seconds + _SECONDS_FOR_ALL
        if time.monotonic() > self._end:
            raise CancelledError

    def cuts_short(self, budget: Budget) -> bool:
        if budget.cpu + budget.asleep > self._seconds:  # Waiting for a core is neither.
            raise CancelledError
        return False


class Worker:
    """A job for `judge.batch`. A worker with `niceness` gives way to the others."""

    def __init__(
        self, assignment: Assignment, packages: dict[str, Package], niceness: int, sandbox: Sandbox
    ) -> None:
        self._assignment, self._packages, self._sandbox = assignment, packages, sandbox
        self._problems = {problem.id: problem for problem in assignment.problems}
        self._marker, self._example_grader = (
            lru_cache(64)(self._new_marker),
            lru_cache(64)(self._new_example_grader),
        )
        if niceness:
            os.nice(niceness)
            return
        for name, problem in self._problems.items():
            with contextlib.suppress(InputError, JudgeError, OSError):  # A job will report it.
                Evaluator(sandbox, problem).prepare(packages[name].reference())

    def __call__(self, job: Job | None) -> list[Judged] | None:
        """Return None if it is too slow for the quick lane."""
        try:
            return self._judge(job) if job else []
        except CancelledError:
            return None
        except Exception as error:
            if not isinstance(error, (InputError, JudgeError, OSError)):
                traceback.print_exc()
            return faults(job, error) if job else []

    def _judge(self, job: Job) -> list[Judged]:
        problems = [self._problems[name] for name in job.problems]
        files = files_in(job.name, lambda: job.content, self._assignment)
        work = choose(Student(""), files, problems)
        if not work.solutions:
            why = f"Cannot grade {job.name}: {'; '.join(work.flags)}."
            refused = (Judged.of(unjudged(name, "load_error", why)) for name in job.problems)
            return [replace(each, mistake="The file cannot be read") for each in refused]
        limit = _QuickLaneLimit(job.seconds) if job.seconds else contextlib.nullcontext()
        if job.scope == "examples":
            from judge.web.answers import answers  # A worker that runs none is spared NumPy.

            grader = self._example_grader(job.problems[0])
            with limit:
                found = answers(problems[0], grader.inspect(work.solutions[0], examples=True))
            return [replace(Judged.of(found.report), report=msgspec.json.encode(found))]
        solutions, results = dict(zip(job.problems, work.solutions, strict=True)), {}
        with limit:
            if job.is_screened:
                results = self._results(job, work, solutions, "examples")
                solutions = {name: it for name, it in solutions.items() if results[name].counts}
            if solutions:
                results |= self._results(job, work, solutions, job.scope)
        return [results[name] for name in job.problems]

    def _results(
        self, job: Job, work: Submission, solutions: dict[str, Solution], scope: Scope
    ) -> dict[str, Judged]:
        names, given, results = tuple(solutions), list(solutions.values()), {}
        marker = self._marker(names, scope, job.counterexamples)
        reports = marker.mark(given, examples=scope == "examples")
        if scope == "final":
            apart = self._marker(names, "sealed", False).mark(given)
            reports = list(map(_with_figure_of, reports, apart))
        for name, report in zip(names, reports, strict=True):
            problem = self._problems[name]
            results[name] = judged = _judged(problem, solutions[name], report, work, job)
            # Without examples, nothing but the hidden cases can show that there is no answer.
            is_excused = report.score is None or (report.unanswered and not problem.examples)
            if job.is_screened and scope == "live" and not is_excused:
                results[name] = replace(judged, counts=True, passed=report.passed)
        return results

    def _new_marker(self, names: tuple[str, ...], scope: str, counterexamples: bool) -> Marker:
        problems = [self._problems[name] for name in names]
        asked = (
            problems
            if scope == "final"
            else map(sealed if scope == "sealed" else unsealed, problems)
        )
        part = replace(self._assignment, questions=tuple(Question(p.id, 1, p) for p in asked))
        packages = [] if scope == "examples" else [self._packages[name] for name in names]
        return Marker(self._sandbox, part, packages, counterexamples=counterexamples)

    def _new_example_grader(self, name: str) -> Grader:
        """It knows no mistakes, since a hint would run hidden cases without using an attempt."""
        (problem,) = (p for p in without_withheld(self._assignment).problems if p.id == name)
        return Grader(self._sandbox, problem, [], counterexamples=False)


def _with_figure_of(whole: Report, apart: Report) -> Report:
    """The last figure is that of the sealed cases alone, since the others could be fitted to."""
    return apart if apart.score is None else replace(whole, measure=apart.measure)


def _judged(
    problem: Problem, solution: Solution, report: Report, work: Submission, job: Job
) -> Judged:
    if report.score is None:
        return Judged.of(report)
    mistake = ""
    if report.verdict != "accepted":
        from judge.classroom.review.overview import cause_of

        if not report.held and (doubt := work.doubts().get(problem.id)):
            report = replace(report, held=printable(doubt))
        if not (report.unanswered and len(job.problems) > 1):  # Its turn may not have come yet.
            mistake = report.hint or cause_of(problem, solution, report)
    is_plain = job.name.endswith(".py")
    code = None if is_plain else solution.as_module[:MAX_CODE_BYTES].decode(errors="replace")
    return replace(Judged.of(report), mistake=mistake, code=code)
