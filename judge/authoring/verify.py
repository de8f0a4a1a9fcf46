"""Check that a problem passes right solutions, fails wrong ones, and leaves nothing to chance."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.authoring.drawing import GENERATOR, Generator
from judge.authoring.mutation import Mutant, mutants
from judge.authoring.soundness import Inspection, label
from judge.engine.execution import Outcome
from judge.engine.grader import Grader, mistakes_of
from judge.engine.hints import hint_of
from judge.errors import InputError, JudgeError
from judge.model import Case, Problem
from judge.nested import mapped
from judge.sandbox import Sandbox
from judge.spec.bank import bank_of, id_of, reachable_from
from judge.spec.loader import ProblemError, load
from judge.spec.writer import Writer, flow
from judge.text import nearest

INVALID, BROKEN = "invalid", "judge-error"
_SEARCH_CASES = 200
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
    """`findings` fail the problem. `notes` do not."""

    problem: str
    findings: list[Finding] = []
    notes: list[Finding] = []
    mutants: int = 0


def verifier(with_mutants: bool, sandbox: Sandbox) -> Callable[[str], Verification]:
    return partial(verify, sandbox, with_mutants=with_mutants)


def verify(sandbox: Sandbox, path: str, *, with_mutants: bool = False) -> Verification:
    result = Verification(id_of(path))
    try:
        with Grader(sandbox, load(path)) as grader:
            _Verifier(grader, result).run(with_mutants)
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


def mutants_of(grader: Grader) -> list[Mutant]:
    has_scripts = any(map(grader.problem.script_of, grader.cases))
    return mutants(grader.reference(), defaults=has_scripts)


def hurried(problem: Problem, reference_seconds: float) -> Problem:
    seconds = max(_MIN_MUTANT_SECONDS, _MUTANT_TIME_FACTOR * reference_seconds)
    return replace(
        problem, limits=replace(problem.limits, seconds=min(seconds, problem.limits.seconds))
    )


class _Verifier:
    def __init__(self, grader: Grader, result: Verification) -> None:
        self._grader, self._problem, self._result = grader, grader.problem, result

    def run(self, with_mutants: bool) -> None:
        problem, findings = self._problem, self._result.findings
        findings += [*self._related(), *self._constants(), *self._mistakes()]
        self._result.notes += self._strays()
        inspection = Inspection(self._grader)
        faults = sorted(inspection.faults(), key=lambda fault: fault.case)
        for fault in faults:
            name = problem.case_name(fault.case)
            findings.append(self._at(name, fault.check, f"{name.capitalize()}: {fault.message}"))
        if with_mutants and all(fault.check != "reference" for fault in faults):
            findings += self._mutants(hurried(problem, inspection.slowest))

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

    def _constants(self) -> Iterator[Finding]:
        cases, mark = self._grader.cases, self._grader.marker.mark

        def passes(answer: Callable[[Case], object]) -> bool:
            return all(
                not c.raises and mark(c, Outcome(value=answer(c))).verdict == "accepted"
                for c in cases
            )

        if passes(lambda case: mapped(lambda _: 0, case.output)):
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
        for mistake in mistakes_of(self._problem):
            report, hint = self._grader.grade(mistake), hint_of(mistake)
            if report.verdict == "accepted":
                cause = (
                    f"{label(self._problem, mistake)} passes every case. Add a case that it fails."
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
        sandbox, everyone = self._grader.sandbox, mutants_of(self._grader)
        self._result.mutants = len(everyone)
        with Grader(sandbox, problem) as grader:
            survivors = [m for m in everyone if not grader.first_failure(m.solution)]
        excused = {mark.line.strip() for mark in problem.equivalent_mutants}
        for line in sorted(excused - {mutant.after for mutant in survivors}):
            self._result.notes.append(
                self._at("equivalent_mutants", "mutant", f"No survivor has the line `{line}`.")
            )
        survivors = [mutant for mutant in survivors if mutant.after not in excused]
        can_search = survivors and os.path.exists(os.path.join(problem.solutions, GENERATOR))
        fresh = (
            Generator(sandbox, problem, problem.generate.seed).sound_cases(_SEARCH_CASES)
            if can_search
            else []
        )
        with Grader(sandbox, problem.only(fresh)) as grader:
            for mutant in survivors:
                advice = "Add a case that fails it, or excuse it under `equivalent_mutants`:"
                advice += f"\n  - line: {flow(mutant.after)}\n    reason: ..."
                if killer := grader.first_failure(mutant.solution):
                    case = Writer(problem.id).case(
                        replace(fresh[killer[0]], generated=False), inline=True
                    )
                    advice = f"This case fails it. Add it under `hidden`:\n  - {case}"
                diff = f"A mutant passes every case.\n- {mutant.before}\n+ {mutant.after}\n{advice}"
                yield Finding(mutant.solution.name, mutant.line, "mutant", diff)
