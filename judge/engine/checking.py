"""Decide whether an outcome is right: by the one rule, a threshold, or the problem's checker."""

import math
from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import replace

from judge.core.comparison import NOISE, Difference, Tolerance, difference
from judge.core.nested import leaves, mapped
from judge.core.normalising import conformed
from judge.core.problem import Problem
from judge.core.result import Verdict
from judge.core.spec import Case, Limits, Threshold
from judge.engine.execution import IMPORT_SECONDS, Environment, Execution
from judge.engine.outcome import Outcome
from judge.engine.preloading import libraries_in
from judge.guest.codec import CodecError
from judge.guest.library_types import Table, by_label, libraries_for
from judge.guest.protocol import Check, Load, pack
from judge.sandbox import Budget, Sandbox

_MIN_CHECKER_SECONDS = 10
_CHECKER_FILE = "checker.py"
_ANY_NUMBER = Tolerance(math.inf)


class Judgement(Struct, frozen=True):
    """`found` is a difference between `compared`. `note` may hold a case's values."""

    verdict: Verdict
    found: Difference | None = None
    compared: tuple[Any, Any] = (None, None)
    note: str = ""
    measured: float | None = None  # What was held against a threshold.


_ACCEPTED = Judgement("accepted")


class Checker:
    """Judges the outcomes of one solution. Use it as a context manager."""

    def __init__(self, sandbox: Sandbox, problem: Problem) -> None:
        self._sandbox, self._problem = sandbox, problem
        self._tolerance = Tolerance.of(problem.decimals)
        if matching := problem.matching:
            self._tolerance = Tolerance(matching.absolute, matching.relative)
        self._execution: Execution | None = None
        self._failure: Outcome | None = None

    def __enter__(self) -> "Checker":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._execution:
            self._execution.close()

    def judge(self, case: Case, outcome: Outcome) -> Judgement:
        """A case with nothing to expect, as `fill` runs them, accepts any value."""
        problem = self._problem
        if case.raises and not outcome.at_import and case.raises in outcome.classes:
            return _ACCEPTED
        if outcome.verdict:
            return Judgement(outcome.verdict)
        if case.raises:
            return Judgement(
                "wrong_answer", note=f"It should raise {case.raises}, but it returned."
            )
        threshold = problem.threshold_of(case)
        if case.output is UNSET and not threshold:
            return _ACCEPTED
        if type(outcome.value) is Table and (problem.returns or problem.row_rule != "by_index"):
            return self._judge_table(case, outcome.value, threshold)
        if problem.checker:
            return self._check(case, outcome.value, threshold)
        if threshold:
            return _measure(outcome.value, threshold)
        if problem.matching:
            note = problem.matching.difference(case.output, outcome.value)
            return Judgement("wrong_answer", note=note) if note else _ACCEPTED
        return self._compare(problem.comparable(case.output), problem.comparable(outcome.value))

    def _judge_table(self, case: Case, actual: Table, threshold: Threshold | None) -> Judgement:
        from judge.core.columns import as_returned, lost_type, typed  # Few runs pay for these.

        problem, types = self._problem, by_label(self._problem.returns)
        if not problem.query and (found := lost_type(types, actual)):
            compared = case.output, actual
            if type(case.output) is Table and problem.row_rule != "by_index":
                compared = self._arranged(case.output, actual)
            return Judgement("wrong_answer", found, compared)
        if not problem.checker:
            return _measure(actual, threshold) if threshold else self._compare(case.output, actual)
        try:
            actual = typed(actual, types, for_sql=bool(problem.query)) if types else actual
        except ValueError as error:
            return Judgement("wrong_answer", note=f"The answer is not as declared: {error}.")
        return self._check(
            replace(case, output=as_returned(problem, case.output)), actual, threshold
        )

    def _arranged(self, expected: Table, actual: Table) -> tuple[Table, Table]:
        from judge.core.rows import lined_up  # Few runs pay for this import.

        if (
            self._problem.row_rule == "any_order"
            and expected.columns.keys() == actual.columns.keys()
        ):
            actual = lined_up(expected, actual, self._problem.decimals)
        return expected._replace(rows=None), actual._replace(rows=None)

    def _compare(self, expected: Any, actual: Any) -> Judgement:
        if type(expected) is Table and self._problem.row_rule != "by_index":
            actual = conformed(actual, expected._replace(rows=None))
            if type(actual) is Table:
                expected, actual = self._arranged(expected, actual)
        found = difference(expected, actual, self._tolerance)
        if found and Table in (type(found.expected), type(found.actual)):
            actual = conformed(actual, expected)
            found = difference(expected, actual, self._tolerance)
        return Judgement("wrong_answer", found, (expected, actual)) if found else _ACCEPTED

    def _check(self, case: Case, actual: Any, threshold: Threshold | None) -> Judgement:
        expected = None if case.output is UNSET else case.output
        actual = mapped(self._real, conformed(actual, expected))
        # NaN passes every test of the form `error > bound`, so no checker is trusted with it.
        if not _is_ordinary(actual):
            if case.output is UNSET or (threshold and _is_ordinary(expected)):
                note = "The answer holds None, NaN, infinity or an object."
                if actual is None:
                    note = "The answer is None. Is a `return` missing?"
                return Judgement("wrong_answer", note=note)
            if _is_ordinary(expected):
                return self._compare(expected, actual)
        outcome = self._ask(case, expected, actual)
        match outcome.value:
            case _ if outcome.verdict:
                fault = f"{outcome.classes[0]}: {outcome.text}" if outcome.classes else outcome.text
            case True:
                return _ACCEPTED
            case False:
                return Judgement("wrong_answer", note="The problem's checker rejects this answer.")
            case str(reason):
                return Judgement("wrong_answer", note=reason)
            case int(number) | float(number) if threshold:
                return _measure(number, threshold)
            case tuple((wanted, got)):
                return self._compare(wanted, got)
            case _:
                fault = "It must return True, False, a reason, or a pair to compare."
        # A benchmark's checker has shown on the reference that it works, so this output broke it.
        if self._problem.matching and not outcome.at_import:
            return Judgement("wrong_answer", note=f"The checker fails on this answer. {fault}")
        # A checker may assume the expected form, so an answer of another form can trip it.
        has_form = not outcome.at_import and case.output is not UNSET
        if has_form and (found := _other_form(expected, actual)):
            if threshold and found.kind in ("type", "value"):  # That would quote a held-out value.
                wanted, got = type(found.expected).__name__, type(found.actual).__name__
                return Judgement("wrong_answer", note=f"Expected the type {wanted}, got {got}.")
            return Judgement("wrong_answer", found, (expected, actual))
        problem = self._problem
        line = problem.lines.get("checker", 0) + sum(frame[1] for frame in outcome.frames[-1:])
        return Judgement(
            "judge_error", note=f"The checker failed at {problem.path}:{line}. {fault}"
        )

    def _real(self, leaf: Any) -> Any:
        """`np.linalg.eig` may give real answers as complex numbers."""
        is_real = type(leaf) is complex and abs(leaf.imag) <= self._tolerance.absolute
        return leaf.real if is_real else leaf

    def _ask(self, case: Case, expected: Any, actual: Any) -> Outcome:
        execution = self._execution or self._load()
        inputs = {"stdin": case.stdin} if case.stdin is not None else case.input
        try:
            request = pack(Check(inputs, self._problem.library_types_in(case), expected, actual))
        except CodecError as error:
            return Outcome("output_limit", text=f"The answer cannot be sent to it: {error}.")
        return self._failure or execution.run(request)

    def _load(self) -> Execution:
        problem, source = self._problem, (self._problem.checker or "").encode(errors="replace")
        seconds = max(_MIN_CHECKER_SECONDS, problem.limits.seconds)
        libraries = libraries_in([source]) | libraries_for(problem.parameters)
        limits = Limits(seconds, 2 * problem.limits.memory_mb)
        environment = Environment(limits, problem.contents, libraries)
        self._execution = execution = Execution(self._sandbox, environment)
        load = Load(_CHECKER_FILE, source, [_CHECKER_FILE], False, ["check"], 3, 0)
        outcome = execution.run(pack(load), Budget(seconds + IMPORT_SECONDS))
        execution.keep()
        if outcome.verdict:
            outcome.at_import, self._failure = True, outcome
            if outcome.unfit:
                outcome.text = "It must define `check(inputs, expected, actual)`."
        return execution


def _measure(value: Any, threshold: Threshold) -> Judgement:
    if type(value) not in (int, float):
        return Judgement("wrong_answer", Difference("type", 0.0, value), (0.0, value))
    is_within = threshold.at_least - NOISE <= value <= threshold.at_most + NOISE
    return Judgement("accepted" if is_within else "wrong_answer", measured=value)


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
            expected, actual = (
                getattr(value, "columns", value)[key] for value in (expected, actual)
            )
        return Difference(found.kind, expected, actual, found.path)
    return None


def _blank(value: Any) -> Any:
    is_modest = type(value) in (int, float) and abs(value) < 1e100
    return (
        0.0 if is_modest else "" if type(value) is str else False if type(value) is bool else value
    )
