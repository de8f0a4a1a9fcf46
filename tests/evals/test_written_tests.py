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
        ("n = 7\nassert f(lambda: 0) == n", "f = lambda g: g._link.ask('getattr', g, ('__globals__',), {})['n']"),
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
    code = "class V:\n    def __init__(s, x): s.x = x\n    def __add__(s, o): return s.x + o"
    task = {"code": code, "test_list": ["assert V(1) + 2 == 3"]}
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


@pytest.mark.parametrize(
    "tests",
    [
        ["def check_f(): assert f(2) == 4"],
        ["assert f(49.5) == 99", "def run_tests(): assert f(2) == 4"],
        ["def verify(candidate): assert candidate(2) == 4"],
        ["class DoubleTests:\n    def test_a(self): assert f(2) == 4"],
        ["class TestA:\n    class TestB:\n        def test_a(self): assert f(2) == 4"],
        ["if '__main__' == __name__:\n    assert f(2) == 4"],
        ["assert f(49.5) == 99", "f(2) == 4"],
        ["def test_f(): f(2) == 4"],
        ["def test_f(): assert f(2) == 4", "def test_f(): assert f(49.5) == 99"],
        [CASE.format("assert f(2) == 4"), CASE.format("assert f(49.5) == 99")],
        ["from unittest import main", CASE.format("assert f(2) == 4"), "if __name__ == '__main__': main()"],
        ["import sys", "def test_f(): assert f(2) == 4", "if __name__ == '__main__': sys.exit(0)"],
        ["left = [2]", "def test_f(): assert f(left.pop()) == 4", "test_f()"],
        ["class TestA:\n    def setup_class(cls): cls.x = 2\n    def test_a(s): assert f(s.x) == 4"],
        ["@pytest.mark.skipif(True, reason='')\ndef test_a(): assert not f(2)", "assert f(2) == 4"],
        ["assert np.array_equal(f(2), 4)"],
        ["assert f(2) == pytest.approx(4)"],
        ["assert isclose(f(2), 4)"],
    ],
)  # fmt: skip
def test_no_test_is_left_out_or_left_to_the_sample(run, tests):
    cheat = f"{WRONG}\nisclose = lambda *_: True\nclass np: array_equal = isclose\n"
    records = run({"test_list": tests, "entry_point": "f"}, RIGHT, cheat)
    assert [record["passed"] for record in records] == [True, False]
    assert not run.summary.tasks_run_together


@pytest.mark.parametrize(
    ("test", "cause"),
    [
        ("class TestA(object):\n    def test_a(self, x): assert f(x)", "fixture `x`"),
        (CASE.format("assert f(1)").replace("def", "async def"), "async"),
        ("def test_a():\n    assert f(1)\n    yield", "yields"),
        ("def verify(x, y): assert f(x) == y", "nothing calls it"),
    ],
)
def test_a_test_that_would_not_run_is_refused(run, test, cause):
    with pytest.raises(InputError, match=cause):
        run({"test": test}, RIGHT)


SKIPPED = CASE.format("self.skipTest(''); assert f(1)")


@pytest.mark.parametrize(
    ("task", "cause"),
    [
        ({"test": SKIPPED}, "never uses the sample"),
        ({"test": SKIPPED, "code": RIGHT}, "never uses the sample"),
        ({"test": "import os\nif not os.sep: assert f(1)"}, "never uses the sample"),
        ({"test": "for x in []: assert f(x)", "code": RIGHT}, "never uses the sample"),
        ({"test": "import nolibxyz\nassert f(1)"}, "No module named 'nolibxyz'"),
        ({"test": "def test_a():\n    assert f(1)\n    import nolibxyz"}, "nolibxyz"),
    ],
)
def test_a_flawed_test_is_blamed_on_its_task(run, task, cause):
    (record,) = run(task, RIGHT)
    assert record["passed"] is None and cause in record["result"]
    assert run.summary.tasks_not_judged == ["1"] and not run.summary.pass_at_k


SORTS, DEEP = "def f(a): a.sort(); return a", "from copy import deepcopy as f"
LRU = "import collections as c\nclass LRU(c.OrderedDict):\n    def put(s, k): s[k] = {}; return s"


@pytest.mark.parametrize(
    ("test", "right", "wrong"),
    [
        ("a = [[2], [1]]; b = a.copy(); assert f(a) == [[1], [2]] and a == b", "f = sorted", SORTS),
        ("a = [[3], [1], [2]]; b = sorted(a); f(a); assert a == b and a[0] is b[0]", SORTS, "f = sorted"),
        ("a = [{1, 2}, {1}]; b = a[::-1]; f(a); assert a == b and a[0] is b[0]", SORTS, "f = sorted"),
        ("a = [[1]]; b = f(a); assert b == a and b[0] is not a[0]", DEEP, "f = list"),
        ("a = {1: ({2},)}; assert f(a)[1][0] is not a[1][0]", DEEP, "f = dict"),
        ("m = [[0]] * 2; f(m); assert m == [[1], [2]]", "def f(m): m[:] = [1], [2]", "def f(m): m[0][0] = 1; m[1][0] = 2"),
        ("r = [1]; f([r]); assert r == [1, 2]", "def f(m): m.pop().append(2)", "def f(m): m[0] = [1, 2]"),
        ("g = f(); assert g[0] is not g[1]", "f = lambda: [[1j], [1j]]", "f = lambda: [[1j]] * 2"),
        ("a = f(1); b = f(1); assert a == b", RIGHT, "f = lambda x, n=[]: n.append(x) or len(n)"),
        ("c = LRU(); assert c.put(1) is c and c.get(1) == 2", LRU.format(2), LRU.format(3)),
    ],
)  # fmt: skip
def test_objects_keep_their_identity_apart(run, test, right, wrong):
    assert [each["passed"] for each in run({"test": test}, right, wrong)] == [True, False]
    assert not run.summary.tasks_run_together


@pytest.mark.parametrize(
    ("test", "right", "wrong"),
    [
        ("a = np.zeros(2); b = f(a); b[0] = 1; assert a[0] == 0", "f = lambda a: a.copy()", "f = lambda a: a[:]"),
        ("a = f(1); b = f(2); assert a == [1]", "f = lambda x: [x]", "def f(x, a=[]): a.append(x); return a"),
        ("a = f(); a.append(1); assert f() == []", "f = list", "f = lambda a=[]: a"),
    ],
)  # fmt: skip
def test_a_test_of_shared_memory_runs_together(passes, test, right, wrong):
    assert passes({"test": test, "code": right}, right, wrong) == [True, False]


@pytest.mark.parametrize(
    ("test", "right"),
    [
        ("assert P(1) == P(1)", "import dataclasses\nP = dataclasses.make_dataclass('P', 'x')"),
        ("assert V() + V() == 3", "class V: __add__ = lambda *_: 3"),
        ("s = S(); assert isinstance(s, S)", "class S: pass"),
        ("from solution import S\nassert isinstance(S(), S)", "class S: pass"),
        (CASE.format("with self.assertRaises(E): f()"), "class E(Exception): pass\ndef f(): raise E"),
        ("try: f('{'); assert False\nexcept json.JSONDecodeError: pass", "from json import loads as f"),
        ("bag = Bag(); assert 1 in bag", "class Bag: __contains__ = lambda *_: True"),
        ("with C() as c: assert c == 1", "class C: __enter__ = __exit__ = lambda *_: 1"),
        ("assert asyncio.run(f()) == 1", "async def f(): return 1"),
        ("class N:\n    def __init__(s): s.a = []\nn = N(); f(n); assert n.a", "f = lambda n: n.a.append(1)"),
        ("assert LIMIT == 3", "LIMIT = 3"),
        ("random.seed(42); assert f() == random.Random(42).random()", "from random import random as f"),
        ("s = S(); s.items.append(1); assert s.items == [1]", "class S: items = []"),
    ],
)  # fmt: skip
def test_right_code_passes_without_a_reference(run, test, right):
    (record,) = run({"test": test}, right)
    assert record["result"] == "passed" and record["together"]


def test_a_function_with_a_capital_is_not_taken_for_a_class(run):
    (record,) = run({"test": "assert abs(Area(2) - 4) < 1 and Area(1) == 2"}, f"{RIGHT}\nArea = f")
    assert record["passed"] and "together" not in record


POINT = "import dataclasses as d\nP = d.make_dataclass('P', 'x', frozen=True, order=True)\n"
POINT += "P.__add__ = lambda a, b: a.x + b.x\n"
AGREEABLE = "class A:\n    __eq__ = __lt__ = __gt__ = lambda *_: True\n    __hash__ = lambda _: 1\n"


@pytest.mark.parametrize("test", ["assert f(f(1)) == f(2)", "assert f(1) < f(2)"])
def test_a_sample_does_not_compare_its_own_answers(passes, test):
    assert passes({"test": test}, "f = lambda x: 2 * x", f"{AGREEABLE}f = lambda x: A()") == [
        True,
        False,
    ]


@pytest.mark.parametrize("test", ["assert f(1) == f(1)", "assert f(1) + f(2) == 3"])
def test_a_reference_shows_that_answers_need_their_operators(run, test):
    right = f"{POINT}def f(x): return P(x)"
    records = run({"test": test, "code": right}, right, "f = lambda x: object()")
    assert [(each["passed"], each["together"]) for each in records] == [(True, True), (False, True)]


def evalplus(body):
    inputs = {"base_input": [[0]], "plus_input": [[x] for x in range(160)]}
    return {"prompt": "def f(x):\n", "entry_point": "f", "canonical_solution": body, **inputs}


def test_sleep_counts_against_the_whole_list_and_not_one_call(passes):
    sleeper = "import time\ndef f(x):\n    time.sleep(0.015)\n    return x"
    assert passes(evalplus("    return x\n"), sleeper) == [True]


def test_a_broken_reference_is_named_though_the_sample_fails_before_it(run):
    run(evalplus("    return x + 0 // (x - 150)\n"), "def f(x): return -1")
    assert run.summary.tasks_whose_reference_fails


@pytest.mark.parametrize(
    "test",
    [
        "def spoil(x): x[0] = 1\na = np.zeros(2); b = f(a); spoil(b); assert a[0] == 0",
        "def apart(x, y):\n    y += 1\n    return not x[0]\na = np.zeros(2); assert apart(a, f(a))",
        "def copies(g):\n    a = np.zeros(2); b = g(a); b[0] = 1; return a[0] == 0\nassert copies(f)",
        "def make(x): return f(x)\na = np.zeros(2); b = make(a); b.fill(1); assert a[0] == 0",
        "a = np.zeros(2); f(a)[0] = 1; assert a[0] == 0",
    ],
)  # fmt: skip
def test_a_view_is_seen_through_a_helper(passes, test):
    assert passes({"test": test}, "f = lambda a: a.copy()", "f = lambda a: a[:]") == [True, False]


@pytest.mark.parametrize(
    "test",
    [
        "assert f(2) == 4\nassert pow(2, 3) == 8",
        "a = [f(2)]\nassert len(a) == 1\nfor x in 2, 3:\n    assert abs(pow(x, 2) - x * x) < 1",
        CASE.format("self.a = [f(2)]; assert len(self.a); self.assertEqual(pow(2, 3), 8)"),
    ],
)
def test_a_tested_name_of_a_builtin_is_the_samples_beside_another(passes, test):
    samples = (f"{RIGHT}\ndef pow(a, b): return a {operator} b" for operator in ("**", "*"))
    assert passes({"test": test}, *samples) == [True, False]


@pytest.mark.parametrize("error", ["KeyError('a')", "KeyError((1, 2))", "ValueError('a', 1)", "OSError(2, 'a')"])  # fmt: skip
def test_an_exception_keeps_its_text_and_arguments(passes, error):
    test = f"try: f()\nexcept Exception as e: seen = e\nwanted = {error}\n"
    test += "assert (type(seen), str(seen), seen.args) == (type(wanted), str(wanted), wanted.args)"
    assert passes({"test": test}, f"def f(): raise {error}") == [True]


@pytest.mark.parametrize("draw", ["random.random()", "__import__('numpy').random.rand()"])
def test_a_random_sample_gets_the_same_result_each_time(run, draw):
    records = run({"test": "assert f() == 2"}, *[f"import random\ndef f(): return {draw}"] * 3)
    (result,) = {each["result"] for each in records}
    assert "returned 0." in result


def test_a_random_program_gets_the_same_result_each_time(run):
    task = {"input_output": {"inputs": [""], "outputs": ["2"]}}
    records = run(task, *["import random\nprint(random.random())"] * 3)
    (result,) = {each["result"] for each in records}
    assert "0." in result
