"""A problem, with all that decides a verdict."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct, field
from msgspec.structs import replace

from judge.core import pytorch
from judge.core.normalising import words
from judge.core.spec import Case, KindName, NotebookLimits, Spec
from judge.core.suite import Suite
from judge.guest.library_types import LIBRARY_TYPES, Table

if TYPE_CHECKING:
    from judge.core.matching import Matching


class BenchmarkTest(Struct, frozen=True):
    """Each of `parts` is the case with that label. It runs after `setup`, and must not raise.

    A part is Python that uses the solution's names, or pickled calls that a `rule` judges. The
    rule "probe" runs Python on stand-ins, to see what it needs. With `is_together` a part runs in
    the solution's own guest, and with `goes_on` past its failures. `is_declared` says that its
    format or its author has settled where it runs. The task defines `classes` as such.
    """

    setup: str
    parts: dict[str, Any]
    rule: Literal["", "humaneval+", "mbpp+", "apps", "probe"] = ""
    is_together: bool = False
    goes_on: bool = False
    is_declared: bool = False
    classes: tuple[str, ...] = ()


class Problem(Spec, frozen=True, kw_only=True):
    """A spec and where it came from.

    `lines` holds the line of each top-level key and case, `contents` the bytes of `files`, and
    `sources` the paths of all that was read. `also_asked` has the names that its assignment wants.
    """

    kind: KindName = "call"
    id: str = ""
    path: str = ""
    solutions: str = ""
    lines: dict[str, int] = field(default_factory=dict)
    contents: dict[str, bytes] = field(default_factory=dict)
    sources: tuple[str, ...] = ()
    also_asked: tuple[str, ...] = ()
    function_module: str = ""  # The part of `function` before its colon.
    submit: tuple[str, ...] = ()  # The data files that its assignment takes from each student.
    notebook_limits: NotebookLimits = NotebookLimits()
    preload: tuple[str, ...] = ()  # The packages that its assignment has loaded beforehand.
    # By notebook and label, the cells that are put back before a student's is run.
    read_only: dict[str, dict[str, str]] = field(default_factory=dict)
    suite: Suite | None = None
    test: BenchmarkTest | None = None
    prelude: str = ""  # Code that a benchmark runs first, in the solution's namespace.
    matching: "Matching | None" = None  # A benchmark's rule for what a program prints.

    @classmethod
    def unwritten(cls, **fields: object) -> "Problem":
        """Make a problem that is only run, and never shown."""
        return cls(title="", difficulty="easy", statement="", **fields)  # type: ignore[arg-type]

    @property
    def cases(self) -> tuple[Case, ...]:
        return self.examples + self.hidden

    @property
    def names(self) -> tuple[str, ...]:
        """What a solution must define."""
        if self.suite and not self.function:
            return self.suite.names
        if self.query:
            return (self.query,)
        return (self.function, *self.also) if self.function else self.variables

    @property
    def draft_id(self) -> str:
        """The folder of a learner's answer. The steps of a project share one."""
        return self.project or self.id

    @property
    def names_are_variables(self) -> bool:
        return self.kind in ("variables", "query")

    @property
    def is_called(self) -> bool:
        """Say whether `parameters` are the arguments of `function`, and not a script's inputs."""
        return self.kind == "call" and not all(case.script for case in self.cases)

    @property
    def is_in_assignment(self) -> bool:
        return bool(self.also_asked)

    @property
    def place_file(self) -> str:
        return self.place.rpartition(":")[0]

    @property
    def place_name(self) -> str:
        """What a notebook calls this question, in a check or as a cell's `grade_id`."""
        return self.place.rpartition(":")[2]

    def variables_in(self, case: Case) -> list[str]:
        """A case with no script is about the variables that its output names, or else all."""
        is_named = type(case.output) is dict and not self.checker
        return list(case.output if is_named else self.variables)

    @property
    def input_key(self) -> str:
        return "stdin" if self.kind == "program" else "input"

    def comparable(self, answer: Any) -> Any:
        """Return an answer, or an expected one, in the form that is compared."""
        if type(answer) is Table and self.row_rule != "by_index":
            from judge.core.rows import sorted_rows  # Few runs pay for this import.

            is_ordered = self.row_rule == "in_order"
            return answer._replace(rows=None) if is_ordered else sorted_rows(answer, self.decimals)
        return words(answer) if self.kind == "program" and type(answer) is str else answer

    @property
    def starter_code(self) -> str:
        if self.starter:
            return self.starter
        if self.suite:
            stubs = "\n\n".join(map(self._stub, self.suite.uses.get(self.suite.main) or self.names))
            given = self.contents.get(self.suite.main_file(self.contents))
            return stubs if given is None else given.decode(errors="replace")
        if self.kind == "variables":
            return "".join(f"{name} = ...\n" for name in self.variables)
        if self.query:
            source = "".join(f"FROM {name}\n" for name in list(self.columns)[:1])
            return f'{self.query} = """\nSELECT *\n{source}"""\n'
        if self.kind == "program":
            return "import sys\n\nwords = sys.stdin.read().split()\n...\n"
        kinds = [kind for name, kind in LIBRARY_TYPES.items() if name in self.parameters.values()]
        imports = {
            f"import {kind.library}" + ("" if kind.alias == kind.library else f" as {kind.alias}")
            for kind in kinds
            if kind.library != "numpy"
        }
        others = () if self.project else self.also  # A stub would hide an earlier step's answer.
        parts = [self._stub(name) for name in (*others, self.function)]
        if imports:
            parts.insert(0, "\n".join(sorted(imports)) + "\n")
        return "\n\n".join(parts)

    def _stub(self, name: str) -> str:
        if name == self.function and self.module:
            return pytorch.starter(self, self.module)
        if name == self.function and (self.is_called or self.gradients):
            return f"def {name}({', '.join(self.parameters)}):\n    ...\n"
        head = f"class {name}" if name[0].isupper() else f"def {name}(*arguments)"
        return f"{head}:\n    ...\n"

    def only(self, cases: Iterable[Case]) -> "Problem":
        """Return this problem with these cases alone, all visible."""
        return replace(self, examples=tuple(cases), hidden=())

    def script_of(self, case: Case) -> str | None:
        return case.test_code or case.script or self.script or pytorch.script(self, case)

    def seed_of(self, case: Case) -> int | None:
        return self.seed if case.seed is None else case.seed

    def library_types_in(self, case: Case) -> dict[str, str]:
        """Map the inputs that arrive as a library's objects to their declared types."""
        given = (name for name, value in case.input.items() if value is not None)
        return {
            name: self.parameters[name]
            for name in given
            if self.parameters.get(name) in LIBRARY_TYPES
        }

    def case_name(self, index: int) -> str:
        examples = len(self.examples)
        return f"example {index + 1}" if index < examples else f"hidden {index - examples + 1}"
