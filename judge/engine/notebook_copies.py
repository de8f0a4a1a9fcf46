"""Test a question in a copy of a notebook's guest, so that the test affects nothing else.

Copies are relatives, and can pass each other what they know. So each waits after its examples,
and none is sent a hidden case until `Copies.finish`, when nothing more will be shown of any. A
copy that was made by replay has no relative, and finishes at once.
"""

import time
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import islice, takewhile

from msgspec.structs import replace

from judge.engine.checking import Checker
from judge.engine.evaluation import Evaluation, Trial
from judge.engine.evaluator import Evaluator, Stop
from judge.engine.execution import Execution
from judge.engine.loading import Loading, as_failure
from judge.engine.notebook_run import NotebookRun
from judge.guest.protocol import pack
from judge.submission.solution import Solution

_MOST_WAITING, _SPARE_BYTES = 150, 512 << 20
_MEASURING_SHARE, _LEAST_SECONDS_BETWEEN_MEASURES = 0.15, 0.15
_LIGHT_SECONDS = 0.2


class Try:
    """One question, in one state of the notebook.

    A `brief` try ends at its first time-out, and has half the time for its first case.
    """

    def __init__(
        self,
        evaluator: Evaluator,
        solution: Solution,
        positions: Sequence[int],
        state: Loading,
        stop: Stop,
        *,
        brief: bool,
    ) -> None:
        self._evaluator, self._solution, self._positions = evaluator, solution, positions
        self.state, self.loading, self._is_brief = state, replace(state), brief
        self.execution = state.execution.copy(evaluator.problem.limits)
        self._checker = Checker(evaluator.sandbox, evaluator.problem)
        self.trials: list[Trial] = []
        self._rest = evaluator.trials(
            self.execution, self._checker, solution, self.loading, positions, stop
        )

    def begin(self, *, may_finish: bool) -> None:
        """Run the cases that hold no secret or, if its guest has no relative, all."""
        evaluator, loading, count = self._evaluator, self.loading, len(self._positions)
        if not loading.failure:
            loading.failure = as_failure(self.execution.run(pack(evaluator.driver.expectation())))
            self.execution.keep()
        loading.execution = self.execution
        if not (may_finish or loading.failure):
            count = len(list(takewhile(evaluator.is_open, self._positions)))
        self._go_on(count)

    def finish(self) -> Evaluation:
        self._go_on(len(self._positions))
        problem, solution = self._evaluator.problem, self._solution
        return Evaluation(problem, solution, self._positions, self.trials, self.loading)

    @property
    def has_passed(self) -> bool:
        return sum(trial.passed for trial in self.trials) == len(self._positions)

    def _go_on(self, count: int) -> None:
        limits = self.execution.limits
        if self._is_brief and not self.trials:
            self.execution.limits = replace(limits, seconds=limits.seconds / 2)
        for trial in islice(self._rest, count - len(self.trials)):
            self.execution.limits = limits
            self.trials.append(trial)
            if self._is_brief and trial.outcome.verdict == "time_limit":
                self._rest, count = iter(()), len(self._positions)
                break
        self.execution.limits = limits
        self._checker.close()
        if count == len(self._positions):
            self.execution.close()


class Copies:
    """The tries on one run of a notebook. Use it as a context manager."""

    def __init__(self, run: NotebookRun) -> None:
        self._run, self._stack = run, ExitStack()
        self._states = [run.execution]  # The guests that a try can be forked from.
        self._tries: list[Execution] = []
        self._next_measure = time.monotonic() + _LEAST_SECONDS_BETWEEN_MEASURES

    def __enter__(self) -> "Copies":
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    @property
    def is_cheap_to_replay(self) -> bool:
        """Few tries need a second guest, so none is kept in reserve for a light notebook."""
        return self._run.only_definitions or self._run.seconds < _LIGHT_SECONDS

    def state(self) -> Loading:
        """Return the notebook as it is now."""
        run = self._run
        if not run.failure:
            run.execution.start()
        state = self._stack.enter_context(run.execution.copy())
        state.origins = self._states
        return Loading(state, None, run.failure, run.unfinished, run.left_out(), run.seconds)

    def hold(self, state: Loading) -> None:
        """Give the present state a guest of its own, to fork when the notebook has moved on."""
        if not self.is_cheap_to_replay and state.execution.fork():
            self._states.append(state.execution)

    def begin(self, attempt: Try, *, is_last: bool = False) -> None:
        """The last try of all takes the notebook's own guest, unless that is worth keeping."""
        self._tries.append(execution := self._stack.enter_context(attempt.execution))
        has_relatives = not (is_last and self.is_cheap_to_replay) and execution.fork()
        if is_last and not has_relatives:
            execution.take_guest(self._run.execution)
        attempt.begin(may_finish=not (is_last or has_relatives))
        self._bound_memory()

    def finish(self, attempt: Try) -> Evaluation:
        """Call it only when every try has begun, and in the order of their places."""
        state = attempt.state
        if state.execution in self._states and not attempt.has_passed:
            self._states.remove(state.execution)
            self._states.append(state.execution)  # The next place may be rebuilt from it.
            state.execution.start()
        evaluation = attempt.finish()
        self._bound_memory()
        return evaluation

    def _bound_memory(self) -> None:
        """End the oldest waiting guests. Each comes back by a fork, or by running some cells."""
        waiting = [each for each in (*self._tries, *self._states[1:]) if each.guest]
        for each in waiting[:-_MOST_WAITING]:
            each.close()
        if len(waiting) < 2 or (start := time.monotonic()) < self._next_measure:
            return
        guests = {each: each.guest for each in (*waiting, self._run.execution) if each.guest}
        largest = max(guest.peak_memory() for guest in guests.values())
        shares = {each: guest.proportional_memory() for each, guest in guests.items()}
        excess = sum(shares.values()) - largest - _SPARE_BYTES
        pause = (time.monotonic() - start) / _MEASURING_SHARE
        self._next_measure = start + max(pause, _LEAST_SECONDS_BETWEEN_MEASURES)
        for each in waiting[:-1]:
            if excess > 0:
                excess -= shares.get(each, 0)
                each.close()
