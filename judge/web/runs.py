"""Grade in threads that never hold up another tab, nor the server's end."""

import asyncio
import contextlib
import threading
from collections import deque
from concurrent.futures import Future
from functools import partial

from msgspec.structs import replace

from judge.core.problem import Problem
from judge.engine.evaluator import Evaluator
from judge.engine.waiting import ON_SLOW_CELL
from judge.errors import InputError, JudgeError
from judge.grader import Grader
from judge.sandbox import Sandbox
from judge.sandbox.cancellation import Cancellation
from judge.submission.solution import Solution
from judge.web.answers import Answers, answers
from judge.web.catalogue import withheld
from judge.web.own_input import compare

MAX_RUNS = 16
_STOPPED = "This run was stopped before it ended."


class Runs:
    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        self._waiting: dict[asyncio.Future[Answers], str] = {}  # With each run's name.
        self._stopped_names = deque[str](maxlen=100)  # A stop may overtake its run.
        self._is_stopped = False
        self._idle: list[Grader] = []  # The last one used, for what it knows of the mistakes.
        self._lock = threading.Lock()
        self._timer: Grader | None = None  # The last one that timed a reference.
        self.cells: dict[str, str] = {}  # The slow cell that a run is in, by the run's name.

    def warm(self, problem: Problem, code: str) -> None:
        """Load what this code imports while the learner reads or types."""
        with contextlib.suppress(InputError):  # A run will report it.
            Evaluator(self._sandbox, problem).prepare(Solution(code))

    def reference_seconds(self, problem: Problem) -> float | None:
        if not ((timer := self._timer) and timer.problem is problem):
            self._timer = timer = Grader(self._sandbox, problem)
        return timer.reference_seconds()

    def abandon(self) -> None:
        self._is_stopped = True
        for waiter in self._waiting:
            waiter.cancel()

    def stop(self, name: str) -> None:
        self._stopped_names.append(name)
        for waiter, its_name in self._waiting.items():
            if its_name == name:
                waiter.cancel()

    async def grade(
        self,
        name: str,
        problem: Problem,
        solution: Solution,
        *,
        examples: bool,
        own: dict[str, str] | None = None,
    ) -> Answers:
        if self._is_stopped or name in self._stopped_names:
            raise JudgeError(_STOPPED)
        if len(self._waiting) >= MAX_RUNS:
            raise JudgeError(f"{MAX_RUNS} runs are under way. Try again when one has ended.")
        result, cancellation = Future[Answers](), Cancellation()
        result.set_running_or_notify_cancel()

        def work() -> None:
            ON_SLOW_CELL.set(partial(self.cells.__setitem__, name))
            try:
                with cancellation:
                    result.set_result(self._grade(problem, solution, examples, own))
            except Exception as error:
                result.set_exception(error)
            finally:
                self.cells.pop(name, None)

        waiter = asyncio.wrap_future(result)
        self._waiting[waiter] = name
        threading.Thread(target=work, daemon=True).start()
        try:
            return await waiter
        except asyncio.CancelledError:
            cancellation.cancel()
            raise JudgeError(_STOPPED) from None
        finally:
            del self._waiting[waiter]

    def _grade(
        self, problem: Problem, solution: Solution, examples: bool, own: dict[str, str] | None
    ) -> Answers:
        with self._lock:
            grader = self._idle.pop() if self._idle and self._idle[0].problem is problem else None
        try:
            grader = grader or Grader(self._sandbox, problem)
            if own is not None:
                found = compare(grader, solution, own)
            else:
                found = grader.inspect(solution, examples=examples)
        except (InputError, OSError) as error:
            raise InputError(_without_paths(problem, str(error))) from None
        seconds = grader.last_seconds
        with self._lock:
            self._idle = [grader]
        if found.report.verdict == "judge_error":
            cases = [
                replace(case, message=_without_paths(problem, case.message))
                for case in found.report.cases
            ]
            message = _without_paths(problem, found.report.message)
            found = replace(
                found, report=replace(found.report, message=message, cases=tuple(cases))
            )
        return replace(answers(problem, found), seconds=seconds)


def _without_paths(problem: Problem, message: str) -> str:
    return withheld(message) if problem.path in message or problem.solutions in message else message
