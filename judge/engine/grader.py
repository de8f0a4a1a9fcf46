"""Grade solutions to one problem."""

import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.compare.display import brief, call_text, expected_text, side_by_side
from judge.compare.symptoms import pattern
from judge.engine import messages
from judge.engine.execution import TOGETHER_BYTES, Contract, Execution, Outcome, request
from judge.engine.marker import Mark, Marker
from judge.engine.solution import FILE_NAME, Solution, read_folder
from judge.errors import InputError, JudgeError
from judge.model import Case, CaseResult, ImportFailure, Problem, Report, Shown, Verdict
from judge.sandbox import Sandbox
from judge.spec.bank import bank_of
from judge.text import counted, printable

if TYPE_CHECKING:
    from judge.engine.hints import Behaviour, Hints

Trial = tuple[Outcome, Mark]
_SLOW_VERDICTS = ("time_limit", "output_limit")
_SLOW_IN_A_ROW = 2
_TOGETHER_SECONDS = 0.04


class Grader:
    """Keeps what solutions share: requests, the checker, known mistakes. For one thread."""

    def __init__(
        self, sandbox: Sandbox, problem: Problem, mistakes: list[Solution] | None = None
    ) -> None:
        self.sandbox, self.problem, self.cases = sandbox, problem, problem.cases
        bank = bank_of(problem.path)
        sandbox.hide(problem.path, os.path.join(bank, "problems"), os.path.join(bank, "solutions"))
        self.contract, self.marker = Contract.of(problem), Marker(sandbox, problem)
        self._requests = [request(problem, case) for case in self.cases]
        self._mistakes = mistakes
        self._is_light = False  # Whether the last solution found the hidden cases so.
        self._calls: dict[int, str] = {}

    def __enter__(self) -> "Grader":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.marker.close()

    def execution(self, solution: Solution) -> Execution:
        return Execution(self.sandbox, solution, self.contract)

    def reference(self) -> Solution:
        path = os.path.join(self.problem.solutions, FILE_NAME)
        if not os.path.isfile(path):
            raise InputError(f"This problem has no reference solution at {path}.")
        return Solution.read(path)

    def trials(self, solution: Solution, indices: Sequence[int]) -> Iterator[Trial]:
        """Run these cases, in one guest while it lasts."""
        with self.execution(solution) as execution:
            for index in indices:
                outcome = execution.run(self._requests[index])
                yield outcome, self.marker.mark(self.cases[index], outcome)

    def first_failure(self, solution: Solution) -> tuple[int, Trial] | None:
        """Run no further than the first case that fails."""
        trials = enumerate(self.trials(solution, range(len(self.cases))))
        return next(((i, trial) for i, trial in trials if trial[1].verdict != "accepted"), None)

    def explain(self, index: int, trial: Trial, *, reveal: bool = False) -> str:
        """Say why a case failed, and give nothing away if it is hidden."""
        if reveal or index < len(self.problem.examples):
            return messages.in_full(self.cases[index], *trial)
        return messages.prewritten(*trial)

    def grade(
        self, solution: Solution, *, examples: bool = False, reveal: bool = False, skip: bool = True
    ) -> Report:
        """With `skip`, stop after two timeouts in a row. The judge's own fault is a verdict too."""
        count = len(self.problem.examples if examples else self.cases)
        try:
            is_quick = self._is_light and not examples and not reveal
            trials = (is_quick and self._hidden_together(solution)) or self._one_by_one(
                solution, count, skip
            )
            return self._report(solution, trials, count, reveal)
        except (JudgeError, OSError) as error:
            results = [self._bare(index, "judge_error") for index in range(count)]
            return self._scored(solution, results, printable(f"The judge failed: {error}"))

    def _one_by_one(self, solution: Solution, count: int, skip: bool) -> list[Trial]:
        trials, slow = [], 0
        for trial in self.trials(solution, range(count)):
            trials.append(trial)
            slow = slow + 1 if trial[1].verdict in _SLOW_VERDICTS else 0
            if skip and slow == _SLOW_IN_A_ROW:
                break
        hidden = [outcome for outcome, _ in trials[len(self.problem.examples) :]]
        self._is_light = (
            len(hidden) > 1
            and not any(outcome.ends_guest for outcome in hidden)
            and sum(outcome.seconds for outcome in hidden) < _TOGETHER_SECONDS / 4
            and sum(map(len, self._requests)) <= TOGETHER_BYTES
        )
        return trials

    def _hidden_together(self, solution: Solution) -> list[Trial] | None:
        """Light cases cost less than the exchanges that carry them, so send them as one.

        If all together keep to one case's limits, each did. If not, the attempt is thrown away.
        """
        shown = len(self.problem.examples)
        with self.execution(solution) as execution:
            outcomes = [
                execution.run(message)
                for message in self._requests[:shown]
                if not execution.is_spent
            ]
            hidden = (
                None
                if execution.is_spent
                else execution.run_together(self._requests[shown:], _TOGETHER_SECONDS)
            )
        if hidden is None:
            return None
        return [
            (o, self.marker.mark(case, o))
            for case, o in zip(self.cases, outcomes + hidden, strict=True)
        ]

    def try_case(self, solution: Solution, case: Case) -> Report:
        """Grade on a learner's own input, by what the reference makes of it."""
        with self.execution(self.reference()) as execution:
            outcome = execution.run(request(self.problem, case))
        if outcome.verdict is None:
            case = replace(case, output=outcome.value)
        elif raised := {known.raises for known in self.cases}.intersection(outcome.classes):
            case = replace(case, raises=raised.pop())
        else:
            raise InputError(
                "The reference cannot answer this input. Is it within the constraints?"
            )
        with Grader(self.sandbox, self.problem.only([case]), []) as grader:
            return grader.grade(solution, examples=True)

    def _report(self, solution: Solution, trials: list[Trial], count: int, reveal: bool) -> Report:
        if trials[0][0].at_import:
            return self._import_report(solution, trials[0], count)
        shown = count if reveal else len(self.problem.examples)
        results = [
            self._detailed(solution, index, trial)
            if index < shown
            else self._bare(index, trial[1].verdict)
            for index, trial in enumerate(trials)
        ]
        results += [self._bare(index, "skipped") for index in range(len(trials), count)]
        failed = [index for index, (_, mark) in enumerate(trials) if mark.verdict != "accepted"]
        if not failed:
            return self._scored(solution, results, self._praise(count))
        first = next((i for i in failed if results[i].verdict == "judge_error"), failed[0])
        verdict, hint = results[first].verdict, None
        words = [self.explain(first, trials[first], reveal=reveal)]
        if verdict in ("wrong_answer", "runtime_error"):
            if first and all(
                mark.verdict == "accepted" for _, mark in self.trials(solution, [first])
            ):
                words.append(messages.KEEPS_STATE)
            elif len(trials) == count:
                hint = self._hint(solution, trials)
                pairs = [mark.compared for _, mark in trials[:shown] if mark.found]
                words += [] if hint or not pairs else [pattern(pairs, self.problem.decimals)]
        message = f"{results[first].name.capitalize()}: {' '.join(words).strip()}"
        return replace(self._scored(solution, results, message), hint=hint)

    def _hint(self, solution: Solution, trials: list[Trial]) -> str | None:
        """A few examples can fit a mistake by chance, so a hint always rests on every case."""
        if self.hints.mistakes and len(trials) < len(self.cases):
            every = self.trials(solution, range(len(self.cases)))
            trials = list(takewhile(lambda trial: trial[1].verdict not in _SLOW_VERDICTS, every))
        return self.hints.find(behaviour(trials)) if len(trials) == len(self.cases) else None

    def _praise(self, count: int) -> str:
        if count > len(self.problem.examples):
            return f"All {count:,} cases pass."
        why = "" if self.problem.hidden else " This copy of the problem has no hidden cases."
        return f"Only the examples were checked: {counted(count, 'example')}, all right.{why}"

    def _import_report(self, solution: Solution, trial: Trial, count: int) -> Report:
        outcome, mark = trial
        frames = messages.traceback(solution, outcome)
        has_run = outcome.value is None and "SyntaxError" not in outcome.classes
        message = messages.in_full(self.cases[0], outcome, mark)
        if frames:
            message = f"{frames[-1].file}, line {frames[-1].line}: {message}"
        if has_run:
            message = f"The solution failed as it was imported. {message}"
        if (
            has_run
            and solution.defines(self.problem.function)
            and "ImportError" not in outcome.classes
        ):
            message += ' Put code that only tries it out under `if __name__ == "__main__":`.'
        report = self._scored(
            solution, [self._bare(i, mark.verdict) for i in range(count)], message
        )
        return replace(report, import_failure=ImportFailure(messages.printed(outcome), frames))

    def _bare(self, index: int, verdict: Verdict) -> CaseResult:
        problem = self.problem
        return CaseResult(
            problem.case_name(index),
            index >= len(problem.examples),
            verdict,
            self.cases[index].weight,
        )

    def _detailed(self, solution: Solution, index: int, trial: Trial) -> CaseResult:
        case, (outcome, mark) = self.cases[index], trial
        if index not in self._calls:
            self._calls[index] = call_text(self.problem, case)
        if mark.found and not self.problem.checker:
            expected, actual = side_by_side(case.output, outcome.value, self.marker.tolerance)
        else:
            expected = Shown(expected_text(case))
            raised = f"raises {printable(outcome.classes[0])}" if outcome.classes else ""
            actual = Shown(raised if outcome.verdict else brief(outcome.value))
        passed = mark.verdict == "accepted"
        return replace(
            self._bare(index, mark.verdict),
            message="" if passed else messages.in_full(case, outcome, mark),
            call=self._calls[index],
            expected=expected,
            actual=actual if actual.text else None,
            printed=messages.printed(outcome),
            traceback=() if passed else messages.traceback(solution, outcome),
        )

    def _scored(self, solution: Solution, results: list[CaseResult], message: str) -> Report:
        earned = [result.weight for result in results if result.verdict == "accepted"]
        failures = [result.verdict for result in results if result.verdict != "accepted"]
        is_broken = "judge_error" in failures
        return Report(
            problem=printable(self.problem.id),
            solution=printable(solution.name),
            verdict="judge_error" if is_broken else failures[0] if failures else "accepted",
            score=None if is_broken else sum(earned) / sum(result.weight for result in results),
            passed=len(earned),
            total=len(results),
            scope="all" if results[-1].hidden else "examples",
            message=message,
            confinement=self.sandbox.confinement,
            cases=tuple(results),
        )

    @cached_property
    def hints(self) -> "Hints":
        from judge.engine.hints import Hints

        def observe(mistake: Solution, indices: Sequence[int]) -> "Behaviour":
            return behaviour(list(self.trials(mistake, indices)))

        known = mistakes_of(self.problem) if self._mistakes is None else self._mistakes
        return Hints(known, self.marker.tolerance, observe)


def mistakes_of(problem: Problem) -> list[Solution]:
    return read_folder(os.path.join(problem.solutions, "mistakes"))


def behaviour(trials: list[Trial]) -> "Behaviour":
    return [None if mark.verdict == "accepted" else outcome for outcome, mark in trials]
