"""Check that a problem passes right solutions, fails wrong ones, and leaves nothing to chance."""

from collections.abc import Iterable, Iterator
from itertools import repeat
from pathlib import Path

from msgspec import UNSET, Struct
from msgspec.structs import replace

from judge.authoring.cases.drawing import Generator, disagreement
from judge.authoring.cases.seeds import guessable_seeds, unsteady_making
from judge.authoring.cases.soundness import Inspection, first_failures
from judge.authoring.verification.gaps import gaps, ruled_out
from judge.authoring.verification.missing_libraries import missing_library
from judge.authoring.verification.mutation import mutants
from judge.authoring.verification.starters import starter_faults
from judge.core.nested import holds_table, mapped
from judge.core.problem import Problem
from judge.core.spec import Case
from judge.diagnosis.demo import demo_of
from judge.diagnosis.hints import hint_of
from judge.diagnosis.limits import LIMIT_VERDICTS, declaration
from judge.engine.checking import Checker
from judge.engine.collection import collected
from judge.engine.evaluator import Evaluator
from judge.engine.made_cases import stored_part, with_data
from judge.engine.outcome import Outcome
from judge.errors import InputError, JudgeError
from judge.formats.assignment import with_lent_files
from judge.formats.bank import bank_of, id_of, reachable_from
from judge.formats.loader import ProblemError, load
from judge.formats.package import Package
from judge.formats.writer import Writer, flow
from judge.grader import Grader
from judge.report.messages import raised
from judge.sandbox import Sandbox
from judge.text import nearest

INVALID, BROKEN = "invalid", "judge-error"
_SEARCH_DRAWS, _FRESH_DRAWS = 200, 40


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
        _Verifier(sandbox, collected(sandbox, problem), result).run(with_mutants)
    except ProblemError as error:
        result.findings += [Finding(path, each.line, INVALID, str(each)) for each in error.faults]
    except InputError as error:
        if not sandbox.is_proven:
            raise
        result.findings.append(Finding(path, 1, "solutions", str(error)))
    except JudgeError as error:
        result.findings.append(Finding(path, 1, BROKEN, str(error)))
    return result


class _Verifier:
    def __init__(self, sandbox: Sandbox, problem: Problem, result: Verification) -> None:
        self._sandbox, self._problem, self._result = sandbox, problem, result
        self._package = Package(problem)
        # With the seed of `fill`, the draws would be the stored cases.
        self._fresh = Generator(sandbox, problem, problem.generate.seed ^ 1)
        self._draws: list[Case] = []

    def run(self, with_mutants: bool) -> None:
        problem, findings = self._problem, self._result.findings
        findings += self._related()
        self._result.skipped = missing_library(self._sandbox, problem)
        if self._result.skipped:
            return
        self._problem = problem = with_data(self._sandbox, problem)
        if cause := unsteady_making(self._sandbox, problem):
            findings.append(self._at("make", "deterministic", cause))
            return
        findings += [*self._constants(), *self._mistakes(), *self._generator()]
        self._result.notes += [*self._strays(), *self._guessable()]
        inspection = Inspection(self._sandbox, problem)
        self._result.notes += self._lost_labels(inspection)
        faults = sorted(inspection.faults(), key=lambda fault: fault.case)
        for fault in faults:
            name = problem.case_name(fault.case)
            findings.append(self._at(name, fault.check, f"{name.capitalize()}: {fault.message}"))
        if any(each.check in ("reference", "solutions") for each in findings):
            return
        findings += self._demo()
        for key, cause in starter_faults(self._sandbox, problem):
            findings.append(Finding(problem.path, problem.lines.get(key, 1), key, cause))
        self._result.notes += [*self._unlabelled(), *self._gaps(), *self._disagreement()]
        if with_mutants:
            findings += self._mutants()

    def _at(self, key: str, check: str, message: str) -> Finding:
        lines = self._problem.lines
        return Finding(self._problem.path, lines.get(key) or lines["tests"], check, message)

    def _to_paste(self, case: Case) -> str:
        writer = Writer(self._problem.id)
        text = writer.case(replace(case, generated=False), inline=True)
        return " (It is too large to print.)" if writer.arrays else f"\n  - {text}"

    def _related(self) -> Iterator[Finding]:
        known = reachable_from(bank_of(self._problem.path))
        for other in self._problem.related:
            if other not in known:
                cause = f"There is no problem `{other}`.{nearest(other, known)}"
                yield self._at("related", "related", cause)

    def _demo(self) -> Iterator[Finding]:
        if self._problem.demo:
            outcome = demo_of(Evaluator(self._sandbox, self._problem), self._package.reference())
            if outcome.verdict or not outcome.printed:
                cause = raised(outcome) if outcome.verdict else "It prints nothing."
                yield self._at("demo", "reference", f"The demo fails. {cause}")

    def _strays(self) -> Iterator[Finding]:
        folders = {path.parent for path in Path(self._problem.solutions).glob("*/*.py")}
        for folder in sorted(folders):
            # A suite's reference may have packages.
            if folder.name not in ("accepted", "mistakes") and not self._problem.suite:
                yield Finding(str(folder), 1, "solutions", "Only accepted/ and mistakes/ are run.")

    def _guessable(self) -> Iterator[Finding]:
        for number in guessable_seeds(self._problem):
            cause = "A handout has `make`, so a solution could find this seed, and the answers."
            yield self._at(f"hidden {number}", "seed", f"{cause} Use 30 random digits.")

    def _generator(self) -> Iterator[Finding]:
        if self._package.has_generator:
            try:
                self._draws = self._fresh.draw(_FRESH_DRAWS)
            except InputError as error:
                if not self._sandbox.is_proven:
                    raise
                cause = str(error).removeprefix(f"{self._fresh.path}: ")
                yield Finding(self._fresh.path, 1, "solutions", cause)

    def _unlabelled(self) -> Iterator[Finding]:
        problem = self._problem
        hidden = enumerate(problem.hidden, 1)
        if bare := [number for number, case in hidden if not (case.label or case.test_form)]:
            cause = f"{len(bare)} of the hidden cases, from this one on, lack a `label`"
            yield self._at(f"hidden {bare[0]}", "unlabelled", f"{cause} to say what they test.")
        if not all(case.label for case in self._draws):
            advice = (
                f'Return {{"label": ..., "{problem.input_key}": ...}}, to say what each draw tests.'
            )
            yield Finding(self._fresh.path, 1, "unlabelled", advice)

    def _gaps(self) -> Iterator[Finding]:
        problem = self._problem
        found, excused = gaps(self._sandbox, stored_part(problem)), ruled_out(problem)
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
            case = self._to_paste(replace(found[0], output=UNSET, raises=None))
            cause = f"On a fresh draw, {found[1]}{case}"
            yield Finding(self._fresh.path, 1, "disagreement", cause)

    def _lost_labels(self, inspection: Inspection) -> Iterator[Finding]:
        for position, case, outcome, _ in inspection.reference_trials:
            is_plain = type(case.output) is list and not holds_table(case.output)
            if is_plain and holds_table(outcome.value):
                cause = "The reference returns a table, but this output has no labels to compare."
                advice = "Delete such outputs, and run `judge fill`."
                yield self._at(self._problem.case_name(position), "labels", f"{cause} {advice}")
                return

    def _constants(self) -> Iterator[Finding]:
        problem, cases = self._problem, self._problem.cases
        is_measured = problem.checker or all(map(problem.threshold_of, cases))
        if problem.kind in ("variables", "suite"):
            return  # Its answer is a constant, or no value at all.
        if is_measured and all(map(problem.script_of, cases)):
            return  # What a script measures is not the solution's to choose.
        zeros = (mapped(lambda _: 0, c.output) if c.output is not UNSET else UNSET for c in cases)
        if problem.kind != "program" and self._would_pass(zeros):
            bound = f"{0.5 / 10**problem.decimals:.{problem.decimals + 1}f}"
            cause = f"Every expected value is below {bound}, so a constant zero passes every case."
            advice = "Scale the cases up, or raise `decimals`."
            yield self._at("examples", "constant", f"{cause} {advice}")
        elif any(self._would_pass(repeat(case.output)) for case in (cases[0], cases[-1])):
            cause = "A constant answer passes every case. Add cases with other answers."
            yield self._at("examples", "constant", cause)

    def _would_pass(self, answers: Iterable[object]) -> bool:
        with Checker(self._sandbox, self._problem) as checker:
            return all(
                answer is not UNSET
                and checker.judge(case, Outcome(value=answer)).verdict == "accepted"
                for case, answer in zip(self._problem.cases, answers, strict=False)
            )

    def _mistakes(self) -> Iterator[Finding]:
        grader = Grader(self._sandbox, self._problem, counterexamples=False)
        for mistake in self._package.mistakes():
            hint = hint_of(mistake)
            is_baseline = hint is None and self._problem.has_only_thresholds
            if is_baseline and grader.evaluator.evaluate(mistake, stop="failure").failure:
                continue  # It has only to miss the target.
            report = grader.grade(mistake)
            if report.verdict == "accepted":
                cause = f"{self._package.name_of(mistake)} passes every case."
                yield Finding(mistake.name, 1, "mistake", f"{cause} Add a case that it fails.")
            elif report.verdict != "judge_error" and (hint is None or report.hint != hint):
                unclear = f"Its failure does not identify it. {report.message}"
                failures = [(c.label, c.verdict) for c in report.cases if c.verdict != "accepted"]
                if all(label and verdict in LIMIT_VERDICTS for label, verdict in failures):
                    unclear = f"It must declare {declaration(failures)}, as no other mistake does."
                cause = unclear if hint or report.import_failure else "It has no docstring."
                note = Finding(mistake.name, 1, "hint", f"This mistake gives no hint. {cause}")
                self._result.notes.append(note)

    def _mutants(self) -> Iterator[Finding]:
        sandbox, problem, everyone = self._sandbox, self._problem, mutants(self._problem)
        self._result.mutants = len(everyone)
        failures = first_failures(sandbox, problem, [mutant.solution for mutant in everyone])
        survivors = [mutant for mutant, at in zip(everyone, failures, strict=True) if at is None]
        excused = {mark.line.strip() for mark in problem.equivalent_mutants}
        for line in sorted(excused - {mutant.after for mutant in survivors}):
            note = self._at("equivalent_mutants", "mutant", f"No survivor has the line `{line}`.")
            self._result.notes.append(note)
        survivors, fresh = [mutant for mutant in survivors if mutant.after not in excused], []
        if survivors and self._package.has_generator:
            fresh = self._fresh.sound(self._draws + self._fresh.draw(_SEARCH_DRAWS - _FRESH_DRAWS))
        killers = first_failures(sandbox, problem.only(fresh), [m.solution for m in survivors])
        for mutant, killer in zip(survivors, killers, strict=True):
            advice = "Add a case that fails it, or excuse it under `equivalent_mutants`:"
            advice += f"\n  - line: {flow(mutant.after)}\n    reason: ..."
            if killer is not None:
                case = self._to_paste(fresh[killer])
                advice = f"This case fails it. Add it under `hidden`:{case}"
            diff = f"A mutant passes every case.\n- {mutant.before}\n+ {mutant.after}\n{advice}"
            own = Finding(mutant.solution.name, mutant.line, "mutant", diff)
            yield self._at("bugs", "mutant", diff) if problem.bugs else own
