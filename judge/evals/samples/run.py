"""Score a file of model samples, as a stream."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from functools import lru_cache, partial
from itertools import filterfalse
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from judge.batch.journal import Batch, fingerprint
from judge.batch.pool import Pool
from judge.errors import InputError
from judge.evals.records import Record, field, id_in, open_text, read_records
from judge.evals.replies.extraction import extracted, lack_of_code, unfenced
from judge.evals.replies.layout import bare_snippet
from judge.evals.samples.id_lists import spilled
from judge.evals.samples.statistics import Estimate, Interval, estimate
from judge.evals.samples.tally import ALL, BASE, Tally
from judge.evals.samples.task_store import Packed, TaskStore, Unpacker, read_tasks
from judge.evals.scoring.planning import REFERENCE_FAILS, Plan
from judge.evals.scoring.scorer import KEPT_PLANS, Score, Scorer
from judge.evals.task import Task, joined
from judge.formats.bank import Banks
from judge.sandbox import Sandbox
from judge.text import nearest

_JOURNAL = ".resume"
_Texts = dict[str, str]
_Sample = tuple[Packed, _Texts, Plan | None]


class Scores(Struct, kw_only=True):
    """What a file of samples came to. `samples` counts those that were judged."""

    format: int = 1
    samples: int = 0
    samples_not_judged: int = 0
    passed: int = 0
    tasks: int = 0
    pass_at_k: dict[str, float] = {}
    intervals: dict[str, Interval] = {}
    groups: dict[str, Estimate] = {}
    base_passed: int | None = None
    base_pass_at_k: dict[str, float] = {}
    limits: str = ""
    fenced: int = 0
    resumed: int = 0
    judge_errors: int = 0
    tasks_without_samples: Sequence[str] = []
    tasks_not_judged: list[str] = []
    tasks_whose_reference_fails: list[str] = []
    tasks_run_together: list[str] = []
    causes: dict[str, str] = {}


class Options(NamedTuple):
    """All that decides a score, besides the task and the sample."""

    seconds: float | None
    extract: bool
    starts_in_reasoning: bool


class _Result(Struct, frozen=True, array_like=True):
    score: Score
    is_fenced: bool
    limits: str


class _Worker:
    def __init__(self, options: Options, sandbox: Sandbox) -> None:
        self._options, self._task_in = options, Unpacker(options.seconds)
        self._scorer = Scorer(sandbox)

    def __call__(self, sample: _Sample) -> _Result:
        task, options = self._task_in(sample[0]), self._options
        prompt, text = _answer(task, sample[1])
        if options.starts_in_reasoning:
            text = "<think>" + text
        code = unfenced(prompt, text, *task.names) if task.form != "expression" else None
        if is_extracted := options.extract or options.starts_in_reasoning:
            program = extracted(task, prompt, text, code)
        else:
            program = joined(prompt, bare_snippet(text) if task.form == "snippet" else text)
        at, unit = task.problem.limits, "sample" if task.problem.test else "case"
        limits = f"{at.seconds:g} s of CPU time for each {unit}, {at.memory_mb} MB"
        score = self._scorer(task, program, sample[2])
        if is_extracted and code == "":
            score = score.failed_for(lack_of_code(text))
        return _Result(score, code is not None, limits)


def score_samples(
    pool: Pool,
    banks: Banks,
    path: str,
    tasks: str,
    out: str,
    options: Options,
    *,
    ks: list[int],
    by: str | None,
    fields: Mapping[str, Any],
) -> Scores:
    with closing(Tally()) as tally, ExitStack() as stack:
        total, is_grouped = 0, not by
        for place, record, task_id, _ in _samples(path):
            tally.ask(task_id, place)
            total += 1
            is_grouped = is_grouped or field(record, by or "") is not None
        if not total:
            raise InputError(f"{path} holds no samples.")
        store = stack.enter_context(read_tasks(tasks, banks, fields, tally, by))
        _check_ids(tally, store)
        _check_out(out, [path, tasks, *store.sources])
        if not (is_grouped or store.has_groups):
            raise InputError(f"No sample, and no task, has a field `{by}` to group by.")
        # What one worker's audit has found, the others need not repeat.
        task_of, plans, limits, fenced = lru_cache(1)(store.get), dict[str, Plan](), set[str](), 0

        def work() -> Iterator[tuple[tuple[str, Record, Any], bytes, _Sample]]:
            for _, record, sampled, texts in _samples(path):
                task_id, packed, group = task_of(sampled)
                group = field(record, by) if by and group is None else group
                key = fingerprint(packed.key, texts, list(options))
                yield (task_id, record, group), key, (packed, texts, plans.get(task_id))

        os.makedirs(os.path.dirname(out) or ".", exist_ok=True)
        journal = "" if os.path.exists(out) and not os.path.isfile(out) else out + _JOURNAL
        batch = Batch(pool, journal, _Result, lambda r: r.score.is_fault, _may_change)
        with batch, open_text(out, "wt") as file:
            results = batch.run(partial(_Worker, options), work(), total)
            for (task_id, record, group), result in results:
                assert result
                score, fenced = result.score, fenced + result.is_fenced
                print(json.dumps(_with_score(record, score), default=str), file=file, flush=True)
                tally.add(task_id, score, _labels(group) if by else [])
                if score.passed is not None:
                    limits.add(result.limits)
                if len(plans) == KEPT_PLANS:
                    plans.clear()
                if not score.is_fault:
                    plans[task_id] = Plan(score.flaw, score.is_together)
        summary = _summed(tally, total, store.ids(), ks)
    summary = replace(summary, limits="; ".join(sorted(limits)), fenced=fenced)
    return replace(summary, resumed=batch.resumed, judge_errors=batch.faults)


def _may_change(result: _Result) -> bool:
    return bool(result.score.flaw or result.score.met_obstacle)


def _check_ids(tally: Tally, store: TaskStore) -> None:
    for task_id, place in tally.asked():
        if not (store.find(task_id) or store.unreadable):
            hint = nearest(task_id[:100], store.ids())
            raise InputError(f"{place}: There is no task `{task_id[:100]}`.{hint}")


def _check_out(out: str, read: list[str]) -> None:
    """Neither the results nor their journal may replace a file that the run reads."""
    for written in filter(os.path.exists, (out, out + _JOURNAL)):
        for given in filter(os.path.exists, read):
            if os.path.samefile(given, written):
                raise InputError(f"--out would overwrite {given}. Choose another file.")


def _with_score(record: Record, score: Score) -> Record:
    """A record from an earlier run loses that run's fields."""
    rare = {"base_passed": score.base_passed, "together": score.is_together or None}
    kept = {key: value for key, value in record.items() if key not in rare}
    given = {key: value for key, value in rare.items() if value is not None}
    return kept | {"result": score.result, "passed": score.passed} | given


def _labels(group: Any) -> set[str]:
    """A task with a list of tags is in the group of each."""
    values = (group or [None]) if isinstance(group, list) else [group]
    return {"(none)" if value is None else str(value) for value in values}


def _summed(tally: Tally, total: int, ids: Iterable[str], ks: list[int]) -> Scores:
    outcomes, base, causes = tally.outcomes(ALL), tally.outcomes(BASE), tally.causes()
    whole = estimate(outcomes, ks)
    judged = sum(tried for tried, _ in outcomes.elements())
    return Scores(
        samples=judged,
        samples_not_judged=total - judged,
        passed=sum(passed for _, passed in outcomes.elements()),
        tasks=whole.tasks,
        pass_at_k=whole.pass_at_k,
        intervals=whole.intervals,
        groups={name: estimate(each, ks) for name, each in tally.groups().items()},
        base_passed=sum(passed for _, passed in base.elements()) if base else None,
        base_pass_at_k=estimate(base, ks).pass_at_k,
        tasks_without_samples=spilled(filterfalse(tally.has_sample, ids)),
        tasks_not_judged=list(filterfalse(tally.is_judged, causes)),
        tasks_whose_reference_fails=[
            task_id for task_id in causes if causes[task_id].startswith(REFERENCE_FAILS)
        ],
        tasks_run_together=tally.run_together(),
        causes=causes,
    )


def _samples(path: str) -> Iterator[tuple[str, Record, str, _Texts]]:
    """Yield each record's place, the record, its task's id, and the fields that may be its code."""
    for place, record in read_records(path):
        if not (task_id := id_in(record)):
            raise InputError(f"{place}: Expected one JSON object with a `task_id`.")
        given = {key: record.get(key) for key in ("solution", "completion")}
        if not (texts := {key: text for key, text in given.items() if isinstance(text, str)}):
            code = record.get("code")  # DS-1000's own tool takes the first of a list.
            code = code[0] if code and isinstance(code, list) else code
            texts = {"code": code} if isinstance(code, str) else {}
        if not texts:
            raise InputError(
                f"{place}: A sample needs a `completion` or a `solution`, as a string."
            )
        yield place, record, task_id, texts


def _answer(task: Task, texts: _Texts) -> tuple[str, str]:
    """Return the prompt that a sample's code follows, and that code."""
    is_preferred = texts.get("completion") and not task.prefers_solution
    key = "completion" if is_preferred else next(iter(texts))
    return task.prompt if key == "completion" else "", texts[key]
