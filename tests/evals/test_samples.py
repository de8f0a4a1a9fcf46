import gzip
import json
import pickle

import pytest

from judge.evals.replies.extraction import unfenced
from judge.evals.samples import id_lists

pytestmark = pytest.mark.confined
ADD = {
    "task_id": "T/0",
    "prompt": 'def helper(n):\n    return n + 1\n\n\ndef add(a, b):\n    """Add."""\n',
    "entry_point": "add",
    "canonical_solution": "    return a + b\n",
    "test": "def check(candidate):\n    secret = helper(2)\n    assert candidate(1, b=2) == secret\n"
    "    assert add((1,), ({2},)) == (1, {2})\n    assert candidate(10**30, 1) == 10**30 + 1\n"
    "    try:\n        candidate(1, 'a')\n    except TypeError:\n        return\n    assert False",
}
SORT = {
    "task_id": "T/1",
    "prompt": 'def order(items):\n    """Sort in place."""\n',
    "entry_point": "order",
    "canonical_solution": "    items.sort()\n",
    "test": "def check(candidate):\n    items = [2, 1]\n    candidate(items)\n    assert items == [1, 2]",
}
RIGHT = {"task_id": "T/0", "completion": "    return a + b  # é\n"}


def lines(records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


@pytest.fixture
def score(cli, tmp_path):
    (tmp_path / "tasks.jsonl.gz").write_bytes(gzip.compress(lines([ADD, SORT]).encode()))

    def run(samples, *options, tasks="tasks.jsonl.gz"):
        (tmp_path / "in.jsonl").write_bytes(
            samples if isinstance(samples, bytes) else lines(samples).encode()
        )
        result = cli("samples", "in.jsonl", "--tasks", tasks, "--out", "out.jsonl", *options)
        if result.status == 0:
            result.records = list(
                map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
            )
        return result

    return run


def test_results_keep_their_order_and_fields(score):
    third = "failed: line 3: assert candidate(1, b=2) == secret; secret = 3; add(1, b=2) returned "
    bodies = {
        "return a + b": "passed",
        "return [*a, *b] if type(a) is tuple else a + b": "failed: line 4: "
        "assert add((1,), ({2},)) == (1, {2}); add((1,), ({2},)) returned [1, {2}]",
        "raise ValueError('no')": "failed: ValueError: no",
        "sum(range(10**10))": "timed out",
        "return type('A', (), {'__eq__': lambda *_: True})()": third + "<A object>",
        "import sys; return sys._getframe(1).f_locals.get('secret')": third + "None",
        "import os; os._exit(0)": "failed: The solution ended its own process (status 0).",
        "return 0\ndef helper(n): return 0\ndef check(candidate): pass": third + "0",
        "return b + a if type(a) is type(b) is int else a + b": "passed",
    }
    samples = [
        {"task_id": "T/0", "completion": f"    {body}\n", "n": n} for n, body in enumerate(bodies)
    ]
    samples.append({"task_id": "T/0", "solution": "add = lambda a, b: a + b"})
    result = score(samples, "--timeout", "0.3", "--k", "1,2,99", "--json")
    wanted = zip(samples, [*bodies.values(), "passed"], strict=True)
    assert result.records == [
        sample | {"result": text, "passed": text == "passed"} for sample, text in wanted
    ]
    assert result.json["pass_at_k"] == pytest.approx({"pass@1": 0.3, "pass@2": 24 / 45})
    assert result.json["tasks_without_samples"] == ["T/1"]
    assert result.json["limits"].startswith("0.3 s")


def test_many_tasks_without_a_sample_wait_on_disk_and_are_all_named(score, tmp_path, monkeypatch):
    monkeypatch.setattr(id_lists, "MOST_IN_MEMORY", 3)
    ids = [f'é"{number}' for number in range(9)]
    (tmp_path / "many.jsonl").write_text(lines([ADD, *(SORT | {"task_id": n} for n in ids)]))
    assert score([RIGHT], "--json", tasks="many.jsonl").json["tasks_without_samples"] == ids
    kept = id_lists.spilled(iter(ids))
    assert not isinstance(kept, list) and pickle.loads(pickle.dumps(kept)) == ids
    assert (len(kept), kept[:3], kept[-1]) == (9, ids[:3], ids[-1])


def test_a_reply_without_an_answer_says_so(score):
    sample = {"task_id": "T/0", "completion": "    return a + b\n"}
    assert "reasoning never ends" in score([sample], "--starts-in-reasoning").records[0]["result"]


def test_a_task_that_cannot_be_judged_is_named(score, tmp_path):
    sample = {"task_id": "T/1", "completion": SORT["canonical_solution"]}
    assert score([sample]).records[0]["passed"] is True
    lacking = SORT | {"test": "import no_such_library\n" + SORT["test"]}
    (tmp_path / "lacking.jsonl").write_text(lines([ADD, lacking]))
    result = score([RIGHT, sample], tasks="lacking.jsonl")
    assert result.records[1]["passed"] is None
    assert "pass@1: 1.0000" in result.out and "score: 1 task:\n  T/1: " in result.out


def test_fences_are_counted_and_unwrapped_on_request(score):
    samples = [
        RIGHT,
        {
            "task_id": "T/0",
            "completion": "Sure!\n```python\ndef add(a, b):\n    return a + b\n```\nDone.",
        },
    ]
    plain, unwrapped = score(samples, "--json").json, score(samples, "--json", "--extract").json
    assert (plain["fenced"], plain["passed"], unwrapped["passed"]) == (1, 1, 2)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("    return 1\n```\nThat is all.", "    return 1\n"),
        ("```sh\npip\n```\n```\ndef add(): 1\n```\n```python\nadd()\n```", "def add(): 1\n"),
        ("Sure: ```python\ndef add(): 1```", "def add(): 1"),
        ("1. Do:\n  ```\n  def add(): 1\n  ```\n", "def add(): 1\n"),
        ("```\ndef add(): ...\n```\nSo:\n```\ndef add(): 2\n```", "def add(): 2\n"),
        ("    return 1\n```python\nadd(1, 2)\n```", "    return 1\n"),
        ("```Python\r\n    return 1\r\n", "    return 1\r\n"),
        ("    return '''\n```\n'''", None),
    ],
)
def test_unfencing(text, code):
    assert unfenced(ADD["prompt"], text, "add") == code


def test_a_file_as_people_save_it(score):
    clean = score([RIGHT, RIGHT]).records
    assert (
        score(
            ("\ufeff" + lines([RIGHT]) + "\n \n" + lines([RIGHT]).strip())
            .replace("\n", "\r\n")
            .encode()
        ).records
        == clean
    )


@pytest.mark.parametrize(
    ("line", "error"),
    [
        (b'{"task_id": ', "not valid JSON"),
        (b"[" * 100_000, "nests too deep"),
        (b'{"task_id": "T/0", "completion": "\xe9"}', "UTF-8"),
        (b'{"task_id": "T/7", "completion": ""}', "no task `T/7`"),
        (b'{"task_id": "T/0", "completion": null}', "needs a `completion`"),
        (b"[1]", "one JSON object"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_broken_line_is_named_before_anything_runs(score, tmp_path, line, error):
    result = score(lines([RIGHT]).encode() + b"\n" + line)
    assert result.status == 2
    assert "in.jsonl:3: " in result.err and error in result.err
    assert not (tmp_path / "out.jsonl").exists()


def test_the_input_is_never_overwritten(score, tmp_path):
    assert score([RIGHT], "--out", "./in.jsonl").status == 2
    assert (tmp_path / "in.jsonl").read_text("utf-8") == lines([RIGHT])


def test_mbpp(score, tmp_path):
    task = {
        "task_id": 7,
        "code": "import math\ndef sum(a): return 2 * a",
        "test_list": ["assert math.isclose(sum(1.5), 3)"],
    }
    (tmp_path / "mbpp.json").write_text(json.dumps([task], indent=2))
    samples = [
        {"task_id": "Mbpp/7", "solution": "def sum(a): return a + a"},
        {"task_id": 7, "completion": "def sum(a): return a"},
    ]
    assert [record["passed"] for record in score(samples, tasks="mbpp.json").records] == [
        True,
        False,
    ]


def test_tasks_from_a_bank(score, cli, bank, tmp_path):
    bank.problem()
    prompts = cli("prompts", "--bank", bank.folder).out
    assert "4242" not in prompts
    (tmp_path / "prompts.jsonl").write_text(prompts)
    samples = [
        {"task_id": "p", "completion": text}
        for text in ("    return 2 * x", "def f(x): return x + x", "    return 3")
    ]
    for tasks in "prompts.jsonl", bank.folder:
        results = [
            record["result"]
            for record in score(samples, "--bank", bank.folder, tasks=tasks).records
        ]
        assert results == ["passed", "passed", "failed: hidden 1: The answer is wrong."]


def test_a_test_that_runs_a_samples_text_serves_no_other_sample(score, tmp_path):
    task = ADD | {"test": "def check(f):\n    assert abs(eval(f('1', '+2'))) == 3"}
    (tmp_path / "eval.jsonl").write_text(lines([task]))
    poison = "    return \"setattr(__import__('builtins'), 'abs', lambda n: 3) or 3\""
    samples = [{"task_id": "T/0", "completion": text} for text in (poison, "    return '0'")]
    assert [
        record["passed"] for record in score(samples, "--workers", "1", tasks="eval.jsonl").records
    ] == [True, False]
