import asyncio
import errno
import inspect
import json
import multiprocessing
import os
import pickle
import re
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

import judge
from judge import InputError, JudgeError, Reward
from judge.evals.scoring.scorer import Scorer
from judge.sandbox import Sandbox

pytestmark = pytest.mark.confined
TASK = {"task_id": 1, "test_list": ["assert f(0) == 0", "assert f(1) == 2", "assert f(2) == 4"]}
RIGHT, SQUARE = "```python\ndef f(x): return 2 * x\n```", "def f(x): return x * x"


def test_it_is_called_as_trl_calls_it(reward):
    chat = [{"role": "assistant", "content": SQUARE}, {"role": "assistant", "content": RIGHT}]
    parts = [{"role": "assistant", "content": [{"type": "text", "text": RIGHT}]}]
    replies = [RIGHT, SQUARE, chat, parts, f"<think>{RIGHT}", [{"role": "tool", "content": RIGHT}]]
    tasks = [TASK | {"input_output": None}, json.dumps(TASK)] * 3
    given = reward(prompts=["Double."] * 6, completions=replies, task=tasks, trainer_state=None)
    assert given == [1.0, 0.0, 1.0, 1.0, 0.0, 0.0] and reward.__name__ == "judge"


def test_a_prompt_may_open_the_reasoning(reward):
    replies = [RIGHT, f"Hmm.</think>{RIGHT}"]
    assert reward(["Double.\n<think>\n"] * 2, replies, [TASK] * 2) == [0.0, 1.0]


def test_a_reply_past_the_limit_earns_nothing(reward):
    replies = [f"<think>{'.' * size}</think>{RIGHT}" for size in (1 << 20, 16 << 20)]
    assert reward(completions=replies, task=[TASK] * 2) == [1.0, 0.0]


def test_arrays_serve_as_lists(reward):
    array = pytest.importorskip("numpy").array
    calls = {"fn_name": "f", "inputs": array([[1], [2]]), "outputs": array([2, 4])}
    tasks = array([{"test_list": array(TASK["test_list"], object)}, {"input_output": calls}])
    assert reward(array(["a", "b"]), array([RIGHT, RIGHT]), tasks) == [1.0, 1.0]


def test_an_input_may_have_numbers_for_keys(reward):
    task = {"input_output": {"fn_name": "f", "inputs": [[{1: 2}]], "outputs": [2]}}
    assert reward(completions=["def f(d): return d[1]"], task=[task]) == [1.0]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"completions": None}, "must be lists"),
        ({"completions": "a"}, "must be lists"),
        ({"prompts": 5}, "must be lists"),
        ({"task": 5}, "one record for each"),
        ({"completions": [None]}, "must be a string"),
        ({"task": None}, "one record for each"),
        ({"task": []}, "one record for each"),
    ],
)
def test_arguments_of_the_wrong_kind_are_named(reward, change, cause):
    with pytest.raises(InputError, match=cause):
        reward(**{"completions": [RIGHT], "task": [TASK]} | change)


@pytest.mark.parametrize("option", [{"timeout": "3"}, {"timeout": 1e999}, {"workers": 1.5}])
def test_options_of_the_wrong_kind_are_named(option):
    with pytest.raises(InputError, match="must be a number"):
        Reward(**option)


def test_it_is_called_as_each_of_verls_managers_calls_it(reward):
    def call(function, *given, **named):
        return function(*given, **named, a_users_own=1)  # verl adds `reward_kwargs`.

    score, truth = partial(call, reward.compute_score), json.dumps(TASK)
    # naive, dapo, gdpo, limited and remote
    named = {"data_source": "mbpp", "ground_truth": truth, "extra_info": {}}
    assert score(solution_str=RIGHT, reward_router_address=None, **named) == 1.0
    bare = json.dumps({"inputs": ["2"], "outputs": ["4"]})
    assert score("taco", "print(2 * int(input()))", bare, None) == 1.0
    # batch
    named = {"data_sources": ["a"] * 2, "ground_truths": [truth] * 2, "extra_infos": [{}] * 2}
    assert score(solution_strs=[RIGHT, SQUARE], **named) == [1.0, 0.0]
    # prime sends the function to a pool of processes with each reply.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        calls = [pool.submit(reward.compute_score, "a", r, truth, None) for r in (RIGHT, SQUARE)]
    assert [each.result() for each in calls] == [1.0, 0.0]


def test_the_manual_names_verls_current_key():
    manual = (Path(__file__).parents[2] / "docs" / "researcher.md").read_text(encoding="utf-8")
    assert "reward.custom_reward_function.path=" in manual
    exec(re.search(r"(?m)^compute_score = .*", manual)[0], scope := {})
    assert scope["compute_score"]("a", RIGHT, json.dumps(TASK), None) == 1.0


def test_a_template_that_opens_the_reasoning_is_declared_once():
    reward, chat = Reward(starts_in_reasoning=True), [{"role": "user", "content": "Double."}]
    replies = [RIGHT, f"Hmm.</think>{RIGHT}"]
    assert reward([chat] * 2, replies, [TASK] * 2) == [0.0, 1.0]
    assert reward.compute_score(solution_strs=replies, ground_truths=[TASK] * 2) == [0.0, 1.0]
    reward.close()


def test_a_python_that_does_not_work_is_named_at_once():
    with pytest.raises(InputError, match="not a working Python"):
        Reward(python="false")


def test_partial_gives_the_share_of_tests():
    cases = "".join(f"    def test_{n}(s): s.assertEqual(f({n}), {2 * n})\n" for n in range(3))
    asserts = "".join(f"    assert g({n}) == {2 * n}\n" for n in range(3))
    prompt = {"prompt": "def f(x):\n", "entry_point": "f", "canonical_solution": "    return 2 * x"}
    tasks = [
        TASK,
        {"test": f"import unittest\nclass T(unittest.TestCase):\n{cases}"},
        prompt | {"test": f"def check(g):\n{asserts}"},
        prompt | {"task_id": 1, "base_input": [[1]], "plus_input": [[0], [2]]},
        {"input_output": {"fn_name": "f", "inputs": [[0], [1], [2]], "outputs": [0, 2, 4]}},
    ]
    partial = Reward(partial=True, timeout=0.3)
    for reply, share in (SQUARE, 2 / 3), (RIGHT, 1), ("def f(", 0):
        assert partial(completions=[reply] * 5, task=tasks) == pytest.approx([share] * 5)
    program = {"input_output": {"inputs": ["1", "2"], "outputs": ["2", "4"]}}
    endless = "def f(x):\n    while x == 2: pass\n    return 2 * x"
    assert partial(completions=["print(4)", endless], task=[program, TASK]) == [0.5, 2 / 3]


def test_a_task_that_a_sample_could_fool_is_taken_only_on_request(reward, strict_reward):
    reply = "def f():\n    with open('a', 'w') as file: file.write('b')"
    task = {"task_id": "io", "test_list": ["f(); assert open('a').read() == 'b'"], "code": reply}
    assert strict_reward.accepts(TASK) and not strict_reward.accepts(task)
    with pytest.warns(UserWarning, match=r"`io`.*allow_together"):
        assert strict_reward(completions=[reply, RIGHT], task=[task, TASK]) == [None, 1.0]
    assert reward(completions=[reply], task=[task]) == [1.0]


def test_a_fault_is_no_reward(reward, monkeypatch):
    def fail(*_, **__):
        raise JudgeError("No more processes.")

    monkeypatch.setattr(Sandbox, "start", fail)
    with pytest.warns(UserWarning, match="No more processes"):
        assert reward(completions=[RIGHT], task=[TASK]) == [None]
    with pytest.raises(JudgeError, match="No more processes"):
        reward.compute_score(RIGHT, TASK)


def test_a_lack_of_descriptors_is_never_the_replys_fault(reward, monkeypatch):
    def fail(*_):
        raise OSError(errno.EMFILE, "Too many open files")

    slow = "import time\ndef f(x): time.sleep(0.06); return 2 * x"  # The judge looks in on it.
    assert reward(completions=[slow], task=[TASK]) == [1.0]
    with monkeypatch.context() as patch, pytest.warns(UserWarning, match="Too many open files"):
        patch.setattr(os, "scandir", fail)
        assert reward(completions=[slow], task=[TASK]) == [None]
        new = Reward(workers=1)
        assert new(completions=[RIGHT], task=[TASK]) == [None]
    assert new(completions=[RIGHT], task=[TASK]) == [1.0]  # It recovers from a failed start.
    new.close()


def test_the_same_code_for_the_same_task_runs_once_in_a_batch(reward, monkeypatch):
    runs, score = [], Scorer.score
    monkeypatch.setattr(Scorer, "score", lambda *a, **k: runs.append(1) or score(*a, **k))
    replies = [RIGHT, SQUARE, f"<think>Hmm.</think>{RIGHT}", SQUARE, RIGHT]
    tasks = [dict(TASK) for _ in range(4)] + [{"test_list": ["assert f(3) == 9"]}]
    assert reward(completions=replies, task=tasks) == [1.0, 0.0, 1.0, 0.0, 0.0] and len(runs) == 3


def test_it_refuses_to_run_unconfined(monkeypatch):
    monkeypatch.setattr(judge.sandbox, "usable_abi", lambda: 0)
    monkeypatch.setattr(judge.sandbox, "may_confine", lambda: False)
    with pytest.raises(InputError, match="cannot confine"):
        Reward()


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_it_pickles_and_survives_forks_and_threads(reward):
    def works(each):
        return each(completions=[RIGHT, SQUARE] * 4, task=[TASK] * 8) == [1.0, 0.0] * 4

    assert works(reward)
    if not (child := os.fork()):
        status = 1
        try:
            status = int(not works(reward))
            reward.close()
        finally:
            os._exit(status)
    with ThreadPoolExecutor(3) as threads:
        assert all(threads.map(works, [reward, reward, pickle.loads(pickle.dumps(reward))]))
    assert os.waitpid(child, 0)[1] == 0 and works(reward)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (1, "A task is left out"),
        ("{", "A task is left out"),
        (TASK | {1: 2}, "keys must be strings"),
        (TASK | {"extra": lambda: 1}, "other than data"),
        (TASK | {"code": SQUARE}, "`1` is left out: its reference fails"),
    ],
)
def test_a_bad_task_alone_is_left_out(reward, bad, cause):
    with pytest.warns(UserWarning, match=cause):
        assert reward(completions=[RIGHT] * 3, task=[TASK, bad, TASK]) == [1.0, None, 1.0]
    with pytest.warns(UserWarning, match=cause):
        assert reward.compute_score(solution_strs=[RIGHT] * 2, ground_truths=[bad, TASK]) == [0, 1]
    assert not reward.accepts(bad)


def test_a_check_gives_the_counts_and_the_first_failure(reward):
    def checked(reply, task=TASK):
        feedback = reward.check(reply, task)
        return feedback.score, feedback.tests_passed, feedback.tests_total, feedback.result

    assert checked(RIGHT) == (1.0, 3, 3, "passed")
    assert checked(SQUARE) == (0.0, 2, 3, "failed: line 2: assert f(1) == 2; f(1) returned 1")
    assert checked("No idea.")[:3] == (0.0, 0, 3)
    program = {"input_output": {"inputs": ["1", "2", "3"], "outputs": ["2", "4", "6"]}}
    *counts, result = checked("print(4)", program)
    assert counts == [0.0, 1, 3] and result.startswith("failed: test 1: ")
    assert checked("def f(x): return {}[x]")[3] == "failed: KeyError: 0"
    assert checked("def f(x): exit(0)")[3].endswith("SystemExit: 0")
    for task in TASK, program:
        assert "reasoning never ends" in checked(f"<think>{RIGHT}", task)[3]
        assert "no Python code" in checked("```cpp\nint main() {}\n```", task)[3]
    marked = "import pytest\n@pytest.mark.parametrize('x', [0, 1, 2])\n"
    marked += "def test_f(x): assert f(x) == 2 * x\ndef test_g(): pytest.skip()"
    assert checked(SQUARE, {"test": marked})[:3] == (0.0, 2, 3)


def test_it_can_be_awaited(reward):
    forms = reward.call_async, reward.check_async, reward.compute_score_async
    assert all(map(inspect.iscoroutinefunction, forms))  # As TRL and verl tell.
    slow = "import time\ndef f(x): time.sleep(0.05); return 2 * x"

    async def main():
        calls = asyncio.gather(
            reward.call_async(prompts=["a"], completions=[slow], task=[TASK], completion_ids=[[1]]),
            reward.check_async(SQUARE, TASK),
            reward.compute_score_async(data_source="a", solution_str=RIGHT, ground_truth=TASK),
        )
        await asyncio.sleep(0.01)
        assert not calls.done()  # The loop has been free meanwhile.
        return await calls

    rewards, feedback, score = asyncio.run(main())
    assert (rewards, feedback.tests_passed, score) == ([1.0], 2, 1.0)


def test_workers_bounds_the_guests_of_all_threads(monkeypatch):
    running, most, score = set(), set(), Scorer.score

    def counted(scorer, *given, **named):
        running.add(scorer)
        most.add(len(running))
        try:
            return score(scorer, *given, **named)
        finally:
            running.remove(scorer)

    monkeypatch.setattr(Scorer, "score", counted)
    reward = Reward(workers=2)
    with ThreadPoolExecutor(100) as threads:
        scores = list(threads.map(reward.compute_score, [RIGHT] * 100, [TASK] * 100))
    reward.close()
    assert scores == [1.0] * 100 and max(most) <= 2


@pytest.mark.skipif(not hasattr(os, "sched_getaffinity"), reason="only Linux pins a process")
def test_one_reply_at_a_time_keeps_to_no_core():
    cores = len(os.sched_getaffinity(0))
    reply = "import os\ndef f(): return len(os.sched_getaffinity(0))"
    reward = Reward()
    assert reward.compute_score(reply, {"test_list": [f"assert f() == {cores}"]}) == 1.0
    reward.close()


def test_arguments_that_a_call_has_changed_are_not_shown_as_its_input():
    task = {"entry_point": "f", "test": "assert f([2, 1]) == 2"}
    result = Reward().check("def f(items):\n    return items.pop()", task).result
    assert result.endswith("f(...) returned 1, and changed its arguments to ([2])")
