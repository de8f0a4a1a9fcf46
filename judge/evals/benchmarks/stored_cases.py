"""Tasks that store inputs and outputs: those of a program, or of calls of one function."""

import keyword
import pickle
from collections import UserList
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from judge.core.matching import Matching
from judge.core.problem import BenchmarkTest, Problem
from judge.core.spec import Case, Limits
from judge.core.syntax import parse
from judge.errors import InputError
from judge.evals.records import Record, decode
from judge.evals.replies.extraction import unfenced
from judge.evals.replies.other_blocks import bound_by
from judge.evals.task import SAMPLE_SEED, Task, tested
from judge.guest.testing.oracles import Calls
from judge.submission.modules import MAX_SOURCE_BYTES

_MEMORY_MB, _SECONDS_FOR_ALL_CALLS = 2048, 60.0
_MOST_REFERENCES = 3
_PRINT_STORED = "print(stored[repr(open(0, encoding='utf-8', newline='').read())], end='')"
_RETURN_STORED = "def {}(*given): return stored[repr(list(given))]"


class Tool(NamedTuple):
    """How a benchmark's own tool runs each case. One that `wraps` puts a program in a function."""

    seconds: float
    matching: Matching
    prelude: str = ""
    for_calls: Matching = Matching()
    wraps: bool = False


class Leeway(Struct):
    """The fields by which a task allows more answers than the stored one."""

    checker: str = ""
    tolerance: Annotated[float, Meta(ge=0, le=1e300)] | None = None
    ignore_case: bool | None = None

    @classmethod
    def of(cls, record: Record) -> "Leeway":
        leeway = msgspec.convert(record, cls)
        if leeway.checker and "check" not in bound_by(leeway.checker):
            raise InputError("its `checker` must be Python that defines `check`")
        return leeway

    def widened(self, matching: Matching) -> Matching:
        if self.tolerance is not None:
            matching = replace(matching, absolute=self.tolerance, relative=self.tolerance)
        if self.ignore_case is not None:
            matching = replace(matching, ignore_case=self.ignore_case, any_case=())
        return matching


class Pair(Struct):
    input: Any
    output: Any


def columns(tests: object) -> tuple[list[Any], list[Any]]:
    """Turn a list of tests, each with an `input` and an `output`, into two lists."""
    pairs = msgspec.convert(tests or [], list[Pair])
    return [each.input for each in pairs], [each.output for each in pairs]


def program(tool: Tool, record: Record, inputs: Sequence[Any], outputs: Sequence[Any]) -> Task:
    leeway = Leeway.of(record)
    cases = tuple(
        Case(stdin=_text(given), output=_text(printed))
        for given, printed in _pairs(inputs, outputs)
    )
    problem = Problem.unwritten(
        kind="program",
        examples=cases,
        limits=Limits(tool.seconds, _MEMORY_MB),
        prelude=tool.prelude,
        seed=SAMPLE_SEED,
        checker=leeway.checker or None,
        matching=leeway.widened(tool.matching),
    )
    stored = (case.stdin for case in cases), (case.output for case in cases)
    reference = _looking_up(*stored, _PRINT_STORED) if leeway.checker else None
    return Task("", problem, reference, form="body" if tool.wraps else "module")


def calls(
    tool: Tool, record: Record, name: str, inputs: Sequence[Any], outputs: Sequence[Any]
) -> Task:
    """`name` may be a function, or a method of a class `Solution`."""
    leeway = Leeway.of(record)
    is_name = isinstance(name, str) and name.isidentifier() and not keyword.iskeyword(name)
    if not is_name or not all(type(given) is list for given, _ in _pairs(inputs, outputs)):
        raise InputError("its function needs a name, and each input must be a list of arguments")
    rule = leeway.widened(tool.for_calls)
    stored = Calls(inputs, outputs, tool.seconds, rule.absolute, rule.relative, rule.ignore_case)
    test = BenchmarkTest(leeway.checker, {"": pickle.dumps(tuple(stored))}, "apps")
    # A function of the prelude, such as `gcd`, must not stand in for a missing answer.
    prelude = f"{tool.prelude}\n_lent = globals().pop({name!r}, None)\n"
    problem = tested([name], test, Limits(_SECONDS_FOR_ALL_CALLS, _MEMORY_MB), prelude)
    use = _RETURN_STORED.format(name)
    reference = _looking_up(inputs, outputs, use) if leeway.checker else None
    return Task("", problem, reference, form="method")


def calls_as_text(
    tool: Tool, record: Record, name: str, inputs: Sequence[Any], outputs: Sequence[Any]
) -> Task:
    """Each argument is a line of JSON, and so is the output."""
    pairs = msgspec.convert(list(_pairs(inputs, outputs)), list[tuple[str, str]])
    arguments = [
        [decode("an input", line) for line in given.split("\n") if line.strip()]
        for given, _ in pairs
    ]
    return calls(tool, record, name, arguments, [decode("an output", each) for _, each in pairs])


def with_solutions(task: Task, stored: Iterable[object]) -> Task:
    """Contest sites keep solutions in Python 2 as well, so no single one is relied on."""
    texts = (each for each in stored if isinstance(each, str) and "raw_input" not in each)
    codes = (unfenced("", text, *task.names) or text if "```" in text else text for text in texts)
    found = list(islice((code for code in codes if code.strip() and parse(code)), _MOST_REFERENCES))
    return replace(task, reference=found[0], other_references=tuple(found[1:])) if found else task


def _pairs(inputs: Sequence[Any], outputs: Sequence[Any]) -> Iterable[tuple[Any, Any]]:
    if len(inputs) != len(outputs):
        raise InputError("its inputs and outputs differ in number")
    if not inputs:
        raise InputError("it has no tests")
    return zip(inputs, outputs, strict=True)


def _text(value: Any) -> str:
    if value is None:
        raise InputError("one of its tests has no input or no output")
    text = "\n".join(map(str, value)) if isinstance(value, list) else str(value)
    return text.replace("\r\n", "\n")


def _looking_up(inputs: Iterable[Any], outputs: Iterable[Any], use: str) -> str | None:
    """As the reference, such code shows whether the checker accepts the task's own answers."""
    items = (each[0] if isinstance(each, UserList) else each for each in outputs)
    table = pickle.dumps(dict(zip(map(repr, inputs), items, strict=True)))
    if len(table) > MAX_SOURCE_BYTES // 5:
        return None
    return f"stored = __import__('pickle').loads({table!r})\n{use}"
