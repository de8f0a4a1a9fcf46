"""Values as a learner types them in Python. The text is read, and never run."""

import ast
import math
import operator
from collections.abc import Callable
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from judge.core.problem import Problem
from judge.core.spec import Case
from judge.errors import InputError
from judge.formats.loader import read_input
from judge.formats.tree import SpecError, parse
from judge.formats.values import marked
from judge.formats.writer import flow
from judge.guest.kinds import Table

MAX_CHARACTERS = 200_000
_MAX_ITEMS, _MAX_BITS = 200_000, 10_000
_WORDS = {"null": None, "true": True, "false": False, "nan": math.nan, "inf": math.inf}
_CONSTANTS = {"nan": math.nan, "inf": math.inf, "pi": math.pi, "e": math.e}
_WRAPPERS = ("array", "asarray", "tensor", "DataFrame", "Series", "list", "tuple")
_OPERATORS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}
_NUMBERS = (int, float, bool)


class _TooLargeError(Exception):
    pass


def read_case(problem: Problem, texts: dict[str, str]) -> Case:
    """Read an input that a learner typed: a Python value for each parameter, or a `stdin`."""
    example = problem.examples[0]
    names = ["stdin"] if problem.is_program else list(example.input)
    if texts.keys() != set(names):
        raise InputError(f"Give a value for each of: {', '.join(names)}.")
    case = replace(example, output=UNSET, raises=None, label="", weight=1.0)
    if problem.is_program:
        return replace(case, stdin=texts["stdin"].removesuffix("\n") + "\n")
    return replace(case, input={name: _typed(problem, name, texts[name]) for name in names})


def _typed(problem: Problem, name: str, text: str) -> Any:
    declared = problem.parameters.get(name)
    try:
        value = read_literal(name, text)
        if declared == "str" and type(value) is not str:
            raise ValueError(text)
        return read_input(problem, name, parse(flow(value).encode()))
    except SpecError as error:
        raise InputError(str(error)) from None
    except ValueError:
        like = literal(problem.examples[0].input[name])
        like = like if len(like) < 80 else "'text'" if declared == "str" else "[[1, 2], [3, 4]]"
        fault = "is not a plain Python value" if text.strip() else "is empty"
        raise InputError(f"`{name}` {fault}. Type one such as `{like}`.") from None


def literal(value: Any) -> str:
    """Write an input so that `read_literal` gives it back."""
    if type(value) is Table:
        return literal(marked(value) if value.is_series or value.rows else value.columns)
    if type(value) is dict:
        return "{" + ", ".join(f"{key!r}: {literal(item)}" for key, item in value.items()) + "}"
    if type(value) is list:
        return f"[{', '.join(map(literal, value))}]"
    if type(value) is int and value.bit_length() > _MAX_BITS:
        return hex(value)  # Python refuses to print so many decimal digits.
    return repr(value.tolist() if hasattr(value, "tolist") else value)


def read_literal(name: str, text: str) -> Any:
    """Read a literal, with any arithmetic, `np.array(...)` or leading `name =`, as plain data."""
    try:
        if len(text) > MAX_CHARACTERS:
            raise _TooLargeError
        match ast.parse(text.strip()).body:
            case [ast.Expr(node)]:
                return _Reader().value(node)
            case [ast.Assign([ast.Name(target)], node)] if target.lower() == name.lower():
                return _Reader().value(node)
    except (_TooLargeError, OverflowError):
        raise InputError(f"`{name}` is too large to try here.") from None
    except (SyntaxError, ValueError, TypeError, ZeroDivisionError, RecursionError, MemoryError):
        pass
    raise ValueError(text)


class _Reader:
    def __init__(self) -> None:
        self._items = 0  # How many have been made, counting each copy.

    def value(self, node: ast.expr | None) -> Any:
        self._count(1)
        match node:
            case ast.Constant(str(text)):
                self._count(len(text))
                return text
            case ast.Constant(int() | float() | None as value):
                return value
            case ast.Name(word) if word in _WORDS:
                return _WORDS[word]
            case ast.Attribute(ast.Name("np" | "math" | "torch"), word) if word in _CONSTANTS:
                return _CONSTANTS[word]
            case ast.List(items) | ast.Tuple(items):
                return list(map(self.value, items))
            case ast.Dict(keys, values):
                names = (tuple(key) if type(key) is list else key for key in map(self.value, keys))
                return dict(zip(names, map(self.value, values), strict=True))
            case ast.Call(ast.Name("float"), [argument], []):
                return float(self.value(argument))
            case ast.Call(ast.Name(word) | ast.Attribute(_, word), [item], []) if word in _WRAPPERS:
                return self.value(item)
            case ast.UnaryOp(sign, operand) if type(sign) in _OPERATORS:
                return _OPERATORS[type(sign)](self.value(operand))
            case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
                return self._combined(left, type(sign), right)
        raise ValueError

    def _combined(self, left: ast.expr, sign: type[ast.AST], right: ast.expr) -> Any:
        before = self._items
        first, second = self.value(left), self.value(right)
        if type(first) not in _NUMBERS or type(second) not in _NUMBERS:
            if any(isinstance(node, ast.Call) for side in (left, right) for node in ast.walk(side)):
                raise ValueError  # An array would multiply, where a list repeats.
            if sign is ast.Mult:
                times = first if type(first) in _NUMBERS else second
                self._count((self._items - before - 1) * max(0, operator.index(times) - 1))
        elif sign is ast.Pow and type(first) is int and first.bit_length() * second > _MAX_BITS:
            raise _TooLargeError
        result = _OPERATORS[sign](first, second)
        if type(result) is int and result.bit_length() > _MAX_BITS:
            raise _TooLargeError
        if type(result) is complex:
            raise ValueError
        return result

    def _count(self, items: int) -> None:
        self._items += items
        if self._items > _MAX_ITEMS:
            raise _TooLargeError
