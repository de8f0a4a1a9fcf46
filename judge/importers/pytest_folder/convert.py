"""Try a course's tests on its own code, and write the assignment that they make."""

import math
import os
import tempfile

from msgspec.structs import replace

from judge import files
from judge.authoring.handouts.starter_folder import (
    TO_BE_WRITTEN,
    for_students,
    outline,
    read_folder,
)
from judge.core.assignment import Assignment, Question
from judge.core.problem import Problem
from judge.core.spec import Limits, Tests
from judge.core.suite import SuiteCase, is_within
from judge.engine.collection import collected
from judge.engine.evaluation import Trial
from judge.engine.evaluator import Evaluator
from judge.errors import InputError
from judge.formats.loader import load
from judge.formats.package import Package
from judge.formats.suite_code import imports
from judge.formats.writer import Writer
from judge.importers.pytest_folder.classification import Course, sort_out
from judge.importers.writing import ImportedAssignment, LeftOut, id_from, write_assignment
from judge.report import messages
from judge.sandbox import Sandbox
from judge.submission.modules import is_code

_UNKNOWN_LIMITS = Limits(60.0, 2048)
_LEAST_SECONDS, _TIME_FACTOR = 10, 10
_REFUSALS = ("PermissionError", "gaierror")


def import_pytest(sandbox: Sandbox, folder: str, bank: str) -> ImportedAssignment:
    name = id_from(os.path.basename(os.path.abspath(folder)))
    course = sort_out(folder, read_folder(folder, [bank]))
    with tempfile.TemporaryDirectory() as scratch:
        try:
            problem, points, contents = _Conversion(sandbox, folder, name, course, scratch).run()
        except InputError as error:
            cause = str(error).rpartition(f"{name}-tests.yaml:")[2].lstrip("0123456789: ")
            cause = cause.replace(scratch + os.sep, "")
            raise InputError(cause if cause.startswith(folder) else f"{folder}: {cause}") from None
    assignment = Assignment(id=name, title=name, questions=(Question(problem.id, points, problem),))
    return write_assignment(folder, bank, assignment, course.left_out, contents)


def _is_stray(name: str, imported: set[str]) -> bool:
    return is_code(name) and "/" not in name and name[:-3] not in {*imported, "conftest"}


class _Conversion:
    def __init__(
        self, sandbox: Sandbox, folder: str, name: str, course: Course, scratch: str
    ) -> None:
        self._sandbox, self._folder, self._name = sandbox, folder, name
        self._course, self._scratch = course, scratch
        self._own = {n: c for n, c in course.files.items() if self._is_answer(n)}
        self._leave_out, self._limits = list[str](), _UNKNOWN_LIMITS

    def run(self) -> tuple[Problem, float, dict[str, bytes]]:
        """Return the problem, its points, and the files that go with it into a bank."""
        course, own = self._course, self._own
        others = {name: content for name, content in course.files.items() if name not in own}
        reference = own | course.solution if course.solution else {}
        if reference:
            self._learn_from(self._try(others, reference), is_reference=True)
        elif own:
            reference, own = self._try_own(others)
        else:
            course.left_out.append(LeftOut("the solution", "the folder has none"))
        tests = {name: others[name] for name in (*course.examples, *course.hidden)}
        rest = {name: content for name, content in (others | own).items() if name not in tests}
        # Code that no test imports may be one more solution, so it does not count as given.
        words = {part for module in imports(course.files) for part in module.split("/")}
        given = {n: c for n, c in others.items() if n in tests or not _is_stray(n, words)}
        draft = self._loaded(given, reference)
        kept = for_students(self._sandbox, self._folder, rest, [draft]) | tests
        final = collected(self._sandbox, self._loaded(kept, reference))
        if not (points := sum(case.weight for case in final.cases)):
            reasons = "".join(f"\n{each}" for each in course.left_out)
            raise InputError(f"It has no test that can be converted.{reasons}")
        return self._problem(kept), points, self._contents(kept, reference)

    def _is_answer(self, name: str) -> bool:
        is_test = name in self._course.examples or name in self._course.hidden
        return name.endswith(".py") and is_within(name, self._course.answers) and not is_test

    def _try_own(self, others: dict[str, bytes]) -> tuple[dict[str, bytes], dict[str, bytes]]:
        """Run the folder's own modules, to tell a solution from a starter. Return the two."""
        own, names = self._own, ", ".join(self._own)
        try:
            trials = self._try(others, own)
        except InputError:  # A starter may lack the names that the tests import.
            trials = []
        fair = [trial for trial in trials if trial.outcome.obstacle not in _REFUSALS]
        passed = sum(trial.passed or bool(trial.outcome.credit) for trial in fair)
        is_marked = any(b"SOLUTION" in code for code in own.values())
        is_reference = bool(fair) and (passed == len(fair) or (is_marked and passed > 0))
        self._learn_from(trials, is_reference=is_reference)
        if is_reference:
            return own, own
        fate = "students get them as they are"
        if 2 * passed > len(fair) and not any(map(TO_BE_WRITTEN.search, own.values())):
            own, fate = {n: outline(code) for n, code in own.items()}, "students get an outline"
        cause = f"the folder has none. Its modules ({names}) pass {passed} of the tests, and {fate}"
        self._course.left_out.append(LeftOut("the solution", cause))
        return {}, own

    def _try(self, given: dict[str, bytes], code: dict[str, bytes]) -> list[Trial]:
        problem = collected(self._sandbox, self._loaded(given, code))
        return Evaluator(self._sandbox, problem).evaluate(Package(problem).reference()).trials

    def _learn_from(self, trials: list[Trial], *, is_reference: bool) -> None:
        """No student could pass a test that the judge refuses, or that the solution fails."""
        for trial in (
            trial for trial in trials if not trial.passed and trial.outcome.credit is None
        ):
            case = trial.case
            assert isinstance(case, SuiteCase)
            outcome = trial.outcome
            gist = messages.of_test(self._problem({}), trial, is_shown=True)
            gist = gist.removeprefix(f"{case.label} failed: ")
            if outcome.obstacle in _REFUSALS:
                reason = "it starts a process, or uses the network or a file outside its folder"
            elif is_reference and outcome.obstacle == "ModuleNotFoundError":
                raise InputError(f"{case.test} needs a package that is not installed. {gist}")
            elif is_reference:
                reason = f"the solution fails it: {gist.removesuffix('.')}"
            else:
                continue
            self._leave_out.append(case.test)
            self._course.left_out.append(LeftOut(case.test, f"{reason} (weight {case.weight:g})"))
        if is_reference:
            slowest = max((trial.outcome.seconds for trial in trials if trial.passed), default=0)
            seconds = max(_LEAST_SECONDS, math.ceil(_TIME_FACTOR * slowest))
            self._limits = replace(self._limits, seconds=float(seconds))

    def _problem(self, kept: dict[str, bytes]) -> Problem:
        course = self._course
        listed = (*course.examples, *course.hidden)
        tests = Tests(
            self._name,
            tuple(course.examples),
            tuple(course.hidden),
            tuple(dict.fromkeys(name.partition("/")[0] for name in kept if name not in listed)),
            course.answers,
            tuple(self._leave_out),
        )
        return Problem(
            id=f"{self._name}-tests",
            kind="suite",
            title=self._name,
            difficulty="medium",
            statement="Write the code that the tests ask for.",
            limits=self._limits,
            tests=tests,
        )

    def _contents(self, kept: dict[str, bytes], reference: dict[str, bytes]) -> dict[str, bytes]:
        solutions = {f"solutions/{self._name}-tests/{n}": code for n, code in reference.items()}
        return solutions | {f"problems/{self._name}/{n}": content for n, content in kept.items()}

    def _loaded(self, kept: dict[str, bytes], reference: dict[str, bytes]) -> Problem:
        bank, problem = tempfile.mkdtemp(dir=self._scratch), self._problem(kept)
        files.create(bank, self._contents(kept, reference) | Writer(problem.id).files(problem))
        return load(os.path.join(bank, "problems", f"{problem.id}.yaml"))
