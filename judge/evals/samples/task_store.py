"""Hold a file's tasks on disk, so that memory does not grow with it, and send them to workers."""

import hashlib
import os
import pickle
import sqlite3
from collections import OrderedDict
from collections.abc import Container, Iterator, Mapping
from contextlib import closing, contextmanager
from typing import Any, NamedTuple

from judge.batch.journal import fingerprint
from judge.errors import InputError, JudgeError
from judge.evals.benchmarks.formats import may_need_a_bank, task_in_bank, task_of
from judge.evals.records import (
    MAX_TASK_BYTES,
    BrokenRecordError,
    Record,
    common_id,
    field,
    id_in,
    read_leniently,
)
from judge.evals.samples.tally import decoded, encoded
from judge.evals.task import Task
from judge.formats.bank import SUFFIXES, Banks, id_of

_KEPT_TASKS, _KEPT_BYTES = 1000, 32 << 20


class Packed(NamedTuple):
    """A record as a pickle. A cluster has no bank, so a bank's problem goes as a whole task."""

    key: bytes
    data: bytes

    @classmethod
    def of(cls, source: Record | Task) -> "Packed":
        data = pickle.dumps(source)
        if isinstance(source, Task):  # Its pickle differs from run to run.
            return cls(fingerprint(source), data)
        return cls(hashlib.blake2b(data, digest_size=16).digest(), data)


class Stored(NamedTuple):
    """`group` is the value of the field by which scores are grouped."""

    task_id: str
    packed: Packed
    group: Any


class Unpacker:
    """Makes a worker's tasks, and keeps the last ones, which the next samples may answer too."""

    def __init__(self, seconds: float | None) -> None:
        self._seconds, self._banks, self._bytes = seconds, Banks(None), 0
        self._kept: OrderedDict[bytes, tuple[Task, int]] = OrderedDict()

    def __call__(self, packed: Packed) -> Task:
        if packed.key not in self._kept:
            while len(self._kept) >= _KEPT_TASKS or self._bytes > _KEPT_BYTES:
                self._bytes -= self._kept.popitem(last=False)[1][1]
            source = pickle.loads(packed.data)
            task = source if isinstance(source, Task) else task_of(source, self._banks)
            self._kept[packed.key] = task.with_seconds(self._seconds), len(packed.data)
            self._bytes += len(packed.data)
        self._kept.move_to_end(packed.key)
        return self._kept[packed.key][0]


class TaskStore:
    """`sources` are the files that its tasks read. `unreadable` names its first broken record."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.sources, self.unreadable, self.count = set[str](), "", 0
        self.has_groups = False
        database.execute('CREATE TABLE tasks (id UNIQUE, key, "group", data)')

    def __iter__(self) -> Iterator[Stored]:
        return self._select("ORDER BY rowid")

    def __contains__(self, task_id: str) -> bool:
        query = "SELECT 1 FROM tasks WHERE id = ?"
        return bool(self._database.execute(query, [encoded(task_id)]).fetchone())

    def find(self, task_id: str) -> str:
        """Return the id as the file of tasks spells it, or nothing."""
        return next(filter(self.__contains__, (task_id, common_id(task_id), f"Mbpp/{task_id}")), "")

    def ids(self) -> Iterator[str]:
        rows = self._database.execute("SELECT id FROM tasks ORDER BY rowid")
        return (decoded(task_id) for (task_id,) in rows)

    def get(self, task_id: str) -> Stored:
        """A task that is not there may be the one in a broken record."""
        if found := next(self._select("WHERE id = ?", encoded(self.find(task_id))), None):
            return found
        flaw = f"it is not among the records that can be read. {self.unreadable}"
        return Stored(task_id, Packed.of(Task.flawed(flaw)), None)

    def add(self, task_id: str, source: Record | Task | None, group: Any = None) -> None:
        if task_id in self:
            source = Task.flawed("its id is listed twice")
        else:
            self.count += 1
        if isinstance(source, Task):
            self.sources.update(source.problem.sources)
        self.has_groups |= group is not None
        key, data = (b"", b"") if source is None else Packed.of(source)
        self._database.execute(
            "INSERT INTO tasks VALUES (?, ?, ?, ?) "
            "ON CONFLICT (id) DO UPDATE SET key = excluded.key, data = excluded.data",
            (encoded(task_id), key, pickle.dumps(group), data),
        )

    def _select(self, clause: str, *values: bytes) -> Iterator[Stored]:
        query = f'SELECT id, key, "group", data FROM tasks {clause}'
        for task_id, key, group, data in self._database.execute(query, values):
            name = decoded(task_id)
            yield Stored(name, Packed(key, data), pickle.loads(group))


@contextmanager
def read_tasks(
    path: str,
    banks: Banks,
    fields: Mapping[str, Any],
    wanted: Container[str] | None = None,
    by: str | None = None,
) -> Iterator[TaskStore]:
    """Give each record these `fields`. Of a task that is not `wanted`, keep only the id."""
    with closing(sqlite3.connect("")) as database:  # A temporary file, which deletes itself.
        store = TaskStore(database)
        try:
            for task_id, record in _records(path, store):
                source: Record | Task | None = None
                if wanted is None or common_id(task_id) in wanted:
                    source = _source(record, banks, fields)
                store.add(task_id, source, by and _group(record, source, by))
        except sqlite3.Error as error:
            raise JudgeError(f"Cannot keep the tasks in a temporary file: {error}.") from None
        if not store.count:
            raise InputError(f"{path} holds no tasks.")
        yield store


def _records(path: str, store: TaskStore) -> Iterator[tuple[str, Record | Task | str]]:
    """Yield records, or the paths of a bank's problems. One with no id has its position for one."""
    if os.path.isdir(path) or path.lower().endswith(SUFFIXES):
        files = Banks(path).find_all([]) if os.path.isdir(path) else [path]
        yield from ((id_of(file), file) for file in files)
        return
    is_any_read, stray = False, ""
    for position, (_, record) in enumerate(read_leniently(path, MAX_TASK_BYTES)):
        if isinstance(record, InputError):
            store.unreadable = store.unreadable or str(record)
            stray = stray or ("" if isinstance(record, BrokenRecordError) else str(record))
            yield f"record {position + 1}", Task.flawed(str(record))
        elif stray and not id_in(record):
            raise InputError(f"{stray} Tasks after it have no id, so their positions are unsure.")
        else:
            is_any_read = True
            yield id_in(record) or str(position), record
    if store.unreadable and not is_any_read:
        raise InputError(store.unreadable)


def _source(record: Record | Task | str, banks: Banks, fields: Mapping[str, Any]) -> Record | Task:
    if not isinstance(record, dict):
        return task_in_bank(record) if isinstance(record, str) else record
    record = {**record, **fields}
    return task_of(record, banks) if may_need_a_bank(record) else record


def _group(record: Record | Task | str, source: Record | Task | None, by: str) -> Any:
    value = field(record, by) if isinstance(record, dict) else None
    if value is None and isinstance(source, Task) and source.problem.path:
        return getattr(source.problem, by) if by in ("difficulty", "topic", "collection") else None
    return value
