"""Turn an evaluation into a report. Of a hidden case, only a verdict and fixed words get in."""

import os
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from judge.core.problem import Problem
from judge.core.result import (
    USUAL_WEIGHT,
    CaseResult,
    Confinement,
    FailedCell,
    ImportFailure,
    Report,
    Values,
    Verdict,
)
from judge.core.spec import Threshold
from judge.diagnosis.diagnoser import Diagnosis
from judge.engine.evaluation import Evaluation, Trial
from judge.engine.loading import Unfinished
from judge.report import messages
from judge.report.details import MAX_CODE, Details, are_compared, cut, printed_by, traceback_of
from judge.report.display import bounds_text
from judge.report.symptoms import pattern
from judge.submission.solution import FILE_NAME
from judge.text import counted, printable

COUNTEREXAMPLE = "counterexample"
_MAX_CELLS = 100
_MAIN_GUARD = 'Put code that only tries it out under `if __name__ == "__main__":`.'


class Reporter:
    """Writes the reports of one problem."""

    def __init__(self, problem: Problem, confinement: Confinement) -> None:
        self._problem, self._cases, self._confinement = problem, problem.cases, confinement
        self._details, self._results = Details(problem), dict[tuple[int, Verdict], CaseResult]()

    def _plain(self, position: int, verdict: Verdict) -> CaseResult:
        """Most cases have nothing to say but their verdict, so the reports share them."""
        if not (result := self._results.get((position, verdict))):
            problem, case = self._problem, self._cases[position]
            result = self._results[position, verdict] = CaseResult(
                problem.case_name(position),
                position >= len(problem.examples),
                verdict,
                USUAL_WEIGHT if case.weight == 1 else case.weight,
                printable(case.label),
                visibility=getattr(case, "visibility", ""),
            )
        return result

    def report(self, evaluation: Evaluation, diagnosis: Diagnosis, *, reveal: bool) -> Report:
        problem, trials, failure = self._problem, evaluation.trials, evaluation.failure
        refused = failure if failure and failure.outcome.at_import else None
        shown = len(_shown(evaluation, reveal))
        cases = [
            self._plain(position, verdict)
            for position, verdict in zip(evaluation.positions, evaluation.verdicts, strict=True)
        ]
        for at, trial in enumerate(trials):
            has_raised = trial.judgement.verdict == "runtime_error" and not problem.suite
            if at < shown or has_raised or trial.outcome.credit is not None:
                cases[at] = replace(
                    cases[at],
                    credit=trial.outcome.credit,
                    exception=messages.built_in_exception(trial.outcome) if has_raised else "",
                    **(self._details.of(evaluation, diagnosis, trial) if at < shown else {}),
                )
        measure = evaluation.measure
        measured = () if measure is None else trials
        bounds = [it for trial in measured if (it := problem.threshold_of(trial.case))]
        return Report(
            problem=printable(problem.id),
            solution=printable(evaluation.solution.name),
            verdict=evaluation.verdict,
            score=evaluation.score,
            passed=sum(trial.passed for trial in trials),
            total=len(cases),
            scope="all" if cases[-1].hidden else "examples",
            message=self._message(evaluation, diagnosis, reveal),
            hint=diagnosis.hint,
            counterexample=self._counterexample(evaluation, diagnosis),
            confinement=self._confinement,
            import_failure=refused
            and ImportFailure(printed_by(refused.outcome), traceback_of(evaluation, refused)),
            failed_cells=_failed_cells(evaluation) or UNSET,
            held=_held(evaluation, diagnosis, reveal) or UNSET,
            unanswered=diagnosis.is_unanswered or UNSET,
            printed=UNSET if refused else _printed_on_top(evaluation) or UNSET,
            measure=measure,
            measure_name=UNSET if measure is None else printable(problem.measure) or UNSET,
            measured_cases=len(bounds) or UNSET,
            target=UNSET if measure is None else _target(bounds),
            cases=tuple(cases),
        )

    def _counterexample(self, evaluation: Evaluation, diagnosis: Diagnosis) -> CaseResult | None:
        if (trial := diagnosis.counterexample) is None:
            return None
        return CaseResult(
            COUNTEREXAMPLE,
            False,
            trial.judgement.verdict,
            exception=messages.built_in_exception(trial.outcome),
            **Details(self._problem).of(evaluation, diagnosis, trial),
        )

    def _message(self, evaluation: Evaluation, diagnosis: Diagnosis, reveal: bool) -> str:
        problem, failure = self._problem, evaluation.failure
        if evaluation.fault:
            return printable(f"The judge failed: {evaluation.fault}")
        if failure is None:
            return _praise(problem, len(evaluation.positions))
        if failure.outcome.at_import:
            sentences = _refusal(evaluation, failure)
        elif problem.suite:
            is_shown = reveal or failure.position < len(problem.examples)
            sentences = [messages.of_test(problem, failure, is_shown=is_shown)]
        else:
            name = problem.case_name(failure.position).capitalize()
            why = messages.why(problem, failure, diagnosis, evaluation.trials, reveal=reveal)
            sentences = [f"{name}: {why}"]
        if diagnosis.needed:
            cell = _failed_cell(evaluation, diagnosis.needed)
            sentences.append(
                f"The answer needs {cell.cell}, which failed at line {cell.line}: {cell.message}"
            )
        elif diagnosis.is_unanswered:
            sentences.insert(0, "This question is unanswered.")
        elif diagnosis.keeps_state:
            earlier = problem.cases[: failure.position]
            sentences.append(
                messages.keeps_state(
                    has_script=any(c.script for c in earlier) or bool(problem.script)
                )
            )
        elif not diagnosis.hint and evaluation.verdict in ("wrong_answer", "runtime_error"):
            shown = _shown(evaluation, reveal)
            pairs = [pair for trial in shown if (pair := _telling_pair(problem, trial, diagnosis))]
            if pairs and "skipped" not in evaluation.verdicts:
                sentences.append(pattern(pairs, problem.decimals))
        return " ".join(filter(None, sentences))


def values(evaluation: Evaluation, diagnosis: Diagnosis) -> dict[str, Values]:
    """Return the whole values of the cases that a report shows, and of no other."""
    name_of = evaluation.problem.case_name
    trials = {name_of(trial.position): trial for trial in _shown(evaluation, reveal=False)}
    if diagnosis.counterexample:
        trials[COUNTEREXAMPLE] = diagnosis.counterexample
    return {
        name: Values(*judgement.compared, True)
        if are_compared(evaluation.problem, trials[name])
        else Values(case.output, UNSET if outcome.verdict else outcome.value, False)
        for name, (_, case, outcome, judgement) in trials.items()
    }


def _telling_pair(problem: Problem, trial: Trial, diagnosis: Diagnosis) -> tuple[Any, Any] | None:
    """Return the values in which to look for a pattern. A gradient would spoil an output's."""
    if not trial.judgement.found:
        return None
    expected, actual = trial.judgement.compared
    if not (mistake := messages.pytorch_mistake(problem, trial, diagnosis)):
        return expected, actual
    if mistake.kind != "output":
        return None
    part = mistake.part
    return (expected, actual) if part is None else (expected[part], actual[part])


def _shown(evaluation: Evaluation, reveal: bool) -> list[Trial]:
    if (failure := evaluation.failure) and failure.outcome.at_import:
        return []
    return evaluation.trials if reveal else evaluation.trials[: len(evaluation.problem.examples)]


def _praise(problem: Problem, count: int) -> str:
    if count > len(problem.examples):
        return f"All {count:,} cases pass." if count > 1 else "Its one case passes."
    if problem.suite and not problem.examples[0].label:
        return "The solution can be imported. There is no example to try it on."
    if problem.is_blank(problem.examples[0]):
        return "The variables are set. There is no example to hold their values against."
    why = "" if problem.hidden else " This copy of the problem has no hidden cases."
    return f"Only the examples were checked: {counted(count, 'example')}, all right.{why}"


def _refusal(evaluation: Evaluation, trial: Trial) -> list[str]:
    """Say why no case could run."""
    problem, solution, outcome = evaluation.problem, evaluation.solution, trial.outcome
    place = [f"{frame.file}, line {frame.line}:" for frame in traceback_of(evaluation, trial)[-1:]]
    sentences = [*place, messages.in_full(problem, trial)]
    is_static = outcome.unfit or outcome.verdict == "rule_violation"
    if is_static or "SyntaxError" in outcome.classes or solution.cells is not None:
        return sentences
    may_be_a_try = solution.defines(problem.function) and "ImportError" not in outcome.classes
    return [
        "The solution failed as it was imported.",
        *sentences,
        _MAIN_GUARD if may_be_a_try else "",
    ]


def _held(evaluation: Evaluation, diagnosis: Diagnosis, reveal: bool) -> str:
    if (needed := diagnosis.needed) and needed.to_blame:
        cell = _failed_cell(evaluation, needed).cell
        return messages.hindrance(needed.outcome, is_shown=True, where=cell)
    if trial := diagnosis.hindered:
        is_example = trial.position < len(evaluation.problem.examples)
        is_shown = reveal or is_example or trial.outcome.at_import
        return messages.hindrance(trial.outcome, is_shown=is_shown)
    return ""


def _failed_cells(evaluation: Evaluation) -> tuple[FailedCell, ...]:
    unfinished = evaluation.loading.unfinished if evaluation.loading else {}
    failed = [cause for statement, cause in unfinished.items() if cause.statement == statement]
    return tuple(_failed_cell(evaluation, cause) for cause in failed[:_MAX_CELLS])


def _failed_cell(evaluation: Evaluation, cause: Unfinished) -> FailedCell:
    assert evaluation.solution.cells
    statement, outcome, _ = cause
    name = evaluation.solution.cells[statement.cell].name
    # Where a statement was when it was stopped is a matter of chance.
    frames = () if outcome.ends_guest else outcome.frames[:1]
    line = next((line for file, line, _ in frames if file == name), statement.line)
    text = messages.raised(outcome).replace("The solution", "It").partition("\n")[0]
    if name == FILE_NAME:  # A .py file that ran as cells goes by its own name.
        name = cut(os.path.basename(evaluation.solution.name))
    return FailedCell(name, line, text[:MAX_CODE])


def _printed_on_top(evaluation: Evaluation) -> str:
    """A notebook has shown what its cells print where it was written, but a file has not."""
    solution, loading = evaluation.solution, (*evaluation.whole_runs, evaluation)[0].loading
    is_file = not solution.cells or solution.cells[0].name == solution.entry
    printed = loading.execution.printed if loading and is_file else b""
    return printable(printed.decode(errors="replace"))


def _target(bounds: list[Threshold]) -> str:
    if len(set(bounds)) > 1:
        return f"each of the {len(bounds):,} cases has its own"
    return bounds_text(bounds[0]) + f" on each of {len(bounds):,} cases" * (len(bounds) > 1)
