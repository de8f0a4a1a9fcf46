"""pass@k, and how far it could move with another draw of tasks."""

import math
from collections import Counter
from collections.abc import Collection, Iterable

from msgspec import Struct

from judge.errors import InputError
from judge.evals.records import common_id, id_in, read_records

Interval = tuple[float, float]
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


class Counts:
    """How many samples of each task were judged, and how many passed."""

    def __init__(self) -> None:
        self.tried, self.passed = Counter[str](), Counter[str]()

    def add(self, task_id: str, passed: bool | None) -> None:
        if passed is not None:
            self.tried[task_id] += 1
            self.passed[task_id] += passed

    def chance(self, task_id: str, k: int = 1) -> float:
        return pass_at_k(self.tried[task_id], self.passed[task_id], k)

    def estimate(self, ks: Iterable[int]) -> Estimate:
        """A k is left out if some task has fewer samples."""
        fewest, means, intervals = min(self.tried.values(), default=0), {}, {}
        for k in (k for k in ks if k <= fewest):
            chances = [self.chance(task_id, k) for task_id in self.tried]
            means[f"pass@{k}"], intervals[f"pass@{k}"] = _mean(chances), interval(chances)
        return Estimate(len(self.tried), means, intervals)


def pass_at_k(samples: int, passed: int, k: int) -> float:
    """The chance that k of these samples, drawn without replacement, include a pass."""
    if samples - passed < k:
        return 1.0
    if k == 1:
        return passed / samples
    return 1 - math.prod(1 - k / count for count in range(samples - passed + 1, samples + 1))


def interval(values: Collection[float], least: float = 0.0, added: int = 2) -> Interval:
    """The normal interval for a mean, once `added` values have been put at each end of the range.

    That keeps its coverage with few tasks or an extreme score. With one sample for each task, it
    is Agresti and Coull's interval, or for a difference Bonett and Price's.
    """
    padded = [*values, *[least, 1.0] * added]
    middle, mean = _mean(padded), _mean(values)
    margin = _Z * math.sqrt(_mean([(value - middle) ** 2 for value in padded]) / len(padded))
    return max(least, min(mean, middle - margin)), min(1.0, max(mean, middle + margin))


def compare(path_a: str, path_b: str) -> Comparison:
    a, b = _results(path_a), _results(path_b)
    if not (shared := [task_id for task_id in a.tried if task_id in b.tried]):
        raise InputError(f"No task was judged in both {path_a} and {path_b}.")
    gains = [b.chance(task_id) - a.chance(task_id) for task_id in shared]
    return Comparison(
        tasks=len(shared),
        a=_mean(list(map(a.chance, shared))),
        b=_mean(list(map(b.chance, shared))),
        difference=_mean(gains),
        interval=interval(gains, least=-1.0, added=1),
        better=sum(gain > 0 for gain in gains),
        worse=sum(gain < 0 for gain in gains),
        only_in_a=len(a.tried) - len(shared),
        only_in_b=len(b.tried) - len(shared),
    )


def _results(path: str) -> Counts:
    counts = Counts()
    for place, record in read_records(path):
        if not id_in(record) or not isinstance(record.get("passed", ""), bool | None):
            raise InputError(
                f"{place}: Expected a `task_id`, and a `passed` of true, false or null, "
                "as `judge samples` writes them."
            )
        counts.add(common_id(id_in(record)), record["passed"])
    return counts


def _mean(values: Collection[float]) -> float:
    return math.fsum(values) / len(values)
