import json
import os
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import judge
from judge import InputError, JudgeError, Reward
from judge.sandbox import Sandbox

pytestmark = pytest.mark.confined
TASK = {"task_id": 1, "test_list": ["assert f(0) == 0", "assert f(1) == 2", "assert f(2) == 4"]}
RIGHT, SQUARE = "```python\ndef f(x): return 2 * x\n```", "def f(x): return x * x"


@pytest.fixture(scope="module")
def reward():
    yield (made := Reward())
    made.close()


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
        ({"task": [TASK | {1: 2}]}, "string keys"),
        ({"task": [TASK | {"extra": lambda: 1}]}, "only data"),
    ],
)
def test_arguments_of_the_wrong_kind_are_named(reward, change, cause):
    with pytest.raises(InputError, match=cause):
        reward(**{"completions": [RIGHT], "task": [TASK]} | change)


@pytest.mark.parametrize("option", [{"timeout": "3"}, {"timeout": 1e999}, {"workers": 1.5}])
def test_options_of_the_wrong_kind_are_named(option):
    with pytest.raises(InputError, match="must be a number"):
        Reward(**option)


def test_it_is_called_as_verl_calls_it(reward):
    options = {"data_source": "mbpp", "ground_truth": json.dumps(TASK), "extra_info": None}
    assert reward.compute_score(solution_str=RIGHT, **options) == 1.0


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


def test_a_task_that_a_sample_could_fool_is_taken_only_on_request(reward):
    task = {"task_id": "io", "test_list": ["f(); assert open('a').read() == 'b'"]}
    reply = "def f():\n    with open('a', 'w') as file: file.write('b')"
    assert reward.accepts(TASK) and not reward.accepts(task)
    with pytest.raises(InputError, match=r"`io`.*allow_together"):
        reward(completions=[reply], task=[task])
    assert Reward(allow_together=True)(completions=[reply], task=[task]) == [1.0]


def test_a_fault_is_no_reward(reward, monkeypatch):
    broken = TASK | {"code": "import no_such_library\n" + SQUARE}
    assert reward(completions=[RIGHT], task=[broken]) == [None] and not reward.accepts(broken)

    def fail(*_):
        raise JudgeError("No more processes.")

    monkeypatch.setattr(Sandbox, "start", fail)
    assert reward(completions=[RIGHT], task=[TASK]) == [None]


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
    "given",
    [{"task": None}, {"task": []}, {"task": [1]}, {"task": ["{"]}, {"completions": [None]}],
)
def test_wrong_arguments_are_named(reward, given):
    with pytest.raises(InputError):
        reward(**{"completions": [RIGHT], "task": [TASK]} | given)


@pytest.mark.skipif(not hasattr(os, "sched_getaffinity"), reason="only Linux pins a process")
def test_one_reply_at_a_time_keeps_to_no_core():
    cores = len(os.sched_getaffinity(0))
    reply = "import os\ndef f(): return len(os.sched_getaffinity(0))"
    reward = Reward()
    assert reward.compute_score(reply, {"test_list": [f"assert f() == {cores}"]}) == 1.0
    reward.close()
