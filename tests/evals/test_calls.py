"""Tasks that are lists of calls, which reach the sample in batches."""

import pytest

from judge import Reward

pytestmark = pytest.mark.confined
TASK = {
    "task_id": "HumanEval/0",
    "prompt": "",
    "entry_point": "f",
    "canonical_solution": "def f(x): return [x]",
    "base_input": [[0]],
    "plus_input": [[n] for n in range(100)],
}


def test_each_answer_is_judged_as_it_was_returned(passes):
    reuses = "def f(x, kept=[0]): kept[0] = x; return kept"
    assert passes(TASK, reuses, "def f(x): return [min(x, 98)]") == [True, False]


@pytest.mark.parametrize("stop", ["while True: pass", "__import__('os')._exit(0)"])
def test_a_wrong_answer_is_named_though_a_later_call_is_stopped(run, stop):
    sample = f"def f(x):\n    if x == 50:\n        {stop}\n    return [x + (x == 49)]"
    assert (
        run(TASK, sample, timeout=0.2)[0]["result"] == "failed: expected [49]; f(49) returned [50]"
    )


def test_the_calls_before_a_time_limit_earn_their_share():
    sample = "def f(x):\n    while x == 50: pass\n    return [x]"
    assert Reward(partial=True, timeout=0.2)(completions=[sample], task=[TASK]) == [51 / 101]


@pytest.mark.parametrize("when", ["in", "not in"])
def test_a_sample_that_is_started_again_need_not_take_the_same_time(passes, when):
    sample = f"""import sys, time
def f(x):
    end = time.process_time() + 0.02 * (x == 1 and "num" + "py" {when} sys.modules)
    while time.process_time() < end: pass
    if x == 2: __import__("num" + "py")
    return [x]"""
    written = {"test_list": [f"assert f({n}) == [{n}]" for n in range(4)]}
    assert passes(TASK, sample) == passes(written, sample) == [True]


def test_a_reference_that_raises_is_named(run):
    run([TASK | {"canonical_solution": "def f(x): return [x + 0 / (x - 9)]"}], "f = lambda x: [x]")
    assert "ZeroDivisionError" in run.summary.causes["HumanEval/0"]


def test_floats_of_fn_name_tasks_may_differ_by_rounding_error(passes):
    tests = {"fn_name": "f", "inputs": [[0.1]], "outputs": [{"sum": [0.3, 1]}]}
    samples = (f"def f(x): return {{'sum': (x + {more}, 1)}}" for more in (0.2, 0.200001))
    assert passes({"input_output": tests}, *samples) == [True, False]


def test_the_summary_counts_the_samples_that_were_judged(run):
    run([TASK, {"task_id": 1, "input_output": ""}], "", {"task_id": 1, "solution": ""})
    assert (run.summary.samples, run.summary.samples_not_judged) == (1, 1)
