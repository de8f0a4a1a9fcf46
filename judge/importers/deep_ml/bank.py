"""Convert a whole clone, and write it into a bank without replacing anything that differs."""

import contextlib
import itertools
import os
import tempfile
from collections.abc import Iterator
from functools import partial
from typing import Literal

from msgspec import Struct

from judge import files
from judge.batch.pool import Pool
from judge.batch.progress import progress
from judge.errors import InputError
from judge.importers.deep_ml.clone import question_names
from judge.importers.deep_ml.convert import converter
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
    if os.path.exists(bank) and not os.path.isdir(bank):
        raise InputError(f"{bank} is a file. --out names a folder.")
    with progress("Importing", len(names)) as advance:
        for result in import_questions(pool, clone, names, bank):
            results.append(result)
            advance()
    return Imported(results, write_left_out(bank, results))


def import_questions(pool: Pool, clone: str, names: list[str], bank: str) -> Iterator[Result]:
    """Write each problem as soon as it is ready."""
    with tempfile.TemporaryDirectory(prefix="judge-import-") as scratch:
        for converted in pool.map(partial(converter, clone, scratch), names):
            if converted.reason:
                yield Result(converted.id, "left out", converted.reason)
                continue
            try:
                files.create(bank, converted.files)
            except InputError as error:
                yield Result(converted.id, "kept", str(error))
            else:
                yield Result(converted.id, "imported")


def write_left_out(bank: str, results: list[Result]) -> str:
    """Return the list's path. An earlier list that differs may hold notes, so it stays."""
    text = "".join(f"{result}\n" for result in results if result.state == "left out").encode()
    for number in itertools.count(1):
        name = "left-out.txt" if number == 1 else f"left-out-{number}.txt"
        with contextlib.suppress(InputError):
            files.create(bank, {name: text})
            break
    return os.path.join(bank, name)
