"""Decide whether an outcome is right: by the one rule, or by the problem's checker."""

import math
from typing import Any

from msgspec import Struct

from judge.compare import Difference, Tolerance, difference
from judge.engine.execution import Contract, Execution, Outcome
from judge.engine.solution import Solution
from judge.guest.codec import CodecError, encode
from judge.model import Case, Limits, Problem, Verdict
from judge.nested import leaves, mapped
from judge.sandbox import Sandbox

_MIN_CHECKER_SECONDS = 10
_ENTRY = """
def _check(names, expected, actual, *values):
    return check(dict(zip(names, values)), expected, actual)
"""
_ANY_NUMBER = Tolerance(math.inf)


class Mark(Struct, frozen=True):
    """`found` is a difference between `compared`. `note` may hold a case's values."""

    verdict: Verdict
    found: Difference | None = None
    compared: tuple[Any, Any] = (None, None)
    note: str = ""


ACCEPTED = Mark("accepted")


class Marker:
    def __init__(self, sandbox: Sandbox, problem: Problem) -> None:
        self._sandbox, self._problem = sandbox, problem
        self.tolerance = Tolerance.of(problem.decimals)
        self._checker: Execution | None = None

    def close(self) -> None:
        checker, self._checker = self._checker, None
        if checker:
            checker.close()

    def mark(self, case: Case, outcome: Outcome) -> Mark:
        if case.raises and not outcome.at_import and case.raises in outcome.classes:
            return ACCEPTED
        if outcome.verdict:
            return Mark(outcome.verdict)
        if case.raises:
            return Mark("wrong_answer", note=f"It should raise {case.raises}, but it returned.")
        if self._problem.checker:
            return self._check(case, outcome.value)
        return self._compare(case.output, outcome.value)

    def _compare(self, expected: Any, actual: Any) -> Mark:
        found = difference(expected, actual, self.tolerance)
        return Mark("wrong_answer", found, (expected, actual)) if found else ACCEPTED

    def _check(self, case: Case, actual: Any) -> Mark:
        actual = mapped(self._real, actual)
        # NaN passes every test of the form `error > bound`, so no checker is trusted with it.
        if _is_ordinary(case.output) and not _is_ordinary(actual):
            return self._compare(case.output, actual)
        outcome = self._ask_checker(case, actual)
        match outcome.verdict or outcome.value:
            case _ if outcome.verdict:
                fault = f"{outcome.classes[0]}: {outcome.text}" if outcome.classes else outcome.text
            case True:
                return ACCEPTED
            case False:
                return Mark("wrong_answer", note="The problem's checker rejects this answer.")
            case str(reason):
                return Mark("wrong_answer", note=reason)
            case tuple((expected, reduced)):
                return self._compare(expected, reduced)
            case _:
                fault = "It must return True, False, a reason, or a pair to compare."
        # A checker may assume the expected form, so an answer of another form can trip it.
        if not outcome.at_import and (found := _other_form(case.output, actual)):
            return Mark("wrong_answer", found, (case.output, actual))
        line = self._problem.lines.get("checker", 0) + sum(frame[1] for frame in outcome.frames)
        return Mark(
            "judge_error", note=f"The checker failed at {self._problem.path}:{line}. {fault}"
        )

    def _real(self, leaf: Any) -> Any:
        """`np.linalg.eig` may give real answers as complex numbers."""
        is_real = type(leaf) is complex and abs(leaf.imag) <= self.tolerance.absolute
        return leaf.real if is_real else leaf

    def _ask_checker(self, case: Case, actual: Any) -> Outcome:
        problem, names = self._problem, list(case.input)
        if self._checker is None:
            limits = Limits(
                max(_MIN_CHECKER_SECONDS, problem.limits.seconds), 2 * problem.limits.memory_mb
            )
            contract = Contract(
                ("check",), limits, ("inputs", "expected", "actual"), Contract.of(problem).mentions
            )
            source = Solution(f"{problem.checker}\n{_ENTRY}".encode())
            self._checker = Execution(self._sandbox, source, contract)
        arguments = [names, case.output, actual, *case.input.values()]
        arrays = [3 + names.index(name) for name in problem.arrays_in(case)]
        try:
            message = encode(("call", "_check", arguments, arrays))
        except CodecError as error:
            return Outcome("output_limit", text=f"The answer cannot be sent to it: {error}.")
        outcome = self._checker.run(message)
        outcome.frames = [frame for frame in outcome.frames if frame[2] != "_check"][-1:]
        return outcome


def _is_ordinary(value: Any) -> bool:
    return value is not None and all(
        math.isfinite(leaf)
        if type(leaf) is float
        else leaf is None or type(leaf) in (int, bool, str, set)
        for leaf in leaves(value)
    )


def _other_form(expected: Any, actual: Any) -> Difference | None:
    """Find a difference of shape, keys or type, whatever the numbers and strings are."""
    found = difference(mapped(_blank, expected), mapped(_blank, actual), _ANY_NUMBER)
    if found:
        for key in found.path:
            expected, actual = expected[key], actual[key]
        return Difference(found.kind, expected, actual, found.path)
    return None


def _blank(value: Any) -> Any:
    is_modest = type(value) in (int, float) and abs(value) < 1e100
    return (
        0.0 if is_modest else "" if type(value) is str else False if type(value) is bool else value
    )
