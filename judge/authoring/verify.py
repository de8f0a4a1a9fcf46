"""Check that a problem passes right solutions, fails wrong ones, and leaves nothing to chance."""

from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec import UNSET, Struct
from msgspec.structs import replace

from judge.authoring.drawing import Generator
from judge.authoring.gaps import gaps, ruled_out
from judge.authoring.mutation import Mutant, mutants
from judge.authoring.needs import missing_library
from judge.authoring.soundness import Inspection, disagreement
from judge.core.nested import holds_table, mapped
from judge.core.problem import Problem
from judge.core.spec import Case
from judge.engine.checking import Checker
from judge.engine.evaluation import Evaluator
from judge.engine.hints import hint_of
from judge.engine.outcome import Outcome
from judge.errors import InputError, JudgeError
from judge.formats.assignment import with_lent_files
from judge.formats.bank import bank_of, id_of, reachable_from
from judge.formats.loader import ProblemError, load
from judge.formats.package import Package
from judge.formats.writer import Writer, flow
from judge.grader import Grader
from judge.sandbox import Sandbox
from judge.submission.solution import Solution
from judge.text import nearest

INVALID, BROKEN = "invalid", "judge-error"
_SEARCH_CASES, _FRESH_DRAWS = 200, 40
# A mutant that loops for ever need not sit out a limit that was set for slow, right solutions.
_MUTANT_TIME_FACTOR, _MIN_MUTANT_SECONDS = 20, 0.2


class Finding(Struct, frozen=True):
    file: str
    line: int
    check: str
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: [{self.check}] {self.message}"


class Verification(Struct):
    """`findings` fail the problem. `notes` do not. `skipped` says why nothing could be run."""

    problem: str
    findings: list[Finding] = []
    notes: list[Finding] = []
    mutants: int = 0
    skipped: str = ""


def verify(sandbox: Sandbox, given: str | Problem, *, with_mutants: bool = False) -> Verification:
    path = given if isinstance(given, str) else given.path
    result = Verification(id_of(path))
    try:
        problem = with_lent_files(load(given)) if isinstance(given, str) else given
        _Verifier(sandbox, problem, result).run(with_mutants)
    except ProblemError as error:
        result.findings += [
            Finding(path, fault.line, INVALID, str(fault)) for fault in error.faults
        ]
    except InputError as error:
        if not sandbox.is_proven:
            raise
        result.findings.append(Finding(path, 1, "solutions", str(error)))
    except JudgeError as error:
        result.findings.append(Finding(path, 1, BROKEN, str(error)))
    return result


def mutants_of(problem: Problem) -> list[Mutant]:
    has_scripts = any(map(problem.script_of, problem.cases))
    return mutants(Package(problem).reference(), defaults=has_scripts)


def first_failure(evaluator: Evaluator, solution: Solution) -> int | None:
    failure = evaluator.evaluate(solution, stop="failure").failure
    return failure.position if failure else None


def with_short_limit(problem: Problem, reference_seconds: float) -> Problem:
    seconds = max(_MIN_MUTANT_SECONDS, _MUTANT_TIME_FACTOR * reference_seconds)
    return replace(
        problem, limits=replace(problem.limits, seconds=min(seconds, problem.limits.seconds))
    )


class _Verifier:
    def __init__(self, sandbox: Sandbox, problem: Problem, result: Verification) -> None:
        self._sandbox, self._problem, self._result = sandbox, problem, result
        self._package = Package(problem)
        self._draws: list[Case] = []

    def run(self, with_mutants: bool) -> None:
        problem, findings = self._problem, self._result.findings
        findings += self._related()
        self._result.skipped = missing_library(self._sandbox, problem)
        if self._result.skipped:
            return
        findings += [*self._constants(), *self._mistakes(), *self._generator()]
        self._result.notes += self._strays()
        inspection = Inspection(self._sandbox, problem)
        self._result.notes += self._lost_labels(inspection)
        faults = sorted(inspection.faults(), key=lambda fault: fault.case)
        for fault in faults:
            name = problem.case_name(fault.case)
            findings.append(self._at(name, fault.check, f"{name.capitalize()}: {fault.message}"))
        if any(each.check in ("reference", "solutions") for each in findings):
            return
        self._result.notes += [*self._unlabelled(), *self._gaps(), *self._disagreement()]
        if with_mutants:
            findings += self._mutants(with_short_limit(problem, inspection.slowest))

    def _at(self, key: str, check: str, message: str) -> Finding:
        return Finding(self._problem.path, self._problem.lines[key], check, message)

    def _related(self) -> Iterator[Finding]:
        if self._problem.related:
            known = reachable_from(bank_of(self._problem.path))
            for other in self._problem.related:
                if other not in known:
                    yield self._at(
                        "related",
                        "related",
                        f"There is no problem `{other}`.{nearest(other, known)}",
                    )

    def _strays(self) -> Iterator[Finding]:
        for folder in sorted(
            {path.parent for path in Path(self._problem.solutions).glob("*/*.py")}
        ):
            if folder.name not in ("accepted", "mistakes"):
                yield Finding(str(folder), 1, "solutions", "Only accepted/ and mistakes/ are run.")

    def _generator(self) -> Iterator[Finding]:
        if self._package.has_generator:
            # With the seed of `fill`, the draws would be the stored cases.
            generator = Generator(self._sandbox, self._problem, self._problem.generate.seed ^ 1)
            try:
                self._draws = generator.draw(_FRESH_DRAWS)
            except InputError as error:
                if not self._sandbox.is_proven:
                    raise
                cause = str(error).removeprefix(f"{generator.path}: ")
                yield Finding(generator.path, 1, "solutions", cause)

    def _unlabelled(self) -> Iterator[Finding]:
        problem = self._problem
        if bare := [number for number, case in enumerate(problem.hidden, 1) if not case.label]:
            cause = f"{len(bare)} of the hidden cases, from this one on, lack a `label`"
            yield self._at(f"hidden {bare[0]}", "unlabelled", f"{cause} to say what they test.")
        if not all(case.label for case in self._draws):
            advice = 'Return {"label": "...", "input": {...}}, to say what each draw tests.'
            yield Finding(self._package.generator_path, 1, "unlabelled", advice)

    def _gaps(self) -> Iterator[Finding]:
        problem = self._problem
        found, excused = gaps(self._sandbox, problem), ruled_out(problem)
        for gap in found:
            if gap.name not in excused:
                advice = f"Add such a case, or write `ruled_out: {{{gap.name}: REASON}}`."
                yield self._at("parameters", "gap", f"{gap.message} {advice}")
        for name in sorted(excused - {gap.name for gap in found}):
            yield self._at("ruled_out", "gap", f"The cases have no gap `{name}` to rule out.")

    def _disagreement(self) -> Iterator[Finding]:
        if any(each.check == "accepted" for each in self._result.findings):
            return
        if found := disagreement(self._sandbox, self._problem, self._draws):
            bare = replace(found[0], output=UNSET, raises=None, generated=False)
            case = Writer(self._problem.id).case(bare, inline=True)
            cause = f"On a fresh draw, {found[1]}\n  - {case}"
            yield Finding(self._package.generator_path, 1, "disagreement", cause)

    def _lost_labels(self, inspection: Inspection) -> Iterator[Finding]:
        for position, case, outcome, _ in inspection.reference_trials:
            if (
                type(case.output) is list
                and holds_table(outcome.value)
                and not holds_table(case.output)
            ):
                cause = "The reference returns a table, but this output has no labels to compare."
                advice = "Delete such outputs, and run `judge fill`."
                yield self._at(self._problem.case_name(position), "labels", f"{cause} {advice}")
                return

    def _constants(self) -> Iterator[Finding]:
        problem = self._problem
        # What a script measures is not the solution's to choose.
        if all(
            problem.script_of(case) and (problem.checker or problem.threshold_of(case))
            for case in problem.cases
        ):
            return
        with Checker(self._sandbox, problem) as checker:
            yield from self._constant_answers(checker)

    def _constant_answers(self, checker: Checker) -> Iterator[Finding]:
        cases = self._problem.cases

        def passes(answer: Callable[[Case], object]) -> bool:
            return all(
                not case.raises
                and (value := answer(case)) is not UNSET
                and checker.judge(case, Outcome(value=value)).verdict == "accepted"
                for case in cases
            )

        def zeros(case: Case) -> object:
            is_text = case.output is UNSET or self._problem.is_program
            return UNSET if is_text else mapped(lambda _: 0, case.output)

        if passes(zeros):
            bound = f"{0.5 / 10**self._problem.decimals:.{self._problem.decimals + 1}f}"
            cause = f"Every expected value is below {bound}, so a constant zero passes every case."
            yield self._at(
                "examples", "constant", f"{cause} Scale the cases up, or raise `decimals`."
            )
        elif passes(lambda _: cases[0].output) or passes(lambda _: cases[-1].output):
            yield self._at(
                "examples",
                "constant",
                "A constant answer passes every case. Add cases with other answers.",
            )

    def _mistakes(self) -> Iterator[Finding]:
        grader = Grader(self._sandbox, self._problem, counterexamples=False)
        for mistake in self._package.mistakes():
            report, hint = grader.grade(mistake), hint_of(mistake)
            if report.verdict == "accepted":
                cause = (
                    f"{self._package.name_of(mistake)} passes every case. Add a case that it fails."
                )
                yield Finding(mistake.name, 1, "mistake", cause)
            elif report.verdict != "judge_error" and (hint is None or report.hint != hint):
                cause = (
                    f"Its failure does not identify it. {report.message}"
                    if hint or report.import_failure
                    else "It has no docstring."
                )
                self._result.notes.append(
                    Finding(mistake.name, 1, "hint", f"This mistake gives no hint. {cause}")
                )

    def _mutants(self, problem: Problem) -> Iterator[Finding]:
        sandbox, everyone = self._sandbox, mutants_of(problem)
        self._result.mutants = len(everyone)
        evaluator = Evaluator(sandbox, problem, batched=False)
        survivors = [m for m in everyone if first_failure(evaluator, m.solution) is None]
        excused = {mark.line.strip() for mark in problem.equivalent_mutants}
        for line in sorted(excused - {mutant.after for mutant in survivors}):
            self._result.notes.append(
                self._at("equivalent_mutants", "mutant", f"No survivor has the line `{line}`.")
            )
        survivors = [mutant for mutant in survivors if mutant.after not in excused]
        can_search = survivors and self._package.has_generator
        fresh = (
            Generator(sandbox, problem, problem.generate.seed).sound_cases(_SEARCH_CASES)
            if can_search
            else []
        )
        evaluator = Evaluator(sandbox, problem.only(fresh), batched=False)
        for mutant in survivors:
            advice = "Add a case that fails it, or excuse it under `equivalent_mutants`:"
            advice += f"\n  - line: {flow(mutant.after)}\n    reason: ..."
            if (killer := first_failure(evaluator, mutant.solution)) is not None:
                case = Writer(problem.id).case(replace(fresh[killer], generated=False), inline=True)
                advice = f"This case fails it. Add it under `hidden`:\n  - {case}"
            diff = f"A mutant passes every case.\n- {mutant.before}\n+ {mutant.after}\n{advice}"
            yield Finding(mutant.solution.name, mutant.line, "mutant", diff)
