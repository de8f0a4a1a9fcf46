"""Grade in threads that never hold up another tab, nor the server's end."""

import asyncio
import contextlib
import threading
from concurrent.futures import Future

from msgspec.structs import replace

from judge.api import Judge
from judge.core.problem import Problem
from judge.core.result import Report
from judge.core.spec import Case
from judge.engine.evaluation import Evaluator
from judge.errors import InputError, JudgeError
from judge.grader import Grader
from judge.submission.solution import Solution
from judge.web.catalogue import withheld

MAX_RUNS = 16
_STOPPED = "The server was stopped before this run ended."


class Runs:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._waiting: set[asyncio.Future[Report]] = set()
        self._is_stopped = False
        self._idle: list[Grader] = []  # The last one used, for what it knows of the mistakes.
        self._lock = threading.Lock()

    def warm(self, problem: Problem, code: str) -> None:
        """Load what this code imports while the learner reads or types."""
        with contextlib.suppress(InputError):  # A run will report it.
            Evaluator(self._judge.sandbox, problem).prepare(Solution(code))

    def abandon(self) -> None:
        self._is_stopped = True
        for waiter in self._waiting:
            waiter.cancel()

    async def grade(
        self, problem: Problem, solution: Solution, *, examples: bool, own: Case | None = None
    ) -> Report:
        if self._is_stopped:
            raise JudgeError(_STOPPED)
        if len(self._waiting) >= MAX_RUNS:
            raise JudgeError(f"{MAX_RUNS} runs are under way. Try again when one has ended.")
        result = Future[Report]()
        result.set_running_or_notify_cancel()

        def work() -> None:
            try:
                result.set_result(self._grade(problem, solution, examples, own))
            except Exception as error:
                result.set_exception(error)

        waiter = asyncio.wrap_future(result)
        self._waiting.add(waiter)
        threading.Thread(target=work, daemon=True).start()
        try:
            return await waiter
        except asyncio.CancelledError:
            raise JudgeError(_STOPPED) from None
        finally:
            self._waiting.remove(waiter)

    def _grade(
        self, problem: Problem, solution: Solution, examples: bool, own: Case | None
    ) -> Report:
        with self._lock:
            grader = self._idle.pop() if self._idle and self._idle[0].problem is problem else None
        try:
            with grader or self._judge.grader(problem) as grader:
                if own:
                    report = grader.try_case(solution, own)
                else:
                    report = grader.grade(solution, examples=examples)
        except (InputError, OSError) as error:
            raise InputError(_without_paths(problem, str(error))) from None
        with self._lock:
            self._idle = [grader]
        if report.verdict == "judge_error":
            return replace(report, message=_without_paths(problem, report.message))
        return report


def _without_paths(problem: Problem, message: str) -> str:
    return withheld(message) if problem.path in message or problem.solutions in message else message
