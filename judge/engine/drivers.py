"""Run cases in a loaded guest: one driver for each kind of case."""

import sys
from collections.abc import Iterator, Sequence
from functools import lru_cache

from judge.core.problem import Problem
from judge.core.spec import Case, Limits
from judge.core.syntax import names_in, parse
from judge.engine.execution import Environment, Execution
from judge.engine.foresight import libraries_in
from judge.engine.outcome import Outcome, message_in, read_reply
from judge.errors import InputError
from judge.guest.codec import CodecError
from judge.guest.kinds import KINDS
from judge.guest.protocol import Call, Request, Run, Script, Test, Tested, is_a, pack
from judge.sandbox import Budget, Sandbox, Stopped
from judge.sandbox.watch import garbled


def request(problem: Problem, case: Case) -> bytes:
    """Encode what a guest needs to run a case. The expected value is no part of it."""
    seed, kinds = problem.seed_of(case), problem.kinds_in(case)
    message: Request
    if problem.test:
        message = Test(problem.test.setup, problem.test.code, list(problem.names))
    elif problem.is_program:
        message = Run(case.stdin or "", seed)
    elif script := problem.script_of(case):
        given = {*case.input, *problem.names}
        imports = {alias: name for alias, name in aliases_in(script).items() if alias not in given}
        message = Script(script, case.input, kinds, imports, seed)
    else:
        names = list(problem.parameters)
        positions = {names.index(name): kind for name, kind in kinds.items()}
        message = Call(problem.function, [case.input[name] for name in names], positions, seed, {})
    try:
        return pack(message)
    except CodecError as error:
        raise InputError(f"{problem.path}: An input cannot be sent: {error}.") from None


@lru_cache(256)
def aliases_in(script: str) -> dict[str, str]:
    """A script may use `np`, `pd` and `torch` without importing them."""
    names = names_in(tree) if (tree := parse(script)) else set()
    return {kind.alias: kind.library for kind in KINDS.values() if kind.alias in names}


def run_calls(
    execution: Execution, shown: Sequence[bytes], hidden: Sequence[bytes], *, batched: bool
) -> Iterator[Outcome]:
    """Run calls and scripts. No hidden input is sent before the last example has answered."""
    # An endless loop mostly shows in the first case, and would cost a batch its time twice.
    for group in shown[:1], shown[1:], hidden:
        yield from execution.run_each(group, batched=batched)


def run_programs(execution: Execution, requests: Sequence[bytes]) -> Iterator[Outcome]:
    """A program starts afresh for each case."""
    for each in requests:
        outcome = execution.run(each)
        execution.reset()
        if not outcome.verdict and type(outcome.value) is not str:
            outcome = Outcome("runtime_error", text=str(garbled()))
        yield outcome


class Testers:
    """The guests that run benchmarks' tests, apart from the solutions. For one thread."""

    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        self._idle: dict[Limits, Execution] = {}

    def __del__(self) -> None:
        while self._idle and not sys.is_finalizing():
            self._idle.popitem()[1].close()

    def run(self, solution: Execution, problem: Problem, test: bytes, budget: Budget) -> Outcome:
        """The test and the solution share one budget."""
        assert problem.test
        libraries = _libraries_of_test(problem.test.setup, problem.test.code)
        spare = None if libraries else self._idle.pop(problem.limits, None)
        tester = spare or Execution(self._sandbox, Environment(problem.limits, {}, libraries))
        try:
            message = tester.relay(test, budget)
            while is_a(Call, message):
                message = tester.relay(solution.relay(message, budget), budget)
            solution.check_memory()
            match message_in(message):
                case Tested(bytes(reply), is_pristine):
                    outcome = read_reply(reply)
                case _:
                    raise garbled()
            if is_pristine is True and not (libraries or outcome.ends_guest):
                tester.forget()
                self._idle[problem.limits] = tester
        except Stopped as stop:
            outcome = Outcome(stop.verdict, text=str(stop))
        finally:
            if self._idle.get(problem.limits) is not tester:
                tester.close()
        return outcome


@lru_cache(4096)
def _libraries_of_test(setup: str, code: str) -> frozenset[str]:
    return libraries_in((setup, code))
