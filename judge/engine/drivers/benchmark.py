"""Drive a benchmark's test, and pass its messages to and from the sample's guest."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from judge.core.problem import BenchmarkTest, Problem
from judge.core.spec import Case, Limits
from judge.engine.drivers.base import Driver
from judge.engine.execution import Environment, Execution
from judge.engine.outcome import Outcome, message_in, read_reply
from judge.engine.preloading import libraries_in
from judge.guest.bridge.wire import HEAD, NO_ANSWERS
from judge.guest.libraries import TESTER, with_companions
from judge.guest.protocol import MORE, RELAYED, STAMP, Request, Test, Tested
from judge.sandbox import Budget, Sandbox, Stopped
from judge.sandbox.watch import garbled

# A guest says how much of its time was the judge's work. It is believed only so far.
_OVERHEAD_OF_MESSAGE, _OVERHEAD_OF_BYTE, _MOST_OVERHEAD = 0.002, 2e-6, 60.0
_ROOM_TO_REPLY, _LEAST_SECONDS = 0.05, 0.01
_SECONDS_TO_REPEAT = 0.05  # Ample for the calls of a batch that came before its last.
# Each set of libraries needs a fork server, which takes seconds to start. So there are few sets.
_SETS = {"scipy": {"scipy.signal", "sklearn", "pandas"}, "numpy": {"numpy.random"}}
# This only spares a restart. The guest sees for itself whether a test needs pytest.
_FOR_PYTEST = re.compile(r"def test(?!_execution|_string)\w*\(\w")


def whole_set(libraries: Iterable[str]) -> frozenset[str]:
    found = with_companions(libraries)
    return frozenset(found).union(*(_SETS.get(name, ()) for name in found))


@lru_cache(4096)
def _libraries(*codes: str) -> frozenset[str]:
    runners = ["pytest"] if any(map(_FOR_PYTEST.search, codes[1:])) else []
    return whole_set([*libraries_in(codes), *runners]) | {TESTER}


class _Sample:
    """A sample's guest and its clock, which stops while values are packed and sent."""

    def __init__(self, execution: Execution, seconds: float, spent: float) -> None:
        self._execution, self._seconds, self._credit = execution, seconds, _MOST_OVERHEAD
        self._budget = Budget(seconds)
        self._budget.cpu, self._is_packing = spent, False
        self.first_stop: Stopped | None = None

    def relay_batch(self, message: bytes, call_seconds: float) -> bytes:
        """A stop loses the batch's earlier answers. So a new guest gives them again, one by one."""
        try:
            return self.relay(message, call_seconds)
        except Stopped as stop:
            if self.first_stop:
                raise
            self.first_stop, self._is_packing = stop, False
            self._seconds = self._budget.cpu + _SECONDS_TO_REPEAT
            self._execution.reset()
            return message[:HEAD] + NO_ANSWERS

    def relay(self, message: bytes, call_seconds: float = 0.0) -> bytes:
        budget = self._budget
        before = budget.cpu
        limit = min(self._seconds, before + call_seconds) if call_seconds else self._seconds
        room = self._credit if self._is_packing else _OVERHEAD_OF_BYTE * len(message)
        budget.seconds = limit + _ROOM_TO_REPLY + room
        reply = self._execution.relay(message, budget)
        if _is_relayed(reply):
            most = _OVERHEAD_OF_MESSAGE + _OVERHEAD_OF_BYTE * len(reply) + room
            self._is_packing = reply.startswith(MORE, HEAD)
            claimed = budget.cpu - before - max(0.0, STAMP.unpack_from(reply, len(RELAYED))[0])
            overhead = max(0.0, min(most, self._credit, claimed))
            budget.cpu -= overhead
            self._credit -= overhead
        if budget.cpu > limit:
            raise Stopped("time_limit", "The solution exceeded the time limit.")
        return reply


def _is_relayed(message: bytes) -> bool:
    return message.startswith(RELAYED) and len(message) > HEAD


class Testers:
    """The guests that run benchmarks' tests. For one thread.

    An outcome's value is how many single tests passed, and how many there are.
    """

    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        self._idle: dict[tuple[Limits, frozenset[str]], Execution] = {}

    def __del__(self, is_finalizing: Callable[[], bool] = sys.is_finalizing) -> None:
        while self._idle and not is_finalizing():  # By then, `sys` itself may be gone.
            self._idle.popitem()[1].close()

    @staticmethod
    def libraries_of(test: BenchmarkTest) -> frozenset[str]:
        """The sample's guest gets them too, so one fork server serves both."""
        return _libraries(test.setup, *(each for each in test.parts.values() if type(each) is str))

    def run(
        self, solution: Execution, problem: Problem, tests: Sequence[bytes], spent: float
    ) -> Iterator[Outcome]:
        """Each test meets the solution newly loaded. `spent` is the time that loading took."""
        assert problem.test
        for test in tests:
            sample = _Sample(solution, problem.limits.seconds, spent)
            try:
                if problem.test.is_together:
                    outcome = _outcome(sample.relay(test))[0]
                else:
                    outcome = self._run_apart(sample, problem, test)
                solution.check_memory()
            except Stopped as stop:
                outcome = Outcome(stop.verdict, (0, 1), str(stop))
            yield outcome
            solution.reset()
            spent = 0.0

    def _run_apart(self, sample: _Sample, problem: Problem, test: bytes) -> Outcome:
        assert problem.test
        limits, libraries = problem.limits, self.libraries_of(problem.test)
        # An audit has more time than a sample, but the test that it has compiled serves both.
        key = replace(limits, seconds=_LEAST_SECONDS), libraries
        spare = self._idle.pop(key, None)
        execution = spare or Execution(self._sandbox, Environment(key[0], {}, libraries))
        execution.limits = limits
        budget, passed, total = Budget(2 * limits.seconds + _MOST_OVERHEAD), 0, 1
        relay = sample.relay_batch if problem.test.rule else sample.relay
        try:
            message = execution.relay(test, budget)
            while _is_relayed(message):
                _, call_seconds, passed, total = STAMP.unpack_from(message, len(RELAYED))
                if not _is_relayed(reply := relay(message, call_seconds)):
                    raise garbled()
                message = execution.relay(reply, budget)
            outcome, is_pristine = _outcome(message)
            if is_pristine and not outcome.ends_guest:
                execution.forget()
                self._idle[key] = execution
            if sample.first_stop and not outcome.verdict:
                raise sample.first_stop
        except Stopped as last_stop:
            stop = sample.first_stop or last_stop
            outcome = Outcome(stop.verdict, (passed, total), str(stop))
            if problem.test.rule and stop.verdict == "time_limit" and not sample.first_stop:
                outcome = Outcome("runtime_error", (passed, total), "the reference timed out")
        finally:
            if self._idle.get(key) is not execution:
                execution.close()
        return outcome


def _outcome(message: bytes) -> tuple[Outcome, bool]:
    match message_in(message):
        case Tested(bytes(reply), bool(is_pristine), int(passed), int(total)):
            outcome = read_reply(reply)
            outcome.value = passed, total
            return outcome, is_pristine
    raise garbled()


class BenchmarkDriver(Driver):
    import_seconds = 0  # A benchmark's limit covers the sample's whole run.

    def __init__(self, problem: Problem, testers: Testers) -> None:
        assert problem.test
        self.problem, self._test, self._testers = problem, problem.test, testers

    def message(self, case: Case) -> Request:
        test, names = self._test, list(self.problem.names)
        code, classes = test.parts[case.label], list(test.classes)
        return Test(test.setup, code, names, test.rule, test.is_together, test.goes_on, classes)

    def libraries(self) -> frozenset[str]:
        return self._testers.libraries_of(self._test)

    def run(
        self, execution: Execution, requests: Sequence[bytes], *, batched: bool, spent: float
    ) -> Iterator[Outcome]:
        return self._testers.run(execution, self.problem, requests, spent)
