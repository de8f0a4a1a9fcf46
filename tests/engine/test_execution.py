"""Preloading, batching, reuse and restarts may change how long a verdict takes, and nothing else."""

import os
import random
import signal
import sys
import threading

import psutil
import pytest

from judge import Judge, Solution
from judge.engine import evaluator
from judge.engine.drivers import benchmark as testers
from judge.engine.evaluator import Evaluator
from judge.engine.execution import Execution
from judge.evals.benchmarks.formats import task_of
from judge.evals.scoring.planning import Plan
from judge.evals.scoring.scorer import Scorer
from judge.sandbox import Sandbox, watch
from judge.sandbox.backends.fork_server import ForkServer

CASES = "parameters: {x: int}\nlimits: {seconds: 0.3, memory_mb: 64}\nexamples:\n" + "".join(
    f"  - {{input: {{x: {x}}}, output: {x}}}\n" + ("hidden:\n" if x == 3 else "")
    for x in range(1, 9)
)
COUNTS = (
    "calls = []\ndef f(x):\n    calls.append(x)\n    if x == 6:\n        {}\n    return len(calls)"
)


def spy(monkeypatch, owner, name):
    """Return a list that gains the arguments and the result of each call."""
    calls, real = [], getattr(owner, name)

    def recorded(*given, **options):
        calls.append((given, result := real(*given, **options)))
        return result

    monkeypatch.setattr(owner, name, recorded)
    return calls


def seen(evaluated):
    return [
        (t.judgement.verdict, t.outcome.value, t.outcome.text, t.outcome.printed)
        for t in evaluated.trials
    ]


@pytest.mark.parametrize(
    "line",
    [
        "pass",
        "print(x)",
        "raise KeyError(x)",
        "import os; os._exit(0)",
        "sum(range(10**10))",
        "b'x' * (100 << 20)",
        "return calls + [calls.append(calls)]",
        "import traceback; return len(traceback.extract_stack())",
    ],
)
def test_batching_changes_no_result(judge, bank, monkeypatch, line):
    problem, solution = judge.load(bank.problem(CASES)), Solution(COUNTS.format(line))
    batches = spy(monkeypatch, Execution, "_run_batch")
    alone = Evaluator(judge.sandbox, problem, batched=False).evaluate(solution)
    assert not batches
    assert seen(Evaluator(judge.sandbox, problem).evaluate(solution)) == seen(alone)
    assert len(batches) >= 2


def test_a_recursion_limit_means_the_same_whatever_ran_before(judge, bank):
    source = "import sys\ndef down(n): return n and 1 + down(n - 1)\ndef f(x):\n    sys.setrecursionlimit(x + 14)\n    return down(x)"
    grader = judge.grader(bank.problem(CASES))
    assert [grader.grade(Solution(source)).passed for _ in range(3)] == [8, 8, 8]


@pytest.mark.parametrize(
    "spelling", ["import numpy.random as r", "r = __import__('nu' + 'mpy').random"]
)
def test_a_library_that_was_not_foreseen_changes_no_result(judge, bank, monkeypatch, spelling):
    numpy = pytest.importorskip("numpy")
    problem = judge.load(bank.problem(CASES.replace("0.3", "0.02").replace("64", "16") + "seed: 3"))
    solution = Solution(COUNTS.format(f"{spelling}; return len(calls), r.rand()"))
    starts = spy(monkeypatch, Sandbox, "start")
    foreseen = Evaluator(judge.sandbox, problem).evaluate(solution)
    assert foreseen.trials[5].outcome.value == (6, numpy.random.RandomState(3).rand())
    assert (len(starts) == 1) == spelling.startswith("import")
    monkeypatch.setattr(evaluator, "libraries_in", lambda _: frozenset())
    assert seen(Evaluator(judge.sandbox, problem).evaluate(solution)) == seen(foreseen)
    assert "numpy.random" in starts[-1][0][1]


@pytest.mark.parametrize("comment", ["", "# numpy"])
def test_a_seed_reaches_numpy_through_pandas(grade, comment):
    pandas = pytest.importorskip("pandas")
    drawn = pandas.Series(range(99)).sample(3, random_state=0).tolist()
    source = f"def f():\n    from pandas import Series  {comment}\n    return list(Series(range(99)).sample(3))"
    assert grade(source, f"seed: 0\nexamples: [{{output: {drawn}}}]").verdict == "accepted"


def test_a_comment_loads_nothing(grade):
    source = "import sys  # import numpy\n'import scipy'\ndef f(x): return 2 * x + ('numpy' in sys.modules)"
    assert grade(source).verdict == "accepted"


def kill_at(monkeypatch, turns, whom=lambda pid: pid):
    """Kill a guest of this test's, or its server, just before these requests."""
    real, asked = watch.Guest.ask, []

    def ask(guest, request, budget):
        asked.append(request)
        if len(asked) in turns:
            os.kill(whom(guest._process._pid), signal.SIGKILL)
        return real(guest, request, budget)

    monkeypatch.setattr(watch.Guest, "ask", ask)
    return asked


@pytest.mark.confined
@pytest.mark.parametrize(
    "whom", [lambda pid: pid, lambda pid: psutil.Process(pid).ppid()], ids=["guest", "server"]
)
@pytest.mark.parametrize("turn", [1, 2, 3])
def test_a_guest_that_is_killed_from_outside_is_tried_again(bank, monkeypatch, whom, turn):
    slow = COUNTS.format("__import__('time').sleep(0.1)")
    with Judge() as judge:
        starts = spy(monkeypatch, Sandbox, "start")
        kill_at(monkeypatch, {turn}, whom)
        assert judge.run(bank.problem(CASES), Solution(slow)).verdict == "accepted"
    assert len(starts) == 2


@pytest.mark.confined
def test_a_guest_that_is_always_killed_is_the_judges_fault(grade, monkeypatch):
    kill_at(monkeypatch, range(99))
    report = grade("def f(x): return 2 * x")
    assert (report.verdict, report.score) == ("judge_error", None)
    assert "killed from outside" in report.message


@pytest.mark.confined
def test_other_threads_go_on_while_a_library_loads(bank, monkeypatch):
    loading, may_finish, real = threading.Event(), threading.Event(), ForkServer.fork

    def fork(server, *given):
        if threading.current_thread() is first:
            loading.set()
            assert may_finish.wait(60)
        return real(server, *given)

    monkeypatch.setattr(ForkServer, "fork", fork)
    problem, right = bank.problem(), "def f(x): return 2 * x"
    with Judge() as judge:
        first = threading.Thread(
            target=judge.run, args=(problem, Solution("import numpy\n" + right))
        )
        first.start()
        assert loading.wait(60)
        assert judge.run(problem, Solution(right)).verdict == "accepted"
        assert first.is_alive()
        may_finish.set()
        first.join()


@pytest.mark.parametrize(
    ("test", "is_reused"),
    [
        ("import math, random\nassert f(random.random()) == {} and math.pi > 3", True),
        ("import math\nassert math.pi > 3\nmath.pi = f(3)", False),
        ("import math\nassert math.pi > 3\nsetattr(math, 'pi', f(3))", False),
        (
            "import decimal as d\nassert d.getcontext().prec > 9\nd.setcontext(d.Context(f(3)))",
            False,
        ),
    ],
)
def test_a_tests_process_is_reused_only_if_it_is_unchanged(
    judge, bank, monkeypatch, test, is_reused
):
    task = {
        "task_id": 1,
        "code": "def f(x): return x",
        "test_list": [test.format(random.Random(0).random())],
    }
    read = task_of(task, judge.banks)
    made = spy(monkeypatch, testers, "Execution")
    scorer = Scorer(judge.sandbox)
    assert all(scorer.score(read, Plan(), task["code"]).passed for _ in range(3))
    assert len(made) == (1 if is_reused else 3)


def test_recursion_goes_as_deep_as_the_manual_says(grade):
    source = "import functools\n{}\ndef down(n): return n and down(n - 1)\ndef f(x): return 2 * x + down({})"
    assert grade(source.format("", 19_900)).verdict == "accepted"
    through_c = {(3, 11): 9000, (3, 12): 450}.get(sys.version_info[:2], 3000)
    assert grade(source.format("@functools.lru_cache", through_c)).verdict == "accepted"
