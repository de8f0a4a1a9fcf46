"""Read the questions of a clone, trusting nothing in it."""

import ast
import json
import os
import warnings
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from judge.errors import InputError

_T = TypeVar("_T")
MAX_FILE_BYTES = 1 << 20
MAX_TESTS = 200


class UnfitError(InputError):
    """Why one question is left out."""


class Meta(Struct, frozen=True):
    title: str
    difficulty: str
    category: str = ""


class Test(Struct, frozen=True):
    test: str
    expected_output: Any

    @property
    def text(self) -> str:
        """The expected output, which some authors write as a JSON value."""
        output = self.expected_output
        return output if isinstance(output, str) else repr(output)


class Example(Struct, frozen=True):
    input: Any = ""
    output: Any = ""
    reasoning: str = ""


class Question(Struct, frozen=True):
    id: str
    meta: Meta
    description: str
    solution: str
    tests: list[Test]
    starter: str
    learn: str
    example: Example


def question_names(clone: str) -> list[str]:
    folder = os.path.join(clone, "questions")
    if not os.path.isdir(folder):
        raise InputError(f"{clone} is not a clone of DML-OpenProblem: it has no questions/ folder.")
    if not _is_inside(clone, folder):
        raise InputError(f"{folder} is a link that leads out of the clone.")
    with os.scandir(folder) as entries:
        names = [e.name for e in entries if e.name[0] != "." and (e.is_symlink() or e.is_dir())]
    if not names:
        raise InputError(f"{folder} holds no questions.")
    return sorted(names, key=lambda name: (number_of(name), name))


def number_of(name: str) -> int:
    head = name.partition("_")[0]
    return int(head) if head.isdecimal() and len(head) < 10 else 0


def read_question(clone: str, name: str) -> Question:
    if name.startswith("_"):
        raise UnfitError("It is a template, not a question.")
    if not name.isprintable():
        raise UnfitError("Its folder's name cannot be an id.")

    def text(file: str, default: str | None = None) -> str:
        path = os.path.join(clone, "questions", name, file)
        return default if default is not None and not os.path.lexists(path) else _text(clone, path)

    def record(file: str, kind: type[_T], default: str | None = None) -> _T:
        try:
            return msgspec.convert(json.loads(text(file, default)), kind)
        except ValueError as error:
            raise UnfitError(f"{file} is not valid: {error}.") from None

    tests = record("tests.json", list[Test])
    if not 0 < len(tests) <= MAX_TESTS:
        raise UnfitError(f"tests.json must hold from 1 to {MAX_TESTS} tests.")
    return Question(
        name,
        record("meta.json", Meta),
        text("description.md"),
        text("solution.py"),
        tests,
        text("starter_code.py", ""),
        text("learn.md", ""),
        record("example.json", Example, "{}"),
    )


def parse(source: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError) as error:
        raise UnfitError(f"It is not valid Python: {error}.".replace("<unknown>, ", "")) from None


def _is_inside(clone: str, path: str) -> bool:
    return os.path.realpath(path).startswith(os.path.join(os.path.realpath(clone), ""))


def _text(clone: str, path: str) -> str:
    name = os.path.basename(path)
    if not _is_inside(clone, path):
        raise UnfitError(f"{name} is behind a link that leads out of the clone.")
    if not os.path.isfile(path):  # Opening a pipe would wait for ever.
        raise UnfitError(f"It has no file {name}.")
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise UnfitError(f"{name} is larger than {MAX_FILE_BYTES >> 20} MB.")
        return data.decode(json.detect_encoding(data)).replace("\r\n", "\n").replace("\r", "\n")
    except OSError as error:
        raise UnfitError(f"Cannot read {name}: {error.strerror}.") from None
    except UnicodeError:
        raise UnfitError(f"{name} is not UTF-8 text.") from None
