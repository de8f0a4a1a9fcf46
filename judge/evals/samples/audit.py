"""Say of each task in a file whether it can be used, and why not."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from msgspec import Struct

from judge.batch.pool import Pool
from judge.batch.progress import progress
from judge.errors import JudgeError
from judge.evals.samples.task_store import Packed, Unpacker, read_tasks
from judge.evals.scoring.scorer import Scorer
from judge.formats.bank import Banks
from judge.sandbox import Sandbox
from judge.text import printable


class Audit(Struct, frozen=True):
    """`usable` is None if the judge itself failed. `reason` is empty for a usable task."""

    task_id: str
    usable: bool | None
    reason: str


def audit(
    pool: Pool, banks: Banks, path: str, seconds: float | None, fields: Mapping[str, Any]
) -> Iterator[Audit]:
    with read_tasks(path, banks, fields) as store, progress("Checking", store.count) as advance:
        ids = deque[str]()

        def packed() -> Iterator[Packed]:
            for stored in store:
                ids.append(stored.task_id)
                yield stored.packed

        for usable, reason in pool.map(partial(_auditor, seconds), packed()):
            advance()
            yield Audit(printable(ids.popleft()), usable, reason)


def _auditor(
    seconds: float | None, sandbox: Sandbox
) -> Callable[[Packed], tuple[bool | None, str]]:
    scorer, task_in = Scorer(sandbox), Unpacker(seconds)

    def check(packed: Packed) -> tuple[bool | None, str]:
        try:
            flaw = scorer.plan(task_in(packed)).flaw
        except (JudgeError, OSError) as error:
            return None, printable(f"judge error: {error}")
        return not flaw, flaw

    return check
