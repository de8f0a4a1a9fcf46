"""A list of ids that moves to a temporary file once it is long."""

import sqlite3
import weakref
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from judge.evals.samples.tally import decoded, encoded

MOST_IN_MEMORY = 10_000


def spilled(ids: Iterator[str]) -> Sequence[str]:
    first = list(islice(ids, MOST_IN_MEMORY))
    return first if len(first) < MOST_IN_MEMORY else _OnDisk(chain(first, ids))


class _OnDisk(Sequence[str]):
    def __init__(self, ids: Iterable[str]) -> None:
        self._database = sqlite3.connect("", check_same_thread=False)
        weakref.finalize(self, self._database.close)
        self._database.execute("CREATE TABLE ids (id)")
        rows = ([encoded(each)] for each in ids)
        self._count = self._database.executemany("INSERT INTO ids VALUES (?)", rows).rowcount

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(places := range(1, self._count + 1)[index], range):
            return [self[place - 1] for place in places]
        (found,) = self._database.execute("SELECT id FROM ids WHERE rowid = ?", [places]).fetchone()
        return decoded(found)

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)
