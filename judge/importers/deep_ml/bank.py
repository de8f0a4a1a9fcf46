"""Convert a whole clone, and write it into a bank without replacing anything that differs."""

import contextlib
import itertools
import os
from collections.abc import Callable
from functools import partial
from typing import Literal

from msgspec import Struct

from judge import files
from judge.batch.pool import Pool
from judge.batch.progress import progress
from judge.errors import InputError
from judge.importers.deep_ml.clone import UnfitError, question_names
from judge.importers.deep_ml.convert import convert
from judge.importers.writing import refuse_a_file
from judge.sandbox import Sandbox
from judge.text import printable


class Result(Struct, frozen=True):
    id: str
    state: Literal["imported", "kept", "left out"]
    reason: str = ""

    def __str__(self) -> str:
        return " ".join(printable(f"{self.id}: {self.state}. {self.reason}").split())


class Imported(Struct, frozen=True):
    """What became of each question, and the file that lists those left out."""

    results: list[Result]
    listing: str


def import_clone(pool: Pool, clone: str, bank: str) -> Imported:
    names, results = question_names(clone), []
    refuse_a_file(bank)
    with progress("Importing", len(names)) as advance:
        for result in pool.map(partial(_importer, clone, bank), names):
            results.append(result)
            advance()
    return Imported(results, _write_left_out(bank, results))


def _importer(clone: str, bank: str, sandbox: Sandbox) -> Callable[[str], Result]:
    sandbox.hide(os.path.join(clone, "questions"))

    def import_question(name: str) -> Result:
        try:
            converted = convert(sandbox, clone, name)
        except UnfitError as error:
            return Result(name, "left out", str(error))
        try:
            files.create(bank, converted)
        except InputError as error:
            return Result(name, "kept", str(error))
        return Result(name, "imported")

    return import_question


def _write_left_out(bank: str, results: list[Result]) -> str:
    """Return the list's path. An earlier list that differs may hold notes, so it stays."""
    text = "".join(f"{result}\n" for result in results if result.state == "left out").encode()
    for number in itertools.count(1):
        name = "left-out.txt" if number == 1 else f"left-out-{number}.txt"
        with contextlib.suppress(InputError):
            files.create(bank, {name: text})
            break
    return os.path.join(bank, name)
