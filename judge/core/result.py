"""Verdicts, and the report that users see."""

from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

Verdict = Literal[
    "accepted",
    "wrong_answer",
    "time_limit",
    "memory_limit",
    "output_limit",
    "runtime_error",
    "load_error",
    "rule_violation",
    "judge_error",
    "skipped",
]
USUAL_WEIGHT = 1.0  # msgspec leaves a default out only if it is this very object.
Confinement = Literal["full", "partial"]


class Shown(Struct, frozen=True):
    """A value as text, with the start and end of each part that differs."""

    text: str
    marks: tuple[tuple[int, int], ...] = ()

    def pieces(self) -> list[tuple[str, bool]]:
        """Cut the text at its marks. Each piece comes with whether it is marked."""
        cuts = [0, *(cut for mark in self.marks for cut in mark), len(self.text)]
        return [(self.text[cuts[i] : cuts[i + 1]], i % 2 == 1) for i in range(len(cuts) - 1)]


class Frame(Struct, frozen=True):
    """A line of the solution's own code."""

    file: str
    line: int
    function: str
    code: str


class CaseResult(Struct, frozen=True, omit_defaults=True):
    """Unless it was revealed, a hidden case has nothing after `exception`.

    That is the built-in type of what a failed case raised, and always a name from `builtins`.
    The last `script_lines` of `call` are the problem's script, which is shown only on request.
    """

    name: str
    hidden: bool
    verdict: Verdict
    weight: float = USUAL_WEIGHT
    label: str = ""
    credit: float | None = None  # The share of its weight that it earned, if its test says so.
    visibility: str = ""  # When Gradescope is to show it, if its test says so.
    exception: str = ""
    message: str = ""
    call: str = ""
    script_lines: int = 0
    expected: Shown | None = None
    actual: Shown | None = None
    printed: str = ""
    traceback: tuple[Frame, ...] = ()


class ImportFailure(Struct, frozen=True):
    """What happened when a solution could not be loaded. It is the same for every case."""

    printed: str
    traceback: tuple[Frame, ...]


class FailedCell(Struct, frozen=True):
    """A cell of a notebook that raised an exception, or was stopped, at this line."""

    cell: str
    line: int
    message: str


class Report(Struct, frozen=True, kw_only=True):
    """A `counterexample` is a fresh input that fails. It is no case, and counts for nothing.

    `held` says how the judge's own limit, refusal or lack may have caused the failure. `printed` is
    what the top level of the file printed, and `demo` what the problem's demo printed.
    `measure` is the mean of the figures of so many `measured_cases`.
    """

    format: int = 1
    problem: str
    solution: str
    verdict: Verdict
    score: float | None
    passed: int
    total: int
    scope: Literal["all", "examples"]
    message: str
    hint: str | None = None
    counterexample: CaseResult | None = None
    confinement: Confinement
    import_failure: ImportFailure | None = None
    failed_cells: tuple[FailedCell, ...] | UnsetType = UNSET
    held: str | UnsetType = UNSET
    unanswered: bool | UnsetType = UNSET
    printed: str | UnsetType = UNSET
    demo: str | UnsetType = UNSET
    measure: float | None = None
    measure_name: str | UnsetType = UNSET
    measured_cases: int | UnsetType = UNSET
    target: str | UnsetType = UNSET
    cases: tuple[CaseResult, ...]


class Values(Struct, frozen=True):
    """What a case expects and what it got, whole. Either is UNSET where there is no value.

    They are plain data, with lists for arrays, and `actual` is untrusted. `are_compared` says
    that the case failed because these two differ by the usual rule.
    """

    expected: Any
    actual: Any
    are_compared: bool


class Inspected(Struct, frozen=True):
    """A report, and the values of each case that it shows, counterexample included, by `name`."""

    report: Report
    values: dict[str, Values]
