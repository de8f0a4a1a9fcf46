"""Turn the records that a trainer sends into tasks, each read and planned once."""

import hashlib
import pickle
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from judge.core.problem import Problem
from judge.errors import InputError
from judge.evals.benchmarks.formats import task_of
from judge.evals.records import decode, id_in
from judge.evals.reward.threads import ScoringThreads
from judge.evals.scoring.planning import Plan
from judge.evals.scoring.scorer import Score, Scorer
from judge.evals.task import Task
from judge.formats.bank import Banks

Record = Mapping[str, Any] | str
_KEPT_PLANS, _KEPT_BYTES = 100_000, 32 << 20
_BYTES_OF_A_SMALL_TASK = 4000


class Prepared(NamedTuple):
    name: str
    task: Task
    plan: Plan


class KnownTasks:
    """A plan is small and costs runs, so it is kept far longer than its task. For any thread."""

    def __init__(self, banks: Banks, seconds: float | None) -> None:
        self._banks, self._seconds = banks, seconds
        self._plans: dict[bytes, Plan] = {}
        self._recent: dict[bytes, Prepared] = {}
        self._bytes = 0

    def prepared(
        self, records: Sequence[Record], threads: ScoringThreads
    ) -> list[Prepared | Score]:
        """A `Score` tells of a fault of the judge."""
        records = list(records)
        keys = {number: _key(each) for number, each in {id(r): r for r in records}.items()}
        found: dict[bytes, Any] = {key: self._recent.get(key) for key, _ in keys.values()}
        new = {keys[id(each)]: each for each in records if not found[keys[id(each)][0]]}
        jobs = [partial(self._prepare, *key, record) for key, record in new.items()]
        found.update(zip((key for key, _ in new), threads.run(jobs), strict=True))
        return [found[keys[id(each)][0]] for each in records]

    def _prepare(self, key: bytes, size: int, record: Record, scorer: Scorer) -> Prepared:
        name, task = "A task", Task("", Problem.unwritten(examples=()))
        try:
            if not size:
                raise InputError("it holds something other than data")
            fields = _fields(record)
            name = f"The task `{id_in(fields)[:100]}`" if id_in(fields) else name
            task = task_of(fields, self._banks).with_seconds(self._seconds)
        except InputError as error:
            return Prepared(name, task, Plan(str(error)))
        if len(self._plans) >= _KEPT_PLANS:
            self._plans = {}
        if self._bytes > _KEPT_BYTES:
            self._recent, self._bytes = {}, 0
        self._plans[key] = plan = self._plans.get(key) or scorer.plan(task)
        self._recent[key] = prepared = Prepared(name, task, plan)
        self._bytes += size + _BYTES_OF_A_SMALL_TASK
        return prepared


def _key(record: Record) -> tuple[bytes, int]:
    """Return its digest and its size, which is 0 unless it is data."""
    try:
        data = pickle.dumps(dict(record) if isinstance(record, Mapping) else record)
    except (pickle.PicklingError, TypeError, AttributeError, RecursionError):
        return b"", 0
    return hashlib.sha256(data).digest(), len(data)


def _fields(record: Record) -> dict[str, Any]:
    fields = _without_arrays(decode("task", record) if isinstance(record, str) else record)
    if not isinstance(fields, dict):
        return {"ground_truth": fields}
    if not all(isinstance(key, str) for key in fields):
        raise InputError("its keys must be strings")
    return fields


def _without_arrays(value: Any) -> Any:
    """pandas reads each list in a Parquet file as an array."""
    if hasattr(value, "tolist"):
        value = value.tolist()
        return list(map(_without_arrays, value)) if isinstance(value, list) else value
    if isinstance(value, Mapping):
        return {key: _without_arrays(item) for key, item in value.items()}
    return value
