"""Score a file of model samples, as a stream."""

import json
import math
import os
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from judge.batch.journal import Batch, fingerprint
from judge.batch.pool import Pool
from judge.errors import InputError
from judge.evals.extraction import unfenced
from judge.evals.records import open_text, read_lines
from judge.evals.scoring import INSEPARABLE, Score, Scorer
from judge.evals.tasks import Task
from judge.text import nearest


class Scores(Struct, kw_only=True):
    """What a file of samples came to."""

    format: int = 1
    samples: int = 0
    passed: int = 0
    tasks: int = 0
    pass_at_k: dict[str, float] = {}
    limits: str = ""
    fenced: int = 0
    resumed: int = 0
    judge_errors: int = 0
    tasks_without_samples: list[str] = []
    tasks_not_judged: list[str] = []
    tasks_whose_reference_fails: list[str] = []


def pass_at_k(samples: int, passed: int, k: int) -> float:
    """The chance that k of these samples, drawn without replacement, include a pass."""
    if samples - passed < k:
        return 1.0
    return 1 - math.prod(1 - k / count for count in range(samples - passed + 1, samples + 1))


def score_samples(
    pool: Pool,
    path: str,
    tasks: dict[str, Task],
    out: str,
    *,
    ks: list[int],
    seconds: float | None,
    extract: bool,
) -> Scores:
    tasks = {task_id: _with_timeout(task, seconds) for task_id, task in tasks.items()}
    summary = Scores(samples=sum(1 for _ in _samples(path, tasks)), limits=_limits(tasks))
    if not summary.samples:
        raise InputError(f"{path} holds no samples.")
    keys = {task_id: fingerprint(task, seconds) for task_id, task in tasks.items()}

    def work() -> Iterator[tuple[tuple[str, dict[str, Any]], bytes, tuple[str, str]]]:
        for record, task_id, prompt, text in _samples(path, tasks):
            code = unfenced(prompt, text, tasks[task_id].problem.function)
            summary.fenced += code is not None
            program = prompt + (code if extract and code is not None else text)
            yield (task_id, record), fingerprint(keys[task_id], program), (task_id, program)

    tried, passed, caveats = Counter[str](), Counter[str](), dict[str, str]()
    os.makedirs(os.path.dirname(out) or ".", exist_ok=True)
    is_device = os.path.exists(out) and not os.path.isfile(out)
    batch = Batch(pool, "" if is_device else out + ".resume", Score, lambda score: score.is_fault)
    job = partial(Scorer, tasks)
    with batch, open_text(out, "wt") as file:
        for (task_id, record), score in batch.run(job, work(), summary.samples):
            assert score
            print(
                json.dumps(record | {"result": score.result, "passed": score.passed}),
                file=file,
                flush=True,
            )
            tried[task_id] += score.passed is not None
            passed[task_id] += score.passed is True
            if score.caveat:
                caveats[task_id] = score.caveat
    judged = [task_id for task_id in +tried if caveats.get(task_id) != INSEPARABLE]
    for k in ks:
        if judged and all(tried[task_id] >= k for task_id in judged):
            chances = [pass_at_k(tried[task_id], passed[task_id], k) for task_id in judged]
            summary.pass_at_k[f"pass@{k}"] = math.fsum(chances) / len(chances)
    return replace(
        summary,
        passed=passed.total(),
        tasks=len(judged),
        resumed=batch.resumed,
        judge_errors=batch.faults,
        tasks_without_samples=[task_id for task_id in tasks if task_id not in tried],
        tasks_not_judged=[task_id for task_id, caveat in caveats.items() if caveat == INSEPARABLE],
        tasks_whose_reference_fails=[
            task_id for task_id, caveat in caveats.items() if caveat != INSEPARABLE
        ],
    )


def _samples(path: str, tasks: dict[str, Task]) -> Iterator[tuple[dict[str, Any], str, str, str]]:
    """Yield each record, its task's id, the prompt that its code follows, and that code."""
    for place, record in read_lines(path):
        task_id = str(record["task_id"])
        if task_id not in tasks and task_id.lower().startswith("mbpp/"):
            task_id = task_id[len("mbpp/") :]
        if task_id not in tasks:
            raise InputError(
                f"{place}: There is no task `{task_id[:100]}`.{nearest(task_id[:100], tasks)}"
            )
        if isinstance(record.get("completion"), str) and (
            record["completion"] or not record.get("solution")
        ):
            yield record, task_id, tasks[task_id].prompt, record["completion"]
        elif isinstance(record.get("solution"), str):
            yield record, task_id, "", record["solution"]
        else:
            raise InputError(
                f"{place}: A sample needs a `completion` or a `solution`, as a string."
            )


def _with_timeout(task: Task, seconds: float | None) -> Task:
    if not seconds:
        return task
    limits = replace(task.problem.limits, seconds=seconds)
    return replace(task, problem=replace(task.problem, limits=limits))


def _limits(tasks: dict[str, Task]) -> str:
    used = {(t.problem.limits, "sample" if t.problem.test else "case") for t in tasks.values()}
    stated = (
        f"{at.seconds:g} s of CPU time for each {unit}, {at.memory_mb} MB" for at, unit in used
    )
    return "; ".join(sorted(stated))
