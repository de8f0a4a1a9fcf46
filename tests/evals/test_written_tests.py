import pytest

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
        "def each(xs: List[int]): return [f(x) for x in xs]\nassert each([2]) == [4]",
        "from heapq import merge as test_merge\ndef test_f(): assert f(2) == 4",
        "import pytest\n@pytest.fixture\ndef two(): yield 2\ndef test_f(two): assert f(two) == 4",
        "given = []\ndef setup_function(): given.append(2)\ndef test_f(): assert f(*given) == 4",
        "import pytest\n@pytest.mark.xfail\ndef test_a(): assert not f(2)\n"
        "def test_b(): assert f(2) == 4",
        "import os, random\nrandom.seed(1)\npatch = random.random()\n"
        "assert f(patch) == 2 * patch and f('a') == os.path.basename('b/aa')",
    ],
)
def test_each_way_to_write_a_test_is_run_apart(apart, test):
    assert apart({"test_list": [test]}, RIGHT, WRONG) == [1, 0]


def test_a_function_may_have_the_name_of_a_builtin_or_of_a_test(passes):
    task = {"test_list": ["assert abs(pow(2, 3) - 8) < 1"], "entry_point": "pow"}
    assert passes(task, "def pow(a, b): return a**b", "") == [True, False]
    assert passes({"test_list": ["assert test_it(1)"]}, "def test_it(x=0): return 1 / x") == [True]


OWN_COPY = "def f(a): return sorted(a)\na = f([2, 1])\nassert a == sorted(a)"


@pytest.mark.parametrize(
    ("task", "cause"),
    [
        ({"test_list": ["assert f(1)"], "hidden_tests": ["assert f(2)"]}, "`hidden_tests`"),
        ({"test_list": ["assert f(1)"], "plus_input": [[1]]}, "missing required field"),
        ({"test_list": ["assert f(1)"], "input_output": "{}"}, "two formats"),
        ({"test_list": ["assert 1"]}, "which function"),
        ({"test_list": ["assert f("]}, "not valid Python"),
        ({"prompt": "Write f."}, "has no `test`"),
        ({"test": "def verify(x, y): assert f(x) == y"}, "nothing calls it"),
        ({"test": "assert sorted([2, 1]) == [1, 2]"}, "Add an `entry_point`"),
        ({"test": OWN_COPY}, "Add an `entry_point`"),
        ({"test": OWN_COPY, "code": "def f(a): return sorted(a)"}, "Add an `entry_point`"),
        ({"test": OWN_COPY, "entry_point": "f"}, "its own `f`"),
    ],
)
def test_a_task_whose_tests_cannot_be_read_is_not_taken(reward, task, cause):
    feedback = reward.check("def sorted(a): return a", task)
    assert feedback.score is None and cause in feedback.result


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
        ("s = f(); s.items.append(1); assert s.total() == 1", "class f:\n    items = []\n    def total(s): return sum(s.items)"),
        (CASE.format("self.bag = f(); self.bag.items.append(1); assert self.bag.items == [1]"), "class f: items = []"),
        ("a = []; g = f(a); a.append(2); assert g() == 2 and a == []", "def f(a): return a.pop"),
        ("class N:\n    def __init__(s): s.a = []\nn = N(); f(n); assert n.a", "f = lambda n: n.a.append(1)"),
        ("assert isinstance(f(), f) and not isinstance(1, f)", "class f: pass"),
        ("try: f('{'); assert False\nexcept json.JSONDecodeError: pass", "from json import loads as f"),
        ("assert f('2020') == datetime.strptime('2020', '%Y')", "from datetime import datetime\nf = lambda s: datetime(int(s), 1, 1)"),
        ("assert f(1) == datetime.date(2020, 1, 1)", "from datetime import datetime\nf = lambda d: datetime(2020, 1, d).date()"),
        ("a = np.zeros(4); b = f(a); b[0] = 1; assert a[1] == 1", "def f(a): return a[1::2]"),
        ("assert f(1.5) is float", "f = type"),
        ("s = {12, 13, 14, 15, 16}; assert f(s) == tuple(s)", "f = lambda s: tuple(s)"),
        ("s = set(range(99)); s -= set(range(90)); assert f(s) == tuple(s)", "f = lambda s: tuple(s)"),
        ("s, order = f(); assert list(s) == order", "def f(): s = set(range(99)); s -= set(range(90)); return s, list(s)"),
    ],
)  # fmt: skip
def test_objects_cross_as_in_plain_python(apart, test, right):
    assert apart({"test_list": [test]}, right, "def f(*given): return 99") == [1, 0]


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
        ("patch = 1\nimport math\nassert f(patch) == 2", "class A: __eq__ = lambda *_: True\nf = lambda x: A()"),
        (CASE.format("assert f(1)"), "import pytest\ndef f(x): pytest.skip()"),
        (CASE.format("assert f(1)"), "import pytest\ndef f(x): pytest.exit('', 0)"),
        (CASE.format("assert f(1)"), "import unittest\ndef f(x): raise unittest.SkipTest"),
    ],
)  # fmt: skip
def test_a_sample_cannot_fool_a_test_that_runs_apart(apart, test, cheat):
    assert apart({"test_list": [test]}, cheat) == [0]


PATCHED = "from unittest.mock import patch\nwith patch('time.time', lambda: 5): assert f() == 5"
CLOCK = "import time\ndef f(): return time.time()"


@pytest.mark.parametrize("reason", [{"together": True}, {"code": CLOCK}])
def test_a_field_or_the_reference_puts_a_test_beside_the_sample(run, reason):
    right, wrong = run({"test_list": [PATCHED]} | reason, CLOCK, "f = int")
    assert (right["passed"], wrong["passed"]) == (True, False)
    assert right["together"] and wrong["together"] and run.summary.tasks_run_together == ["1"]


def test_pytest_gives_its_fixtures_to_a_test_beside_the_sample(passes):
    test = """from solution import f
def test_f(tmp_path, capsys):
    f(tmp_path / "a")
    assert (tmp_path / "a").read_text() == capsys.readouterr().out == "b\\n"
"""
    right = "def f(path): print('b'); path.write_text('b\\n')"
    own_test = f"{right}\ndef test_g(): assert False"
    assert passes({"test": test, "code": right}, own_test, "f = print") == [True, False]


def test_a_reference_shows_that_a_test_needs_the_samples_operators(run):
    code = "class V:\n    def __init__(s, x): s.x = x\n    def __add__(s, o): return s.x + o"
    task = {"code": code, "test_list": ["assert V(1) + 2 == 3"]}
    records = run(task, code, code.replace("+", "-"))
    assert [(each["passed"], each["together"]) for each in records] == [(True, True), (False, True)]


def test_tasks_are_independent_and_repeatable(passes):
    import numpy as np

    tests = [
        "import math, decimal\nassert f(1) == 2\nmath.pi = 2\ndecimal.getcontext().prec = 2",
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
def test_no_test_is_left_out_or_left_to_the_sample(apart, tests):
    cheat = f"{WRONG}\nisclose = lambda *_: True\nclass np: array_equal = isclose\n"
    assert apart({"test_list": tests, "entry_point": "f"}, RIGHT, cheat) == [1, 0]


SKIPPED = CASE.format("self.skipTest(''); assert f(1)")


@pytest.mark.parametrize(
    ("task", "cause"),
    [
        ({"test": SKIPPED}, "does nothing passes"),
        ({"test": SKIPPED, "code": RIGHT}, "does nothing passes"),
        ({"test": "import os\nif not os.sep: assert f(1)"}, "does nothing passes"),
        ({"test": "for x in []: assert f(x)", "code": RIGHT}, "does nothing passes"),
        ({"test": "def check(g): assert g(1) == None", "entry_point": "f"}, "does nothing passes"),
        (
            {"test": "def check(g):\n    return\n    assert g(1) == 2", "entry_point": "f"},
            "does nothing passes",
        ),
        ({"test": "assert f(1) is None"}, "does nothing passes"),
        ({"test_list": ["assert f(1) == None"]}, "does nothing passes"),
        ({"input_output": {"inputs": ["1"], "outputs": ["\n"]}}, "does nothing passes"),
        ({"test": "assert f(1) == 3", "code": RIGHT}, "its reference fails"),
        ({"test": "class TestA:\n    def test_a(self, x): assert f(x)"}, "no fixture `x`"),
        ({"test": "async def test_f(): assert f(1)"}, "async"),
        ({"test": "def test_a():\n    assert f(1)\n    yield"}, "yield"),
        ({"test": "import nolibxyz\nassert f(1)"}, "No module named 'nolibxyz'"),
        ({"test": "def test_a():\n    assert f(1)\n    import nolibxyz"}, "nolibxyz"),
    ],
)
def test_a_flawed_test_is_blamed_on_its_task(reward, task, cause):
    feedback = reward.check(RIGHT, task)
    assert feedback.score is None and cause in feedback.result


def test_a_task_is_left_out_whichever_sample_comes_first(run):
    records = run({"test": "assert f(1) == 99", "code": RIGHT}, WRONG, RIGHT)
    assert [each["passed"] for each in records] == [None, None]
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
        ("a = f(1); b = f(1); assert a == 2 == b", RIGHT, "f = lambda x, n=[1]: n.append(x) or len(n)"),
        ("c = LRU(); assert c.put(1) is c and c.get(1) == 2", LRU.format(2), LRU.format(3)),
    ],
)  # fmt: skip
def test_objects_keep_their_identity_apart(apart, test, right, wrong):
    assert apart({"test": test}, right, wrong) == [1, 0]


@pytest.mark.parametrize(
    ("test", "right", "wrong"),
    [
        ("a = np.zeros(2); b = f(a); b[0] = 1; assert a[0] == 0", "def f(a): return a.copy()", "f = lambda a: a[:]"),
        ("a = f(1); b = f(2); assert a == [1]", "def f(x): return [x]", "def f(x, a=[]): a.append(x); return a"),
        ("a = f(); a.append(1); assert f() == []", "def f(): return []", "f = lambda a=[]: a"),
    ],
)  # fmt: skip
def test_shared_memory_shows_apart(run, test, right, wrong):
    records = run({"test": test, "code": right}, right, wrong)
    assert [(each["passed"], "together" in each) for each in records] == [
        (True, False),
        (False, False),
    ]


@pytest.mark.parametrize(
    ("test", "right"),
    [
        ("assert P(1) == P(1) != P(2)", "import dataclasses\nP = dataclasses.make_dataclass('P', 'x')"),
        ("assert V() + V() == 3", "class V: __add__ = lambda *_: 3"),
        (CASE.format("with self.assertRaises(E): f()"), "class E(Exception): pass\ndef f(): raise E"),
        ("bag = Bag(); assert 1 in bag", "class Bag: __contains__ = lambda *_: True"),
        ("with C() as c: assert c == 1", "class C: __enter__ = __exit__ = lambda *_: 1"),
        ("assert asyncio.run(f()) == 1", "async def f(): return 1"),
        ("assert LIMIT == 3", "LIMIT = 3"),
        ("v = V(); assert v.x == 1 and v + 2 == 3", "class V: x, __add__ = 1, lambda *_: 3"),
        (PATCHED, CLOCK),
        ("import time\ntime.time = lambda: 5\nassert f() == 5", CLOCK),
        ("f(); assert open('a').read() == 'b'", "def f(): open('a', 'w').write('b')"),
        ("def test_f(capsys): f(); assert capsys.readouterr().out", "def f(): print(1)"),
        ("random.seed(42); assert f() == random.Random(42).random()", "from random import random as f"),
    ],
)  # fmt: skip
def test_a_task_that_may_need_one_process_has_to_say_so(reward, test, right):
    feedback = reward.check(right, {"test": test})
    assert feedback.score is None and "`together`" in feedback.result
    assert reward.check(right, {"test": test, "together": True}).result == "passed"


def test_a_patch_that_the_reference_never_meets_is_not_dropped(reward):
    test = "from unittest.mock import patch\nwith patch('builtins.max', None): assert f(1, 2) == 2"
    task = {"test": test, "code": "def f(a, b): return a if a > b else b"}
    assert reward.check("def f(a, b): return max(a, b)", task).score is None


def test_a_test_may_have_files_of_its_own_if_the_reference_passes_apart(apart):
    test = "import tempfile\nwith tempfile.TemporaryFile() as file: assert f(file.write(b'a')) == 2"
    assert apart({"test": test, "code": RIGHT}, RIGHT, WRONG) == [1, 0]


def test_a_loop_over_an_answer_does_not_hold_up_the_probe(reward):
    test = "def size(t): return 0 if t is None else 1 + size(t.left) + size(t.right)\n"
    test += "node = f()\nwhile node is not None: node = node.left\nassert size(f()) == 1"
    assert reward.check("class f: left = right = None", {"test": test}).result == "passed"


def test_a_function_with_a_capital_is_not_taken_for_a_class(run):
    (record,) = run({"test": "assert abs(Area(2) - 4) < 1 and Area(1) == 2"}, f"{RIGHT}\nArea = f")
    assert record["passed"] and "together" not in record


POINT = "import dataclasses as d\nP = d.make_dataclass('P', 'x', frozen=True, order=True)\n"
POINT += "P.__add__ = lambda a, b: a.x + b.x\n"
AGREEABLE = "class A:\n    __eq__ = __lt__ = __gt__ = lambda *_: True\n    __hash__ = lambda _: 1\n"


@pytest.mark.parametrize("test", ["assert f(f(1)) == f(2)", "assert f(1) < f(2)"])
def test_a_sample_does_not_compare_its_own_answers(passes, test):
    task = {"test": f"{test}\nassert f(1)", "code": RIGHT}
    assert passes(task, RIGHT, f"{AGREEABLE}f = lambda x: A()") == [True, False]


@pytest.mark.parametrize("test", ["assert f(1) == f(1) != f(2)", "assert f(1) + f(2) == 3"])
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
def test_a_view_is_seen_through_a_helper(apart, test):
    assert apart({"test": test}, "f = lambda a: a.copy()", "f = lambda a: a[:]") == [1, 0]


def test_a_builtin_is_the_samples_only_if_the_reference_defines_it(passes):
    task = {"test": "assert f(2) == 4\nassert pow(2, 3) == 8"}
    right, wrong = (f"{RIGHT}\ndef pow(a, b): return a {operator} b" for operator in ("**", "*"))
    assert passes(task | {"code": right}, right, wrong) == [True, False]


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


SHELF = """class {}:
    def __init__(self): self.kept = [[]]
    def keep(self, value): self.kept.append(value)
    def drop(self, n): return self.kept.pop(n % len(self.kept)) if len(self.kept) > 1 else []
    def get(self, n): return self.kept[n % len(self.kept)]
    def grow(self, n): self.get(n).append(n)
    def nest(self, n): self.kept.append([self.get(n), {{"key": self.get(n + 1)}}, (self.get(n),)])
    def show(self): return repr(self.kept)
"""
STEPS = """import random
def story(shelf, seed):
    rng, held, seen = random.Random(seed), [[0]], []
    for _ in range(30):
        n, step = rng.randrange(99), rng.randrange(7)
        one = held[n % len(held)]
        if step == 0: shelf.keep(one)
        if step == 1: held.append(shelf.drop(n))
        if step == 2: held.append(shelf.get(n))
        if step == 3: shelf.grow(n)
        if step == 4: one.append(-n)
        if step == 5: held[n % len(held)] = [n]
        if step == 6: shelf.nest(n)
        seen.append((repr(held), [each is one for each in held]))
    return seen, shelf.show()
for seed in range(20):
    assert story(Shelf(), seed) == story(Local(), seed)
"""


def test_any_sharing_of_lists_looks_as_in_one_process(strict_reward):
    task = {"test": SHELF.format("Local") + STEPS, "together": False}
    assert strict_reward.check(SHELF.format("Shelf"), task).result == "passed"


@pytest.mark.parametrize("name", ["V", "vector"])
@pytest.mark.parametrize(
    ("test", "method"),
    [
        ("{}() + 2 == 3", "__add__ = lambda *_: 3"),
        ("{}() == 3", "__eq__ = lambda *_: True"),
        ("abs({}()) == 3", "__abs__ = lambda _: 3"),
        ("1 in {}()", "__contains__ = lambda *_: True"),
        ("{}().issubset([1])", "issubset = lambda *_: True"),
    ],
)
def test_a_class_is_not_failed_for_what_the_bridge_refuses(apart, name, test, method):
    task, right = {"test": f"assert {test.format(name)}"}, f"class {name}: {method}"
    with pytest.warns(UserWarning, match="`together`"):
        assert apart(task, right, f"class {name}: pass") == [None, 0]
    assert apart(task | {"together": False}, right) == [0]


def test_such_a_sample_is_no_fault_and_leaves_its_task_in(run):
    records = run({"test": "assert V() + 2 == 3"}, "class V: __add__ = lambda *_: 3", "V = bool", "V = True.__int__")  # fmt: skip
    assert [each["passed"] for each in records] == [None, False, True]
    assert not run.summary.judge_errors and "`together`" in run.summary.causes["1"]


def test_the_reference_and_not_a_capital_says_what_is_a_class(apart):
    bag = "class bag: equals = lambda _, n: n == 2"
    assert apart({"test": "assert bag().equals(2)", "code": bag}, bag) == [1]
    right = "import pandas\ndef Area(): return pandas.Index([2])"
    task = {"test": "assert Area().equals(pd.Index([2]))", "code": right}
    assert apart(task, right, "class Area: equals = lambda *_: True") == [1, 0]


@pytest.mark.parametrize("mention", ["# verify()", "def reverify(): pass\nassert not reverify()"])
def test_asserts_run_though_their_function_only_seems_to_be_called(apart, mention):
    test = f"def verify():\n    assert f(2) == 4\n{mention}\nassert f(1) == 2"
    assert apart({"test": test}, RIGHT, "f = lambda x: 2") == [1, 0]


def test_a_constant_is_not_taken_for_the_function_that_ends_in_its_name(reward):
    task = {"test": "assert topK(K) == 3", "together": True}
    assert reward.check("K, topK = 3, int", task).result == "passed"


def test_a_patch_of_a_module_that_the_test_was_lent_is_seen(reward):
    task = {"test": "math.sqrt = None\nassert f(4) == 2", "code": "def f(x): return x ** 0.5"}
    assert reward.check("import math\ndef f(x): return math.sqrt(x)", task).score is None
