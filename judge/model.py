"""Immutable problems, verdicts and reports. `Spec` is the file format, and gives its schema."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct
from msgspec.structs import replace

Verdict = Literal[
    "accepted",
    "wrong_answer",
    "time_limit",
    "memory_limit",
    "output_limit",
    "runtime_error",
    "load_error",
    "judge_error",
    "skipped",
]
Confinement = Literal["full", "partial"]
Difficulty = Literal["easy", "medium", "hard"]
ParameterType = Literal["int", "float", "bool", "str", "list", "dict", "ndarray", "any"]
Seed = Annotated[int, Meta(ge=0, lt=2**32)]


class _Written(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A part of a problem file."""


class Case(_Written, frozen=True):
    """One call, or one short script, and what it must return or raise."""

    input: dict[str, Any] = {}
    script: str | None = None
    seed: Seed | None = None
    output: Any = UNSET
    raises: str | None = None
    weight: Annotated[float, Meta(gt=0, le=1e9)] = 1.0
    reasoning: str = ""
    meant: bool = False
    generated: bool = False

    @property
    def is_blank(self) -> bool:
        return self.output is UNSET and self.raises is None


class Limits(_Written, frozen=True):
    """CPU seconds for each case, and memory for the whole run."""

    seconds: Annotated[float, Meta(gt=0, le=3600)] = 2.0
    memory_mb: Annotated[int, Meta(ge=16, le=1 << 20)] = 512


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


class EquivalentMutant(_Written, frozen=True):
    """A changed line of the reference that cannot change any answer, and why."""

    line: str
    reason: Annotated[str, Meta(min_length=1)]


class Summary(Struct, frozen=True, kw_only=True):
    """What a list of problems shows."""

    id: str
    title: str
    difficulty: Difficulty
    topic: str = ""
    collection: str = ""
    order: int = 0


class Spec(_Written, frozen=True, kw_only=True):
    """A problem for judge."""

    format: Literal[1] = 1
    title: str
    difficulty: Difficulty
    topic: str = ""
    collection: str = ""
    order: int = 0
    related: tuple[str, ...] = ()
    statement: str
    constraints: tuple[str, ...] = ()
    function: str
    also: tuple[str, ...] = ()
    parameters: dict[str, ParameterType] = {}
    starter: str = ""
    teaching: Teaching = Teaching()
    script: str | None = None
    seed: Seed | None = None
    checker: str | None = None
    decimals: Annotated[int, Meta(ge=0, le=15)] = 4
    limits: Limits = Limits()
    generate: Generate = Generate()
    equivalent_mutants: tuple[EquivalentMutant, ...] = ()
    examples: Annotated[tuple[Case, ...], Meta(min_length=1)]
    hidden: tuple[Case, ...] = ()


class Problem(Spec, frozen=True, kw_only=True):
    """A spec and where it came from. `lines` holds the line of each top-level key and case."""

    id: str
    path: str
    solutions: str
    lines: dict[str, int]

    @property
    def cases(self) -> tuple[Case, ...]:
        return self.examples + self.hidden

    @property
    def starter_code(self) -> str:
        if self.starter:
            return self.starter
        # A script's inputs need not be the arguments of what it calls.
        is_called = not all(map(self.script_of, self.cases))
        heads = [
            f"def {name}({', '.join(self.parameters)})"
            if is_called and name == self.function
            else f"class {name}"
            if name[0].isupper()
            else f"def {name}(*arguments)"
            for name in (*self.also, self.function)
        ]
        return "\n\n".join(f"{head}:\n    ...\n" for head in heads)

    def only(self, cases: Iterable[Case]) -> "Problem":
        """Return this problem with these cases alone, all visible."""
        return replace(self, examples=tuple(cases), hidden=())

    def script_of(self, case: Case) -> str | None:
        return case.script or self.script

    def seed_of(self, case: Case) -> int | None:
        return self.seed if case.seed is None else case.seed

    def arrays_in(self, case: Case) -> list[str]:
        """Name the inputs that arrive as arrays."""
        given = (name for name, value in case.input.items() if value is not None)
        return [name for name in given if self.parameters.get(name) == "ndarray"]

    def case_name(self, index: int) -> str:
        examples = len(self.examples)
        return f"example {index + 1}" if index < examples else f"hidden {index - examples + 1}"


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
    """A hidden case has only a name, a verdict and a weight, unless it was revealed."""

    name: str
    hidden: bool
    verdict: Verdict
    weight: float = 1.0
    message: str = ""
    call: str = ""
    expected: Shown | None = None
    actual: Shown | None = None
    printed: str = ""
    traceback: tuple[Frame, ...] = ()


class ImportFailure(Struct, frozen=True):
    """What happened when a solution could not be loaded. It is the same for every case."""

    printed: str
    traceback: tuple[Frame, ...]


class Report(Struct, frozen=True, kw_only=True):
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
    confinement: Confinement
    import_failure: ImportFailure | None = None
    cases: tuple[CaseResult, ...]
