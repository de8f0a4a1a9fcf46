import pytest

from judge import InputError

pytestmark = pytest.mark.confined
RIGHT, WRONG = "def f(x): return 2 * x", "def f(x): return 99"
CASE = "import unittest\nclass T(unittest.TestCase):\n    def test_a(self):\n        {}\n"


@pytest.mark.parametrize(
    "test",
    [
        "def test_f():\n    assert f(2) == 4",
        CASE.format("self.assertEqual(f(2), 4)"),
        CASE.format("self.assertEqual(f(2), 4)") + "unittest.main()",
        CASE.format("with self.subTest(1): self.assertEqual(f(2), 4)"),
        CASE.format("pass\n    @classmethod\n    def setUpClass(cls): assert f(2) == 4"),
        "class TestF:\n    def setup_method(self): self.x = 2\n"
        "    def test_a(self): assert f(self.x) == 4",
        "def test_one(x, y): assert f(x) == y\nif __name__ == '__main__':\n    test_one(2, 4)",
        "from solution import f\ndef test_f(): assert f(2) == 4",
        "import solution\ndef test_f(): assert solution.f(2) == 4",
        "import pytest\n@pytest.mark.parametrize('x, y', [(49.5, 99), (2, 4)])\n"
        "def test_f(x, y): assert f(x) == pytest.approx(y)",
        "from math import isclose\nassert isclose(f(2), 4)",
        "from math import *\nassert isclose(f(2), 4)",
        "assert math.isclose(f(2), 4)",
    ],
)
def test_each_way_to_write_a_test_is_run_apart(run, test):
    records = run({"test_list": [test]}, RIGHT, WRONG, "")
    assert [record["passed"] for record in records] == [True, False, False]
    assert "must define `f`" in records[2]["result"] and not run.summary.tasks_run_together


def test_a_function_may_have_the_name_of_a_builtin_or_of_a_test(passes):
    task = {"test_list": ["assert abs(pow(2, 3) - 8) < 1"]}
    assert passes(task, "def pow(a, b): return a**b", "") == [True, False]
    assert passes({"test_list": ["assert test_it(1)"]}, "def test_it(x=0): return 1 / x") == [True]


@pytest.mark.parametrize(
    ("task", "cause"),
    [
        ({"test_list": ["def test_f(tmp_path): assert f(1)"]}, "fixture `tmp_path`"),
        ({"test_list": ["async def test_f(): assert f(1)"]}, "async"),
        ({"test_list": ["assert f(1)"], "hidden_tests": ["assert f(2)"]}, "`hidden_tests`"),
        ({"test_list": ["assert f(1)"], "plus_input": [[1]]}, "missing required field"),
        ({"test_list": ["assert f(1)"], "input_output": "{}"}, "two formats"),
        ({"test_list": ["assert 1"]}, "which function"),
        ({"test_list": ["assert f("]}, "not valid Python"),
        ({"prompt": "Write f."}, "has no `test`"),
    ],
)
def test_tests_that_cannot_be_run_are_refused(run, task, cause):
    with pytest.raises(InputError, match=f"tasks.jsonl:1: .*{cause}"):
        run(task, RIGHT)


NODE = "class Node:\n    def __init__(self, val, next=None): self.val, self.next = val, next\n"


@pytest.mark.parametrize(
    ("test", "right"),
    [
        ("g = f(); assert (next(g), next(g)) == (0, 1)", "import itertools\nf = itertools.count"),
        ("assert list(f()) == [1, 2]", "def f(): yield from (1, 2)"),
        ("assert len(f()) == 10**12", "def f(): return range(10**12)"),
        ("assert f().keys() == {1}", "def f(): return {1: 2}"),
        ("assert f() == {1}", "def f(): return {1: 2}.keys()"),
        ("assert f().most_common(1) == [('a', 2)]", "import collections as c\nf = lambda: c.Counter('aab')"),
        ("assert f().y == 2 and f() == (1, 2)", "import collections as c\nf = lambda: c.namedtuple('P', 'x y')(1, 2)"),
        ("import datetime as d\nassert f(d.date(2020, 1, 1)) == d.date(2020, 1, 2)", "def f(day): return day.replace(day=2)"),
        ("from decimal import Decimal as D\nassert f(D('0.1')) == D('0.3')", "def f(x): return 3 * x"),
        ("assert f(lambda x: x + 1) == 3", "def f(g): return g(g(1))"),
        ("seen = []; f(seen.append); assert seen == [1]", "def f(g): g(1)"),
        ("assert f(x for x in (1, 2)) == 3", "def f(items): return sum(items)"),
        ("assert f(1)(2) == 3", "f = lambda a: lambda b: a + b"),
        ("s = f(); s.add(2); assert s.add(3) == s.n == 5", "class f:\n    n = 0\n    def add(s, x): s.n += x; return s.n"),
        (NODE + "n = Node(1, Node(2)); assert f(n) is n.next and n.val == 5", "def f(n): n.val = 5; return n.next"),
        ("a = [2, 1]; b = [a]; assert f(b) is b and a == [1, 2]", "def f(b): b[0].sort(); return b"),
        ("assert f(1.5) is float", "f = type"),
        ("s = {12, 13, 14, 15, 16}; assert f(s) == tuple(s)", "f = lambda s: tuple(s)"),
        ("s = set(range(99)); s -= set(range(90)); assert f(s) == tuple(s)", "f = lambda s: tuple(s)"),
        ("s, order = f(); assert list(s) == order", "def f(): s = set(range(99)); s -= set(range(90)); return s, list(s)"),
    ],
)  # fmt: skip
def test_objects_cross_as_in_plain_python(run, test, right):
    records = run({"test_list": [test]}, right, "def f(*given): return 99")
    assert records[0]["result"] == "passed" and records[1]["passed"] is False
    assert not run.summary.tasks_run_together


def test_a_class_is_tested_by_its_methods(passes):
    task = {"test_list": ["assert Solution().issubset([1], [1, 2])"]}
    code = "class Solution:\n    def issubset(self, a, b): return set(a) {} set(b)"
    assert passes(task, code.format("<="), code.format(">")) == [True, False]


def test_tables_and_arrays_cross_whole(run):
    pytest.importorskip("pandas")
    test = """import numpy as np, pandas as pd
days = pd.date_range("2020", periods=2, tz="Europe/Oslo", name="day")
t = pd.DataFrame({"a": np.int8([1, 2]), "b": pd.Categorical(["x", None]), "c": ["s", None],
    "d": pd.array([1, None], "Int64"), "e": days, "f": [[1], {2}], "g": days - days}, days)
for each in t, t.set_index(["a", "c"]), t.T, t[:0], t.groupby(pd.cut(t.a, 2))[["a"]].sum():
    pd.testing.assert_frame_equal(f([each])[0], each)
assert f([t])[0]["a"].tolist() == [1, 2] and f([t.a])[0].equals(t.a)
for a in np.eye(2, dtype="f4"), np.array(["a"]), np.float32(1), np.zeros((0, 2)), np.array([None]):
    np.testing.assert_array_equal(f([a])[0], a, strict=True)
assert list(t) == list("abcdefg")
"""
    changes = (
        "def f(x):\n    y = [x[0].copy()]\n    if hasattr(x[0], 'g'): x[0].pop('g')\n    return y"
    )
    same, changed = run({"test_list": [test]}, "def f(x): return [x[0]]", changes)
    assert same["result"] == "passed" and changed["passed"] is False


def test_a_changed_argument_is_seen(passes):
    task = {"test_list": ["a = [2, 1]", "assert f(a) == [1, 2]", "assert a == [2, 1]"]}
    assert passes(task, "f = sorted", "def f(a): a.sort(); return a") == [True, False]


@pytest.mark.parametrize(
    ("test", "cheat"),
    [
        ("assert f(1) == [2]", "class L(list): __eq__ = lambda *_: True\nf = lambda x: L()"),
        ("assert 2 in f(1)", "class A: __contains__ = lambda *_: True\nf = lambda x: A()"),
        ("assert f(1).equals(2)", "class A: equals = lambda *_: True\nf = lambda x: A()"),
        ("assert f(1).equals(2)", "import collections as c\nf = lambda x: c.namedtuple('A', 'equals')(lambda y: True)"),
        ("assert abs(f(1) - 2) < 1", "class A: __sub__ = lambda *_: 0\nf = lambda x: A()"),
        ("n = 7\nassert f(lambda: 0) == n", "f = lambda g: g._link.ask('get', g, ('__globals__',), {})['n']"),
        ("n = 7\nassert f(x for x in []) == n", "f = lambda g: g.gi_frame.f_globals['n']"),
        ("assert all(map(f, [1]))", "def f(x): raise StopIteration"),
        (CASE.format("assert f(1)"), "import unittest\ndef f(x): raise unittest.SkipTest"),
    ],
)  # fmt: skip
def test_a_sample_cannot_fool_a_test_that_runs_apart(passes, test, cheat):
    assert passes({"test_list": [test]}, cheat) == [False]


def test_the_task_decides_that_its_test_runs_beside_the_sample(run):
    patched = "from unittest.mock import patch\nwith patch('time.time', lambda: 5): assert f() == 5"
    right, wrong = run({"test_list": [patched]}, "import time\nf = lambda: time.time()", "f = int")
    assert (right["passed"], wrong["passed"]) == (True, False)
    assert right["together"] and wrong["together"] and run.summary.tasks_run_together == ["1"]
    code = "class V:\n    def __init__(s, x): s.x = x\n    def __add__(s, o): return s.x + o.x"
    task = {"code": code, "test_list": ["assert V(1) + V(2) == 3"]}
    records = run(task, code, code.replace("+", "-"))
    assert [(each["passed"], each["together"]) for each in records] == [(True, True), (False, True)]


def test_tasks_are_independent_and_repeatable(passes):
    import numpy as np

    tests = [
        "import math, decimal\nmath.pi = f(1)\ndecimal.getcontext().prec = 2",
        "import math, decimal\nassert math.pi > 3 < f(2) < decimal.getcontext().prec",
        f"import numpy as np\nassert f(np.random.rand()) == {2 * np.random.RandomState(0).rand()}",
    ]
    tasks = [{"task_id": n, "test_list": [test]} for n, test in enumerate(tests)]
    assert passes(tasks, *[{"task_id": n % 3, "solution": RIGHT} for n in range(6)]) == [True] * 6


def test_recursion_is_as_deep_as_in_the_benchmarks_own_tool(passes):
    down = "def down(n): return n and down(n - 1)\ndef f(x): return 2 * x + down({})"
    raised = "import sys; sys.setrecursionlimit(5000)\n" + down.format(1100)
    task = {"test_list": ["assert f(2) == 4"]}
    assert passes(task, down.format(900), down.format(1100), raised) == [True, False, True]


def test_only_the_samples_own_work_is_on_its_clock(run):
    task = {"test_list": ["for n in range(20_000): assert f(n) == 2 * n"]}
    slow = "import time\ndef f(x):\n    end = time.process_time() + 0.0005\n"
    slow += "    while time.process_time() < end: pass\n    return 2 * x"
    assert [each["result"] for each in run(task, RIGHT, slow, timeout=0.2)] == [
        "passed",
        "timed out",
    ]
    task = {"test_list": ["for _ in range(5): assert len(f(10**6)) == 10**6"]}
    assert run(task, "f = lambda n: [0.5] * n", timeout=0.2)[0]["result"] == "passed"


def test_a_large_value_crosses_whole(passes):
    task = {"test_list": ["text = 'ab' * 35_000_000", "assert f(text) == text"]}
    assert passes(task, "f = str", timeout=0.1) == [True]


def test_a_sample_is_never_read_as_a_notebook(passes):
    sample = f"get_ipython().system('ls')\n{RIGHT}"
    assert passes({"test_list": ["assert f(2) == 4"]}, sample) == [False]


def test_a_failed_assert_gives_its_line_and_values(run):
    task = {"test_list": ["for x, y in (0, 0), (3, 6):", "    assert f(x) == y"]}
    assert run(task, "def f(x): return x")[0]["result"] == (
        "failed: line 2: assert f(x) == y; x = 3; y = 6; f(3) returned 3"
    )
