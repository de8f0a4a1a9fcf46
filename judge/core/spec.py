"""The format of a problem file, which also gives its JSON Schema."""

import math
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import UNSET, Meta, Struct

Difficulty = Literal["easy", "medium", "hard"]
ParameterType = Literal[
    "int",
    "float",
    "bool",
    "str",
    "list",
    "dict",
    "ndarray",
    "tensor",
    "dataframe",
    "series",
    "any",
    "table",
]
ColumnType = Literal[
    "int",
    "nullable int",
    "float",
    "bool",
    "nullable bool",
    "str",
    "category",
    "date",
    "datetime",
    "utc datetime",
    "timedelta",
]
Columns = dict[str, ColumnType | tuple[str, ...]]  # A tuple lists categories, in their order.
RowRule = Literal["by_index", "in_order", "any_order"]
KindName = Literal["call", "script", "variables", "program", "query", "suite", "benchmark"]
TEST_FORMS = ("doctest", "asserts", "test_function")
Seed = Annotated[int, Meta(ge=0, lt=2**32)]


class _Written(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A part of a problem file."""


class Case(_Written, frozen=True):
    """One call, script or run of a program, and what it must return, raise or print."""

    label: str = ""
    input: dict[str, Any] = {}
    made: dict[str, Any] | None = None
    stdin: str | None = None
    script: str | None = None
    doctest: str | None = None
    asserts: str | None = None
    test_function: str | None = None
    seed: Seed | None = None
    output: Any = UNSET
    raises: str | None = None
    at_least: float | None = None
    at_most: float | None = None
    weight: Annotated[float, Meta(ge=0, le=1e9)] = 1.0
    reasoning: str = ""
    meant: bool = False
    generated: bool = False

    @property
    def is_unmade(self) -> bool:
        """Say whether its data is still to be made from its seed."""
        return self.made is not None and not self.input

    @property
    def test_form(self) -> str:
        """Name the key that holds its test, if it has one that sees all of a notebook's names."""
        is_test = self.doctest or self.asserts or self.test_function
        return next(form for form in TEST_FORMS if getattr(self, form)) if is_test else ""

    @property
    def test_code(self) -> str | None:
        """The Python of that test, without the text that a doctest expects."""
        if not self.doctest:
            return self.asserts or self.test_function
        from judge.core.doctests import examples_in  # No other run pays for this import.

        return "".join(example.source for example in examples_in(self.doctest))


class Limits(_Written, frozen=True):
    """CPU seconds for each case, and memory for the whole run."""

    seconds: Annotated[float, Meta(gt=0, le=3600)] = 2.0
    memory_mb: Annotated[int, Meta(ge=16, le=1 << 20)] = 512


class NotebookLimits(_Written, frozen=True):
    """CPU seconds for each cell and for all of them, and memory for the whole notebook."""

    cell_seconds: Annotated[float, Meta(gt=0, le=86_400)] = 120.0
    notebook_seconds: Annotated[float, Meta(gt=0, le=86_400)] = 600.0
    memory_mb: Annotated[int, Meta(ge=16, le=1 << 20)] = 2048


class Teaching(_Written, frozen=True):
    """Markdown that a learner sees on request."""

    background: str = ""
    approach: str = ""
    steps: str = ""
    pitfalls: str = ""
    complexity: str = ""


class Generate(_Written, frozen=True):
    """How many hidden cases `judge fill` draws from the problem's generator.py."""

    cases: Annotated[int, Meta(ge=0, le=100_000)] = 20
    seed: Seed = 0


class Module(_Written, frozen=True):
    """How to make the nn.Module that `function` names. The other parameters go to `forward`."""

    init: tuple[str, ...] = ()
    weights: dict[str, str] = {}
    training: bool = True


class Tests(_Written, frozen=True):
    """Files and folders of pytest or unittest tests, by their paths from `folder`.

    `files` are given to both sides, `answers` are the modules that students write, and
    `leave_out` has tests by pytest's names for them.
    """

    folder: str = ""
    examples: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()
    leave_out: tuple[str, ...] = ()


class EquivalentMutant(_Written, frozen=True):
    """A changed line of the reference that cannot change any answer, and why."""

    line: str
    reason: Annotated[str, Meta(min_length=1)]


class Bug(_Written, frozen=True):
    """A piece of the starter that is wrong, what takes its place, and a hint while it is there."""

    code: str
    fix: str
    hint: str


class Summary(Struct, frozen=True, kw_only=True):
    """What a list of problems shows."""

    id: str
    title: str
    difficulty: Difficulty
    topic: str = ""
    collection: str = ""
    order: int = 0
    parameters: dict[str, ParameterType] = {}


class Threshold(NamedTuple):
    at_least: float
    at_most: float


class Spec(_Written, frozen=True, kw_only=True):
    """A problem for judge."""

    format: Literal[1] = 1
    title: str
    difficulty: Difficulty
    topic: str = ""
    collection: str = ""
    order: int = 0
    project: str = ""
    related: tuple[str, ...] = ()
    statement: str
    constraints: tuple[str, ...] = ()
    function: str = ""
    variables: tuple[str, ...] = ()
    query: str = ""
    place: str = ""
    also: tuple[str, ...] = ()
    parameters: dict[str, ParameterType] = {}
    columns: dict[str, Columns] = {}
    returns: Columns = {}
    rows: RowRule | None = None
    module: Module | None = None
    outputs: tuple[str, ...] = ()
    gradients: tuple[str, ...] = ()
    parts: dict[str, Literal["type", "parameters", "gradient"]] = {}
    files: tuple[str, ...] = ()
    forbid: tuple[str, ...] = ()
    loops: bool = True
    starter_exceeds: Literal["time", "memory"] | None = None
    starter: str = ""
    demo: str = ""
    bugs: tuple[Bug, ...] = ()
    teaching: Teaching = Teaching()
    script: str | None = None
    seed: Seed | None = None
    make: str | None = None
    checker: str | None = None
    measure: str = ""
    at_least: float | None = None
    at_most: float | None = None
    all_or_nothing: bool = False
    decimals: Annotated[int, Meta(ge=0, le=15)] = 4
    limits: Limits = Limits()
    generate: Generate = Generate()
    equivalent_mutants: tuple[EquivalentMutant, ...] = ()
    ruled_out: dict[str, str] = {}
    tests: Tests | None = None
    examples: tuple[Case, ...] = ()
    hidden: tuple[Case, ...] = ()

    @property
    def is_float32(self) -> bool:
        return "tensor" in self.parameters.values()

    @property
    def is_on_variables(self) -> bool:
        return bool(self.variables or (self.place and not self.function))

    @property
    def declares_tables(self) -> bool:
        return bool(self.columns or self.returns or self.rows or self.query)

    @property
    def row_rule(self) -> RowRule:
        return self.rows or ("any_order" if self.query else "by_index")

    def threshold_of(self, case: Case) -> Threshold | None:
        low = self.at_least if case.at_least is None else case.at_least
        high = self.at_most if case.at_most is None else case.at_most
        if case.raises or case.test_form or (low is None and high is None):
            return None
        return Threshold(-math.inf if low is None else low, math.inf if high is None else high)

    @property
    def has_only_thresholds(self) -> bool:
        cases = self.examples + self.hidden
        return bool(cases) and all(map(self.threshold_of, cases))

    def is_blank(self, case: Case) -> bool:
        """Say whether a case does not yet tell what is right."""
        is_told = case.output is not UNSET or case.raises is not None or case.test_form
        return (
            not (is_told or case.is_unmade)
            and self.tests is None
            and self.threshold_of(case) is None
        )
