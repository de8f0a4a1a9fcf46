"""The commands for model-written code: samples, tasks, compare and prompts."""

import sys
from typing import TYPE_CHECKING, Any

import msgspec

from judge.api import Judge
from judge.cli import OK, print_json, say
from judge.cli.batches import NAMED, finish, listed
from judge.errors import InputError
from judge.text import counted

if TYPE_CHECKING:
    from judge.evals.samples.run import Scores
    from judge.evals.samples.statistics import Estimate


def samples_command(judge: Judge, json: bool, **options: Any) -> int:
    summary = judge.samples(**options)
    if json:
        _print_scores(summary)
    elif lines := _scores(
        summary, options["k"], options["extract"] or options["starts_in_reasoning"]
    ):
        say(*lines)
    status = finish(summary.resumed, summary.judge_errors)
    if status == OK and not summary.tasks:
        raise InputError("There is no score, as none of these tasks can be judged here.")
    return status


def _print_scores(summary: "Scores") -> None:
    """The tasks without a sample may be too many to hold."""
    whole = msgspec.json.encode(msgspec.structs.replace(summary, tasks_without_samples=[]))
    head, key, tail = whole.partition(b'"tasks_without_samples":[')
    sys.stdout.buffer.write(head + key)
    for place, task_id in enumerate(summary.tasks_without_samples):
        sys.stdout.buffer.write(b"," * bool(place) + msgspec.json.encode(task_id))
    sys.stdout.buffer.write(tail + b"\n")
    sys.stdout.flush()


def _scores(summary: "Scores", ks: list[int], extract: bool) -> list[str]:
    lines = []
    if summary.tasks:
        lines.append(
            f"{summary.passed:,} of {counted(summary.samples, 'sample')} passed, "
            f"on {counted(summary.tasks, 'task')}."
        )
        for name, chance in summary.pass_at_k.items():
            base = summary.base_pass_at_k.get(name)
            both = "" if base is None else f" with the extra tests, {base:.4f} with the base tests"
            lines.append(f"{name}: {chance:.4f} {_within(summary.intervals[name])}{both}")
        lines += [f"  {name}: {_estimate(group)}" for name, group in summary.groups.items()]
        if skipped := [f"pass@{k}" for k in ks if f"pass@{k}" not in summary.pass_at_k]:
            lines.append(f"Too few samples of some task for {', '.join(skipped)}.")
        lines.append(f"Limits: {summary.limits}.")
    if summary.fenced:
        action = "They were unwrapped." if extract else "--extract unwraps them."
        lines.append(
            f"Markdown, prose or reasoning in {counted(summary.fenced, 'sample')}. {action}"
        )
    for label, ids in (
        ("No sample", summary.tasks_without_samples),
        ("Tested in the sample's own process, so a sample could cheat", summary.tasks_run_together),
    ):
        if ids:
            more = ", ... (--json names all)" if len(ids) > NAMED else ""
            lines.append(f"{label}: {counted(len(ids), 'task')}: {', '.join(ids[:NAMED])}{more}")
    causes = [f"{task_id}: {cause[:150]}" for task_id, cause in summary.causes.items()]
    return lines + listed(f"Left out of the score: {counted(len(causes), 'task')}:", causes)


def _within(interval: tuple[float, float], sign: str = "") -> str:
    return f"(95%: {interval[0]:{sign}.4f} to {interval[1]:{sign}.4f})"


def _estimate(group: "Estimate") -> str:
    chances = (f"{k} {p:.4f} {_within(group.intervals[k])}" for k, p in group.pass_at_k.items())
    return ", ".join([counted(group.tasks, "task"), *chances])


def tasks_command(judge: Judge, json: bool, **options: Any) -> int:
    """Each task is printed as it is checked, so that memory does not grow with the file."""
    total = usable = faults = 0
    for total, audit in enumerate(judge.tasks(**options), 1):
        usable, faults = usable + bool(audit.usable), faults + (audit.usable is None)
        if json:
            sys.stdout.buffer.write((b"[" if total == 1 else b",\n") + msgspec.json.encode(audit))
        elif not audit.usable:
            say(f"{audit.task_id}: {audit.reason}")
    if json:
        sys.stdout.buffer.write(b"]\n")
    else:
        say(f"{usable:,} of {counted(total, 'task')} can be used.")
    return finish(0, faults)


def compare_command(judge: Judge, a: str, b: str, json: bool) -> None:
    found = judge.compare(a, b)
    if json:
        print_json(found)
        return
    low, high = found.interval
    say(
        f"pass@1 on {counted(found.tasks, 'task')}: {found.a:.4f} in {a}, {found.b:.4f} in {b}.",
        f"Difference: {found.difference:+.4f} {_within(found.interval, '+')}"
        + (", which could be chance." if low <= 0 <= high else "."),
        f"{b} is better on {counted(found.better, 'task')}, and worse on {found.worse:,}.",
    )
    for path, count in (a, found.only_in_a), (b, found.only_in_b):
        if count:
            say(f"Left out: {counted(count, 'task')} judged only in {path}.")


def prompts_command(judge: Judge, problems: list[str]) -> None:
    for record in judge.prompts(*problems):
        print_json(record)
