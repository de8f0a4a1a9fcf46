"""pass@k, and how far it could move with another draw of tasks."""

import math
from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from judge.errors import InputError
from judge.evals.records import common_id, id_in, read_records

Interval = tuple[float, float]
Outcomes = Counter[tuple[int, int]]  # How many tasks have so many samples, and so many passes.
_Values = Iterable[float]  # A mapping gives how often each occurs.
_Z = 1.959964  # For 95%.


class Estimate(Struct, frozen=True):
    """pass@k on some tasks, each with its 95% confidence interval."""

    tasks: int
    pass_at_k: dict[str, float]
    intervals: dict[str, Interval]


class Comparison(Struct, frozen=True, kw_only=True):
    """Two runs, on the `tasks` that both have judged. `difference` is `b` less `a`, in pass@1."""

    format: int = 1
    tasks: int
    a: float
    b: float
    difference: float
    interval: Interval
    better: int
    worse: int
    only_in_a: int
    only_in_b: int


def estimate(outcomes: Outcomes, ks: Iterable[int]) -> Estimate:
    """A k is left out if some task has fewer samples."""
    fewest, means, intervals = min((tried for tried, _ in outcomes), default=0), {}, {}
    for k in (k for k in ks if k <= fewest):
        chances: dict[float, int] = Counter()
        for (tried, passed), tasks in outcomes.items():
            chances[pass_at_k(tried, passed, k)] += tasks
        means[f"pass@{k}"], intervals[f"pass@{k}"] = _mean(chances), interval(chances)
    return Estimate(outcomes.total(), means, intervals)


def pass_at_k(samples: int, passed: int, k: int) -> float:
    """The chance that k of these samples, drawn without replacement, include a pass."""
    if samples - passed < k:
        return 1.0
    if k == 1:
        return passed / samples
    return 1 - math.prod(1 - k / count for count in range(samples - passed + 1, samples + 1))


def interval(values: _Values, least: float = 0.0, added: int = 2) -> Interval:
    """The normal interval for a mean, once `added` values have been put at each end of the range.

    That keeps its coverage with few tasks or an extreme score. With one sample for each task, it
    is Agresti and Coull's interval, or for a difference Bonett and Price's.
    """
    counted = Counter(values)
    padded = counted + Counter([least, 1.0] * added)
    middle, mean = _mean(padded), _mean(counted)
    squares = math.fsum(count * (value - middle) ** 2 for value, count in padded.items())
    margin = _Z * math.sqrt(squares) / padded.total()
    return max(least, min(mean, middle - margin)), min(1.0, max(mean, middle + margin))


def compare(path_a: str, path_b: str) -> Comparison:
    a, b = _results(path_a), _results(path_b)
    if not (shared := [task_id for task_id in a if task_id in b]):
        raise InputError(f"No task was judged in both {path_a} and {path_b}.")
    gains = [b[task_id] - a[task_id] for task_id in shared]
    return Comparison(
        tasks=len(shared),
        a=_mean(a[task_id] for task_id in shared),
        b=_mean(b[task_id] for task_id in shared),
        difference=_mean(gains),
        interval=interval(gains, least=-1.0, added=1),
        better=sum(gain > 0 for gain in gains),
        worse=sum(gain < 0 for gain in gains),
        only_in_a=len(a) - len(shared),
        only_in_b=len(b) - len(shared),
    )


def _results(path: str) -> dict[str, float]:
    """Return pass@1 of each task."""
    tried, passed = Counter[str](), Counter[str]()
    for place, record in read_records(path):
        if not id_in(record) or not isinstance(record.get("passed", ""), bool | None):
            raise InputError(
                f"{place}: Expected a `task_id`, and a `passed` of true, false or null, "
                "as `judge samples` writes them."
            )
        if record["passed"] is not None:
            tried[task_id := common_id(id_in(record))] += 1
            passed[task_id] += record["passed"]
    return {task_id: passed[task_id] / count for task_id, count in tried.items()}


def _mean(values: _Values) -> float:
    counted = Counter(values)
    return math.fsum(value * count for value, count in counted.items()) / counted.total()
