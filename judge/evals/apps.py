"""Tasks with `input_output`, as APPS and TACO store them: a program, or calls of `fn_name`."""

import pickle
from typing import Any

import msgspec
from msgspec import Struct

from judge.core.problem import BenchmarkTest, Problem
from judge.core.spec import Case, Limits
from judge.errors import InputError
from judge.evals.records import decode
from judge.evals.task import Task, tested

_PROGRAM_LIMITS, _CALL_LIMITS = Limits(4.0, 2048), Limits(60.0, 2048)
# What APPS's own tool lets a sample use without importing it.
_PRELUDE = """import collections, heapq, itertools, math, random, sys, time
from collections import ChainMap, Counter, OrderedDict, defaultdict, deque
from functools import lru_cache
from heapq import *
from itertools import accumulate, combinations, permutations, product
from math import ceil, cos, exp, fabs, floor, gcd, log, log2, sin, sqrt, tan
from typing import Dict, List, Optional, Set, Tuple
"""


class _Tests(Struct):
    inputs: list[Any] = []
    outputs: list[Any] = []
    fn_name: str | None = None


def task_of(stored: object) -> Task:
    if isinstance(stored, str):
        stored = decode("`input_output`", stored) if stored.strip() else {}
    tests = msgspec.convert(stored, _Tests)
    if not tests.inputs or len(tests.inputs) != len(tests.outputs):
        flaw = "its inputs and outputs differ in number" if tests.inputs else "it has no tests"
        return Task("", Problem.unwritten(examples=()), flaw=flaw)
    pairs = list(zip(tests.inputs, tests.outputs, strict=True))
    if not tests.fn_name:
        cases = tuple(Case(stdin=_text(given), output=_text(printed)) for given, printed in pairs)
        return Task("", Problem.unwritten(examples=cases, limits=_PROGRAM_LIMITS, prelude=_PRELUDE))
    if not tests.fn_name.isidentifier() or not all(type(each) is list for each in tests.inputs):
        raise InputError("`fn_name` must be a name, and each input a list of its arguments.")
    rows = [(list(map(_with_number_keys, given)), expected) for given, expected in pairs]
    test = BenchmarkTest("", {"": pickle.dumps((0, rows))}, "apps")
    return Task("", tested([tests.fn_name], test, _CALL_LIMITS, _PRELUDE), form="method")


def _text(value: Any) -> str:
    return "\n".join(map(str, value)) if isinstance(value, list) else str(value)


def _with_number_keys(value: Any) -> Any:
    """JSON has made strings of them."""
    if isinstance(value, dict) and all(key.removeprefix("-").isdecimal() for key in value):
        return {int(key): item for key, item in value.items()}
    return value
