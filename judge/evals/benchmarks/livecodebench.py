"""LiveCodeBench's problems of code generation."""

import base64
import pickletools
import zlib
from itertools import islice
from typing import Any

import msgspec

from judge.core.matching import Matching
from judge.errors import InputError
from judge.evals.benchmarks import preludes, stored_cases
from judge.evals.records import MAX_TASK_BYTES, Record, decode, unpacked
from judge.evals.task import Task

# Its tool compares numbers exactly, though `1.0` matches `1`.
_EXACT = Matching(0, 0, by_line=True)
_PRELUDE = preludes.CONTEST + preludes.recursion(50_000)
_TOOL = stored_cases.Tool(6.0, _EXACT, _PRELUDE, for_calls=_EXACT, wraps=True)
_PRIVATE = "`private_test_cases`"
_FRAMING = {"PROTO", "FRAME", "MEMOIZE", "PUT", "BINPUT", "STOP"}
_PIECE = 1 << 22


def task_of(record: Record) -> Task:
    private = record.get("private_test_cases")
    if isinstance(private, str) and private.strip():
        private = decode(_PRIVATE, private if "[" in private[:99] else _unpickled(private))
    public = unpacked(record, "public_test_cases")
    tests = [test for each in (public, private) for test in msgspec.convert(each or [], list)]
    return from_tests(record, tests, function_in(record))


def function_in(record: Record) -> Any:
    return msgspec.convert(unpacked(record, "metadata") or {}, dict).get("func_name")


def from_tests(record: Record, tests: list[Any], function: str | None) -> Task:
    inputs, outputs = stored_cases.columns(tests)
    if function:
        return stored_cases.calls_as_text(_TOOL, record, function, inputs, outputs)
    if any(test.get("testtype") == "functional" for test in tests):
        raise InputError("its tests call a function, and its `metadata` has no `func_name`")
    return stored_cases.program(_TOOL, record, inputs, outputs)


def _unpickled(stored: str) -> str:
    """Take the one string out of a pickle, which is never loaded, as that could run code."""
    try:
        steps = islice(pickletools.genops(_inflated(base64.b64decode(stored))), 2 * len(_FRAMING))
        match [(step.name, value) for step, value, _ in steps if step.name not in _FRAMING]:
            case [(name, str(text))] if "UNICODE" in name:
                return text
    except (ValueError, zlib.error):
        pass
    raise InputError(f"its {_PRIVATE} is neither JSON nor a compressed pickle of one string")


def _inflated(data: bytes) -> bytes:
    """Measure it first, so that too large a one takes no memory."""
    stream, size, rest = zlib.decompressobj(), 0, data
    while not stream.eof and (piece := stream.decompress(rest, _PIECE)):
        size, rest = size + len(piece), stream.unconsumed_tail
        if size > MAX_TASK_BYTES:
            raise InputError(f"its {_PRIVATE} inflates to over {MAX_TASK_BYTES >> 20} MB")
    return zlib.decompress(data, bufsize=size)
