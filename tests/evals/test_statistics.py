import json
import random
from itertools import combinations

import pytest

from judge import InputError
from judge.evals.samples.statistics import interval, pass_at_k


@pytest.mark.parametrize(("n", "c", "k"), [(5, 0, 2), (5, 2, 1), (7, 3, 4), (6, 5, 2)])
def test_pass_at_k_is_the_share_of_draws_with_a_pass(n, c, k):
    draws = [min(draw) < c for draw in combinations(range(n), k)]
    assert pass_at_k(n, c, k) == pytest.approx(sum(draws) / len(draws))


@pytest.mark.parametrize(("tasks", "samples", "mean"), [(20, 1, 0.05), (30, 5, 0.9), (160, 1, 0.5)])
def test_the_interval_holds_the_truth_about_95_times_in_100(tasks, samples, mean):
    draw = random.Random(0)

    def score():
        chance = draw.betavariate(mean, 1 - mean)
        return sum(draw.random() < chance for _ in range(samples)) / samples

    found = (interval([score() for _ in range(tasks)]) for _ in range(400))
    assert 0.92 < sum(low <= mean <= high for low, high in found) / 400 < 0.995


def results(path, passes):
    records = ({"task_id": task, "passed": each} for task in passes for each in passes[task])
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def test_a_comparison_is_paired(cli, tmp_path):
    """Apart, scores of 0.5 and 0.6 on 100 tasks could not be told from each other."""
    a = results(tmp_path / "a", {n: [n < 50] for n in range(101)} | {"x": [None]})
    b = results(tmp_path / "b", {f"Mbpp/{n}": [n < 60] * 2 for n in range(100)} | {"x": [True]})
    found = cli("compare", a, b, "--json").json
    assert found["difference"] == pytest.approx(0.1)
    assert found["interval"] == pytest.approx([0.0343, 0.1618], abs=1e-3)
    assert [found[key] for key in ("tasks", "better", "worse", "only_in_a", "only_in_b")] == [
        100,
        10,
        0,
        1,
        1,
    ]
    assert "Difference: -0.1000" in cli("compare", b, a).out
    assert "could be chance" in cli("compare", a, a).out


@pytest.mark.parametrize(("other", "error"), [({2: [True]}, "No task"), ({1: ["yes"]}, "b:1: ")])
def test_runs_that_cannot_be_compared(cli, tmp_path, other, error):
    result = cli("compare", results(tmp_path / "a", {1: [True]}), results(tmp_path / "b", other))
    assert result.status == 2 and error in result.err


@pytest.mark.confined
def test_scores_are_grouped_by_a_field_of_the_task_or_of_the_sample(run):
    tasks = [
        {"task_id": n, "meta": {"tags": tags}, "test_list": [f"assert f() == {n}"]}
        for n, tags in enumerate([["a", "b"], ["b"], []])
    ]
    samples = [{"task_id": n, "solution": "f = lambda: 0", "model": n > 0} for n in range(3)]
    for by, wanted in [
        ("meta.tags", {"(none)": 0, "a": 1, "b": 0.5}),
        ("model", {"False": 1, "True": 0}),
    ]:
        run(tasks, *samples, by=by)
        assert {k: group.pass_at_k["pass@1"] for k, group in run.summary.groups.items()} == wanted
    assert run.summary.intervals == {"pass@1": interval([1, 0, 0])}
    with pytest.raises(InputError, match="has a field `level`"):
        run(tasks, *samples, by="level")
