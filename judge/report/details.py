"""What a report shows of one visible case: its call, its answers, its prints and its lines."""

from functools import partial
from typing import Any

from msgspec import UNSET

from judge.core.comparison import Tolerance
from judge.core.nested import holds_table
from judge.core.problem import Problem
from judge.core.pytorch import is_scripted
from judge.core.result import Frame, Shown
from judge.diagnosis.diagnoser import Diagnosis
from judge.engine.evaluation import Evaluation, Trial
from judge.engine.outcome import Outcome
from judge.guest.protocol import SCRIPT
from judge.report import messages
from judge.report.display import (
    brief,
    call_text,
    expected_text,
    figure_text,
    plain_text,
    side_by_side,
)
from judge.text import printable

MAX_CODE = 200


class Details:
    """Remembers the text of each case, for the next solution."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._texts: dict[int, tuple[str, Shown]] = {}

    def of(self, evaluation: Evaluation, diagnosis: Diagnosis, trial: Trial) -> dict[str, Any]:
        problem, (position, case, outcome, judgement) = self._problem, trial
        if position not in self._texts:
            self._texts[position] = call_text(problem, case), Shown(expected_text(problem, case))
        call, expected = self._texts[position]
        script = problem.script_of(case) if is_scripted(problem, case) else None
        if not trial.passed and (script or holds_table([case.output, outcome.value])):
            expected, actual = self._laid_out(diagnosis, trial, expected)
        elif are_compared(problem, trial):
            expected, actual = side_by_side(*judgement.compared, Tolerance.of(problem.decimals))
        else:
            actual = Shown(self._actual_text(trial))
        frames = () if trial.passed else traceback_of(evaluation, trial)
        is_explained = script and messages.pytorch_mistake(problem, trial, diagnosis)
        if script and (is_explained or not outcome.is_raised_by_script):
            frames = tuple(frame for frame in frames if frame.file != SCRIPT)
        if problem.columns and not case.made:
            from judge.report.tables import input_grids  # Few runs pay for this import.

            script, call = call, f"{input_grids(case)}\n{call}"
        return {
            "message": "" if trial.passed else messages.in_full(problem, trial, diagnosis),
            "call": call,
            "script_lines": script.strip().count("\n") + 1 if script else 0,
            "expected": expected,
            "actual": actual if actual.text else None,
            "printed": printed_by(outcome),
            "traceback": frames,
        }

    def _laid_out(self, diagnosis: Diagnosis, trial: Trial, stated: Shown) -> tuple[Shown, Shown]:
        from judge.report.layout import compact  # Few runs pay for this import.

        problem, (_, case, outcome, judgement) = self._problem, trial
        write = partial(compact, decimals=problem.decimals)
        if are_compared(problem, trial):
            wanted, got = judgement.compared
            return write(wanted, got, is_expected=True), write(got, wanted, is_expected=False)
        if problem.threshold_of(case) or case.output is UNSET:
            return stated, Shown(self._actual_text(trial))
        expected = write(case.output, is_expected=True)
        if not outcome.verdict:
            return expected, write(outcome.value, is_expected=False)
        mistake = messages.pytorch_mistake(problem, trial, diagnosis)
        stand_in = mistake.actual if mistake else None
        return expected, Shown(
            self._actual_text(trial) if stand_in is None else printable(stand_in)
        )

    def _actual_text(self, trial: Trial) -> str:
        outcome, measured = trial.outcome, trial.judgement.measured
        if self._problem.suite:
            return ""
        if trial.case.test_form and not outcome.classes:
            return plain_text(outcome.value) if type(outcome.value) is str else ""
        if outcome.verdict:
            return f"raises {printable(outcome.classes[0])}" if outcome.classes else ""
        if measured is not None:
            return figure_text(self._problem, trial.case, measured)
        return (
            plain_text(outcome.value) if self._problem.kind == "program" else brief(outcome.value)
        )


def are_compared(problem: Problem, trial: Trial) -> bool:
    has_own_rule = problem.checker or problem.kind == "program" or problem.threshold_of(trial.case)
    return trial.judgement.found is not None and not has_own_rule


def traceback_of(evaluation: Evaluation, trial: Trial) -> tuple[Frame, ...]:
    problem, frames = evaluation.problem, []
    for file, number, function in dict.fromkeys(trial.outcome.frames):
        text = problem.contents.get(file) or evaluation.solution.text_of(file)
        if file == SCRIPT:  # A failure to load is reported at no case, and may quote none.
            script = None if trial.outcome.at_import else problem.script_of(trial.case)
            text, function = (script or "").encode(errors="replace"), ""
        lines = text.splitlines()[number - 1 : number] if number else []
        code = b"".join(lines).decode("utf-8-sig", "replace").strip()
        frames.append(Frame(cut(file), number, cut(function), cut(code)))
    return tuple(frames)


def printed_by(outcome: Outcome) -> str:
    return printable(outcome.printed.decode(errors="replace"))


def cut(text: str) -> str:
    return printable(text[:MAX_CODE])
