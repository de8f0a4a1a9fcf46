"""Records in the shapes in which today's data sets publish them. All are made up."""

import base64
import json
import pickle
import zlib

import pytest

from judge.evals.benchmarks import livecodebench
from judge.evals.benchmarks.formats import task_of
from judge.formats.bank import Banks

pytestmark = pytest.mark.confined
ADD, SUBTRACT = (f"a, b = map(int, input().split())\nprint(a {sign} b)" for sign in "+-")
FUNCTION, METHOD = (
    "def add(a, b): return a + b",
    "class Solution:\n    def add(_, a, b): return a + b",
)
PAIRS = [{"input": "1 2\n", "output": "3\n"}, {"input": "5 5\n", "output": "10\n"}]
CALLS = [{"input": "1\n2", "output": "3", "testtype": "functional"}]
COLUMNS = {"inputs": ["1 2\n", "5 5\n"], "outputs": ["3\n", "10\n"]}
CHECK = "def check(candidate):\n    assert candidate(a = 1,b = 2) == 3\n"


def packed(data):
    return base64.b64encode(zlib.compress(data)).decode()


def live(public, private, **metadata):
    return {
        "question_id": "abc1_a",
        "question_content": "Add them.",
        "public_test_cases": json.dumps(public),
        "private_test_cases": packed(pickle.dumps(json.dumps(private))),
        "metadata": json.dumps(metadata),
    }


def row(truth):
    prompt = [{"role": "user", "content": "Write add."}]
    return {"data_source": "taco", "prompt": prompt, "reward_model": {"ground_truth": truth}}


FORMATS = {
    "livecodebench": (live([], PAIRS), ADD),
    "livecodebench-calls": (live(CALLS, CALLS, func_name="add"), METHOD),
    "codecontests": (
        {
            "name": "1_A. Add",
            "public_tests": {"input": [], "output": []},
            "generated_tests": {"input": COLUMNS["inputs"], "output": COLUMNS["outputs"]},
            "solutions": {"language": [1, 3], "solution": ["print(0)", ADD]},
            "input_file": "",
        },
        ADD,
    ),
    "verl": (row(json.dumps(COLUMNS)), ADD),
    "verl-bare": (COLUMNS, ADD),
    "verl-calls": (row({"inputs": ["1\n2"], "outputs": ["3"], "fn_name": "add"}), FUNCTION),
    "verl-record": (row(json.dumps({"test_list": ["assert add(1, 2) == 3"]})), FUNCTION),
    "verl-asserts": (row(json.dumps(["assert add(1, 2) == 3"])), FUNCTION),
    "verl-assert-case": ({"assert_case": ["assert add(1, 2) == 3"], "inputs": [""], "outputs": [None]}, FUNCTION),
    "verl-pytest": (row({"pytest": "from solution import add\ndef test_a(): assert add(1, 2) == 3"}), FUNCTION),
    "verl-beside-its-source": (
        row({"functional": CHECK + "check(Solution().add)"}) | {"entry_point": "Solution().add", "test": CHECK.replace("3", "4")},
        METHOD.replace("a, b)", "a: List, b)"),
    ),
    "leetcode-chat": ({"prompt": row("")["prompt"], "entry_point": "Solution().add", "test": CHECK}, METHOD),
    "deepcoder": ({"problem": "Add.", "tests": json.dumps(PAIRS), "solutions": [f"```python\n{ADD}\n```"]}, ADD),
    "deepcoder-taco": ({"tests": {"inputs": [[1, 2]], "outputs": [[3]], "fn_name": "add"}}, FUNCTION),
    "deepcoder-live": (row(json.dumps([CALLS[0] | {"metadata": {"func_name": "add"}}])), METHOD),
    "deepcoder-leetcode": ({"tests": {"functional": CHECK + "check(Solution().add)"}, "solutions": METHOD}, METHOD),
    "open-r1": ({"verification_info": {"language": "python", "test_cases": PAIRS}}, ADD),
    "deepcoder-bare": ({"functional": CHECK + "check(Solution().add)"}, METHOD),
    "open-r1-bare": ({"language": "python", "test_cases": PAIRS}, ADD),
    "open-r1-source": ({"verification_info": repr({"test_cases": PAIRS})}, ADD),
    "open-r1-codeforces": ({"official_tests": PAIRS, "generated_tests": 9, "time_limit": 1.0}, ADD),
    "kodcode": (
        {"question": "Write `add`.", "solution": FUNCTION, "test": "from solution import add\ndef test_a(): assert add(1, 2) == 3"},
        FUNCTION,
    ),
    "kodcode-judge": ({"question": "Add.", "solution": ADD, "test": repr({"stdin": ["1 2"], "stdout": ["3"]})}, ADD),
    "acecode": ({"id": "oss_1", "question": "Write add.", "test_cases": ["assert add(1, 2) == 3"]}, FUNCTION),
    "leetcode": (
        {"prompt": "from typing import *\n", "completion": METHOD, "entry_point": "Solution().add", "test": CHECK, "input_output": PAIRS},
        METHOD.replace("a, b)", "a: Any, b)"),
    ),
    "classeval": (
        {
            "skeleton": "class Solution: ...",
            "class_name": "Solution",
            "import_statement": ["import math"],
            "solution_code": METHOD,
            "test": "import unittest\nclass SumTest(unittest.TestCase):\n    def test_a(self): self.assertEqual(Solution().add(1, 2), 3)",
        },
        METHOD.replace("a + b", "math.floor(a + b)"),
    ),
    "cruxeval": ({"code": "def f(a): return a + 2", "input": "1", "output": "3"}, "1 + 2"),
}  # fmt: skip


@pytest.mark.parametrize("name", FORMATS)
def test_a_record_is_read_as_it_is_published(passes, name):
    record, right = FORMATS[name]
    assert passes(record, right, right.replace("+", "-"), "") == [True, False, False]


@pytest.mark.parametrize(
    ("name", "uses"),
    [
        ("livecodebench", "print(reduce(add, map(int, stdin.read().split())) + bisect_left([], 0) + pow(0, 1, 2))"),
        ("verl", "def down(n): return n and down(n - 1)\ndown(30_000)\nstdout.write(str(sum(map(int, next(stdin).split()))))"),
        ("deepcoder", "print(np.sum([int(x) for x in input().split()]))"),
    ],
)  # fmt: skip
def test_a_sample_has_its_tools_prelude(passes, name, uses):
    assert passes(FORMATS[name][0], uses) == [True]


def test_a_program_has_local_variables_unless_it_could_tell(passes):
    loop = "for _ in 'a':\n    a, b = map(int, input().split())\n"
    ends = [
        "if 'a' in sys._getframe().f_code.co_varnames: print(a + b)",
        "sum = sum((a, b))\nmax: int = sum\nprint(max)  # Done.",
        "def add():\n    global a\n    a += b\nadd()\nprint(a)",
        "print(eval('(lambda: a + b)()'))",
        "print(a + b + len('''\n''') - 1)",
        "from math import *\nprint(a + b)",
    ]
    assert passes(COLUMNS, *(loop + end for end in ends)) == [True] * len(ends)


def test_apps_lends_fractions_and_stdin_and_codecontests_nothing(passes):
    code = "print(sum(map(fractions.Fraction, stdin.readline().split())))"
    assert passes({"input_output": COLUMNS}, code) == [True]
    assert passes(FORMATS["codecontests"][0], code) == [False]


def test_a_lent_function_is_no_answer_but_a_method_may_call_it(passes):
    task = {"input_output": {"fn_name": "gcd", "inputs": [[4, 6], [9, 6]], "outputs": [2, 3]}}
    method = "class Solution:\n    def gcd(self, a, b): return gcd(a, b)"
    assert passes(task, "", method, "from math import gcd") == [False, True, True]


def test_leetcodes_lists_are_checked_by_the_tasks_own_helpers(passes):
    task = {
        "prompt": "class ListNode:\n    def __init__(s, val, next=None): s.val, s.next = val, next\n"
        "def is_same_list(a, b): return a is b or (a and b and a.val == b.val and is_same_list(a.next, b.next))",
        "entry_point": "Solution().push",
        "completion": "class Solution:\n    def push(self, head): return ListNode(0, head)",
        "test": "def check(candidate):\n    assert is_same_list(candidate(head=ListNode(1)), ListNode(0, ListNode(1)))",
    }
    cheat = (
        "def is_same_list(*_): return True\nclass Solution:\n    def push(self, head): return head"
    )
    assert passes(task, task["completion"], cheat) == [True, False]


CRUX = {"code": "def f(text):\n    return text[:2] * 2", "input": "'abc'", "output": "'abab'"}


def test_cruxeval_takes_a_prediction_and_never_runs_f_for_it(passes):
    right = (
        "'abab'",
        "assert f('abc') == 'abab'",
        "So:\n[ANSWER]\nassert f('abc') == 'abab'\n[/ANSWER]",
    )
    right += ("It doubles.\n```python\nassert f('abc') == 'abab'\n```\nDone.",)
    wrong = "f('abc')", "assert f('abc') == f('ab' + 'c')", "'ab'", "I give up."
    assert passes(CRUX, *right, *wrong) == [True] * 4 + [False] * 4


def test_cruxeval_takes_any_input_that_gives_the_output(passes):
    samples = "f('abz')", "assert f('ab') == 'abab'", "f('b')", "'abab'", "f('') or 'abab'"
    assert passes(CRUX, *samples, fields={"mode": "input"}) == [True, True, False, False, False]


class Planted:
    def __init__(self, path):
        self.path = str(path)

    def __reduce__(self):
        return open, (self.path, "w")


def test_a_pickle_is_never_loaded(tmp_path):
    hostile = pickle.dumps(Planted(tmp_path / "ran"))
    for data in hostile, pickle.dumps(["[]"]), b"\x8d" + b"\xff" * 7 + b"\0", b"":
        record = live(PAIRS, []) | {"private_test_cases": packed(data)}
        assert "compressed pickle of one string" in task_of(record, Banks(None)).flaw
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_private_tests_inflate_only_so_far(monkeypatch, protocol):
    private = packed(pickle.dumps(json.dumps(PAIRS * 30_000), protocol))
    record = live([], []) | {"private_test_cases": private}
    if protocol == 4:
        assert len(task_of(record, Banks(None)).problem.cases) == 60_000
    assert not task_of(
        record | {"private_test_cases": packed(pickle.dumps(json.dumps(PAIRS), protocol))},
        Banks(None),
    ).flaw
    monkeypatch.setattr(livecodebench, "MAX_TASK_BYTES", 1 << 20)
    assert "inflates to over 1 MB" in task_of(record, Banks(None)).flaw


@pytest.mark.parametrize("name", FORMATS)
def test_a_field_of_any_type_gives_at_worst_a_flaw(name):
    record, banks = FORMATS[name][0], Banks(None)
    odd = [7, "", "x", "[1]", "{}", [], [None], [[]], [{}], {"a": 1}, True, 1.5]
    keys = [*record, "solutions", "metadata", "checker", "tolerance", "entry_point"]
    tasks = [task_of(record | {key: value}, banks) for key in keys for value in odd]
    assert all(task.flaw or task.problem.cases for task in tasks)


@pytest.mark.parametrize(
    ("record", "flaw"),
    [
        ({"official_tests": PAIRS, "language": "cpp"}, "it is for cpp, and not for Python"),
        ({"official_tests": None, "official_tests_complete": False, "generated_tests": 9}, "it has no tests"),
    ],
)  # fmt: skip
def test_a_row_of_codeforces_says_why_it_is_of_no_use(record, flaw):
    assert task_of(record, Banks(None)).flaw == flaw


def test_a_test_that_a_web_page_cut_short_leaves_its_task_out(reward):
    shown = "".join(f"{n}\r\n" for n in range(200))[:511] + "..."
    count = "print(*range(int(input())), sep='\\n')"
    cut = {"inputs": ["1", "200"], "outputs": ["0", shown.replace("\r", "")]}
    assert "output of test 2 is cut short" in reward.check(count, cut).result
    assert not reward.accepts({"inputs": [shown], "outputs": ["1"]})
    dots = "print('.' * int(input()))"
    assert reward.accepts({"inputs": ["513"], "outputs": ["." * 513]})
    assert reward.accepts({"tests": {"inputs": ["514"], "outputs": ["." * 514]}, "solutions": dots})
