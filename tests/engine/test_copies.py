"""A notebook runs once. Each question is tested in a copy of it, at its place and at the end."""

import time

import pytest

from judge import Solution
from judge.engine import notebook_copies
from judge.engine.execution import Execution
from judge.guest.protocol import Step, is_a, unpack_request
from judge.report.text import render
from judge.sandbox.watch import Guest

PROBLEM = """\
{{title: T, difficulty: easy, statement: S, function: {}, parameters: {{x: int}},
 limits: {{seconds: 0.3, memory_mb: 60}}, examples: [{{input: {{x: 1}}, output: 2}}],
 hidden: [{{input: {{x: 424242}}, output: 848484}}, {{input: {{x: 0}}, output: 0}},
          {{input: {{x: 3}}, output: 6}}, {{input: {{x: 4}}, output: 8}}]}}
"""
TWO = "TWO = int('2')"  # It is no constant, so an answer that uses it needs the whole notebook.
F, G, H = (f"def {name}(x):\n    return TWO * x" for name in "fgh")


@pytest.fixture(params=["native", "by replay"])
def backend(request, monkeypatch):
    if request.param == "by replay":
        monkeypatch.setattr(Guest, "copy", lambda _: None)


@pytest.fixture
def forks(judge):
    with judge.sandbox.start((), 64, forks=True) as guest:
        copy = guest.copy()
        if not copy:
            pytest.skip("guests cannot fork here")
        copy.close()


@pytest.fixture
def mark(judge, bank, monkeypatch):
    monkeypatch.setattr(notebook_copies, "_LIGHT_SECONDS", 0)  # As if the notebook were slow.
    for name in "fgh":
        bank.write(f"problems/{name}.yaml", PROBLEM.format(name))
    questions = ", ".join(f"{{problem: {name}, points: 1}}" for name in "fgh")

    def run(*cells, limits="{}"):
        text = f"{{title: T, limits: {limits}, questions: [{questions}]}}"
        path = bank.write("assignments/hw.yaml", text)
        return [answer.report for answer in judge.run(path, bank.notebook(*cells)).questions]

    return run


@pytest.fixture
def steps(monkeypatch):
    """The number of each statement that any guest has run."""
    found, ask = [], Guest.ask

    def spy(guest, request, budget):
        if is_a(Step, request):
            found.append(unpack_request(request).number)
        return ask(guest, request, budget)

    monkeypatch.setattr(Guest, "ask", spy)
    return found


def scores(reports):
    return [report.score for report in reports]


def test_right_definitions_run_no_other_statement(mark, steps):
    assert scores(mark("TWO = 2", "print(1)", F, G, H, "print(2)")) == [1, 1, 1]
    assert set(steps) == {0, 2, 3, 4}


def test_wrong_answers_cost_one_run(mark, forks, steps):
    loops = "def h(x):\n    while x == 3: pass\n    return TWO * x"
    reports = mark(TWO, F + " + (x > 9)", G + " + 1", loops, "print(1)")
    assert scores(reports) == [0.8, 0, 0.8]
    assert steps.count(0) == steps.count(4) == 1


@pytest.mark.parametrize(
    "cells",
    [
        [TWO, F, G, H, "TWO = int('3')"],
        [F, G, H, TWO],
        [TWO, F, G, H, "import os; os._exit(0)"],
        [TWO, F, G, H, "%reset -f"],
        [TWO, F, "judge.check('f')", G, "%check g", H, "grader.check('h')", "f = g = h = abs"],
        ["open('n', 'w').write('2')", *(c.replace("TWO", "int(open('n').read())") for c in (F, G, H)), "open('n', 'w').write('3')"],
        ["import random; random.seed(5); TWO = random.Random(5).random(); seen = []", "def f(x):\n    seen.append(random.random())\n    return 2 * x * (seen[0] == TWO)", "g = h = f"],
    ],
)  # fmt: skip
def test_a_later_cell_spoils_no_answer(mark, backend, cells):
    reports = mark(*cells)
    assert scores(reports) == [1, 1, 1], "".join(map(render, reports))


@pytest.mark.parametrize(
    ("setting", "spoil", "is_intact"),
    [
        ("seen = list()", "seen.append(x)", "not seen"),
        ("open('a', 'w').write('1')", "open('a', 'w').write('2')", "open('a').read() == '1'"),
        ("import os; os.mkdir('d')", "os.path.isdir('d') and os.rmdir('d')", "os.path.isdir('d')"),
        ("import os; os.getcwd()", "os.makedirs('n/m', exist_ok=True)", "not os.path.exists('n')"),
        ("open('a', 'w').write('12'); a = open('a', 'rb', 0)", "a.read()", "a.tell() == 0"),
    ],
)
def test_no_test_affects_another_question_or_a_later_cell(mark, backend, setting, spoil, is_intact):
    spoils = f"def f(x):\n    {spoil}\n    return TWO * x"
    looks = f"def g(x): return TWO * x * ({is_intact})"
    later = f"WAS = {is_intact}\ndef h(x): return TWO * x * WAS"
    assert scores(mark(TWO, setting, spoils + "\n" + looks, later)) == [1, 1, 1]


def test_no_answer_passes_on_what_another_left(mark, backend):
    leaves = "def f(x):\n    memo[x] = 2 * x\n    return memo[x]"
    assert scores(mark("memo = {}", leaves, "def g(x): return memo[x]", "h = f")) == [1, 0, 1]


CHANNELS = {
    "memory": ("box = list()", "box.append(x)", "box"),
    "a file": ("open('box', 'w')", "open('box', 'a').write(str(x))", "open('box').read()"),
    "a pipe": (
        "import os; out, into = os.pipe(); os.set_blocking(out, False)",
        "os.write(into, b'%d' % x)",
        "(os.write(into, b'.'), os.read(out, 999))",
    ),
    "a mapping": (
        "import mmap, tempfile; file = tempfile.TemporaryFile(); file.truncate(99); box = mmap.mmap(file.fileno(), 99)",
        "box.write(b'%d' % x)",
        "box[:]",
    ),
}


def smuggled(mark, channel):
    setting, put, take = CHANNELS[channel]
    sends = f"def f(x):\n    {put}\n    return TWO * x"
    shows = f"def g(x):\n    print({take})\n    return {take}"
    reports = mark(TWO, setting, sends, shows, f"raise ValueError({take})", "h = g")
    assert scores(reports) == [1, 0, 0] and reports[1].cases[0].printed
    return "424242" in repr(reports)


@pytest.mark.parametrize("channel", CHANNELS)
def test_nothing_of_a_hidden_case_reaches_what_is_shown(mark, backend, channel):
    assert not smuggled(mark, channel)


@pytest.mark.parametrize("channel", ["a pipe", "a mapping"])
def test_it_would_if_the_copies_did_not_wait(mark, forks, monkeypatch, channel):
    begin = notebook_copies.Try.begin
    monkeypatch.setattr(
        notebook_copies.Try, "begin", lambda self, **_: begin(self, may_finish=True)
    )
    assert smuggled(mark, channel)


@pytest.mark.confined
def test_a_guest_that_can_be_copied_cannot_fork_by_itself(mark):
    tries = """import ctypes, os
def forks():
    pid = ctypes.CDLL(None).fork()
    if pid == 0:
        os._exit(0)
    return pid > 0
EARLIER = forks()"""
    answer = "def f(x): return 2 * x * (not EARLIER and not forks())"
    assert scores(mark(tries, answer, "g = h = f", "forks()")) == [1, 1, 1]


def test_no_copy_outlives_the_run(mark, forks, monkeypatch):
    import psutil

    made, copy = [], Guest.copy

    def spy(guest):
        made.append(psutil.Process((twin := copy(guest))._process._pid))
        return twin

    monkeypatch.setattr(Guest, "copy", spy)
    mark(TWO, F, G + " + 1", H, "print()")
    deadline = time.monotonic() + 30
    while any(each.is_running() for each in made) and time.monotonic() < deadline:
        time.sleep(0.01)
    assert made and not any(each.is_running() for each in made)


def test_an_answer_may_use_the_notebooks_threads(mark):
    pool = "from concurrent.futures import ThreadPoolExecutor\npool = ThreadPoolExecutor(1)\npool.submit(int).result()"
    uses = "def f(x): return pool.submit(lambda: 2 * x).result()"
    assert scores(mark(pool, uses, "TWO = 2", G, H)) == [1, 1, 1]


def test_a_crash_in_a_copy_is_named(mark, backend):
    crashes = "def f(x):\n    import ctypes\n    return TWO * x if x else ctypes.string_at(TWO)"
    exits = "def g(x):\n    import os\n    os._exit(TWO)"
    first, second, third = mark(TWO, crashes, exits, H)
    assert (first.score, third.score) == (0.8, 1) and "(status 2)" in second.message


def test_an_endless_loop_costs_four_limits(mark, forks, monkeypatch):
    allowed, run = [], Execution.run

    def spy(execution, *given):
        outcome = run(execution, *given)
        if outcome.verdict == "time_limit":
            allowed.append(execution.limits.seconds)
        return outcome

    monkeypatch.setattr(Execution, "run", spy)
    reports = mark("TWO = 2\nprint()", "def f(x):\n    while True: pass", G, H, "print()")
    assert scores(reports) == [0, 1, 1] and not reports[0].held
    assert sum(allowed) == pytest.approx(4 * 0.3)


def test_a_case_has_its_own_memory_beyond_the_notebooks(mark, backend):
    greedy = "def g(x): return TWO * x + len(b'x' * (80 << 20)) * 0"
    reports = mark(TWO, "data = bytes('x', 'ascii') * (100 << 20)", F, greedy, H)
    assert [report.verdict for report in reports] == ["accepted", "memory_limit", "accepted"]


@pytest.mark.parametrize(
    ("work", "verdict"),
    [
        ("end = time.process_time() + 0.6\n    while time.process_time() < end: pass", "time_limit"),
        ("b'x' * (80 << 20)", "memory_limit"),
    ],
    ids=["time", "memory"],
)  # fmt: skip
def test_each_question_keeps_its_own_limits(mark, bank, work, verdict):
    roomy = PROBLEM.format("f").replace("0.3, memory_mb: 60", "5, memory_mb: 200")
    bank.write("problems/f.yaml", roomy)
    heavy = f"def f(x):\n    if x != 4: return TWO * x\n    {work}\n    return TWO * x"
    reports = mark("import time", TWO, heavy, G, "h = f")
    assert [report.verdict for report in reports] == ["accepted", "accepted", verdict]


def test_waiting_copies_are_ended_to_save_memory_and_come_back(mark, forks, monkeypatch, steps):
    monkeypatch.setattr(notebook_copies, "_SPARE_BYTES", -(1 << 40))
    monkeypatch.setattr(notebook_copies, "_LEAST_SECONDS_BETWEEN_MEASURES", 0)
    monkeypatch.setattr(notebook_copies, "_MEASURING_SHARE", 1e9)
    assert scores(mark(TWO, F, G, H, "TWO = int('3')")) == [1, 1, 1]
    assert steps.count(0) == 2


def test_a_file_in_an_assignment_is_graded_as_its_notebook_is(judge, bank, mark):
    cells = TWO, F, "1 / 0", G + " + (x > 9)", "TWO = 3"
    as_notebook = mark(*cells)
    as_file = judge.run(bank.folder / "assignments/hw.yaml", Solution("\n".join(cells)))
    assert [each.report.score for each in as_file.questions] == scores(as_notebook) == [1, 0.8, 0]


def test_a_question_that_was_not_attempted_is_said_to_be_unanswered(mark):
    first, second, third = mark(TWO, "def f(x):\n    ...", G + " + 1", "import absent")
    assert (first.unanswered, bool(second.unanswered), third.unanswered) == (True, False, True)
    assert "Unanswered: 0 of 5" in render(third) and not third.held


SLOW = "import time\nwhile True: time.sleep(0.01)"
BRIEF = "{cell_seconds: 0.3, notebook_seconds: 1, memory_mb: 100}"


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        (f"{SLOW}\n{TWO}", "needs cell 1, which the judge stopped"),
        ("TWO = sum(range(10**11))", "needs cell 1, which the judge stopped"),
        ("TWO = len([b'x' * (64 << 20) for _ in 'ab'])", "needs cell 1, which the judge stopped"),
        ("import absent\nONE = absent.one()\nTWO = ONE + 1", "imports `absent`"),
        ("TWO = int(open('two.txt').read())", "reads a file"),
        ("try:\n    TWO = int(open('two.txt').read())\nexcept OSError:\n    TWO = 0", "reads a file"),
        ("try:\n    from absent import TWO\nexcept ImportError:\n    TWO = 0", "not installed"),
        ("import os\nTWO = 2 if os.path.exists('two.txt') else 0", "reads a file"),
        ("from pathlib import Path\nTWO = 2 * Path('two.txt').is_file()", "reads a file"),
        ("import os\nTWO = 2 // os.path.isdir('data')", "reads a file"),
        ("TWO = int(input())", "waits for someone to type"),
        pytest.param("import subprocess\nTWO = subprocess.call('true')", "does not allow", marks=pytest.mark.confined),
        ("import time\nbox = [0]\nwhile not time.sleep(0.01): box.sort()", "which the judge stopped"),
        ("TWO = 1 // 0", None),
    ],
)  # fmt: skip
def test_an_answer_that_needs_what_the_judge_stopped_is_held_back(mark, cell, reason):
    needs = "def f(x): return box[0] * x" if "box" in cell else F
    first, wrong, right = mark(
        cell, needs, "def g(x): return x", "h = lambda x: 2 * x", limits=BRIEF
    )
    assert first.score < 1 and "needs cell 1" in first.message
    assert reason in first.held if reason else not first.held
    assert not wrong.held and right.verdict == "accepted" and not right.held


def test_a_folder_that_is_then_made_or_a_look_for_colab_holds_nothing_back(mark):
    makes = "import os\nif not os.path.exists('out'):\n    TWO = os.mkdir('out') or 0"
    asks = "try:\n    import google.colab\nexcept ImportError:\n    TWO += 1"
    first, *_ = mark(makes, asks, F)
    assert first.verdict == "wrong_answer" and not (first.held or first.failed_cells)


def test_an_interrupted_cell_keeps_what_it_has_done(mark, forks):
    trains = "while True: TWO = int(2)"
    reports = mark(trains, F, G, H, limits=BRIEF)
    assert scores(reports) == [1, 1, 1]
    assert "limit of 0.3 s for a cell" in reports[0].failed_cells[0].message


def test_a_notebook_has_a_limit_in_all(mark, steps):
    first, second, third = mark(
        TWO, F, *[SLOW] * 20, "ONE = int('1')", G + " * ONE", "h = abs", limits=BRIEF
    )
    assert first.verdict == "accepted" and second.held
    assert "for the whole notebook" in first.failed_cells[-1].message
    assert len(first.failed_cells) < 8 and not third.held


def test_a_file_that_only_the_definitions_lack_holds_nothing_back(mark):
    first, *_ = mark("open('n', 'w').write('3')", "def f(x): return int(open('n').read()) * x")
    assert first.verdict == "wrong_answer" and not first.held


@pytest.mark.parametrize(
    ("before", "stopped", "after"),
    [
        ("open('w.txt', 'w').write('0')", "open('w.txt', 'w').write('2')", "TWO = int(open('w.txt').read())"),
        ("P = 'w.txt'\nopen(P, 'w').write('0')", "open(P, 'w').write('2')", "TWO = int(open(P).read())"),
        ("model = dict(w=[0])\nw = model['w']", "w[0] = 2", "TWO = model['w'][0]"),
        ("model = dict(w=[0])\nw = model['w']", "model['w'][0] = 2", "TWO = w[0]"),
        ("model = dict()", "model.update(w=2)", "TWO = model['w'] + int()"),
    ],
)  # fmt: skip
def test_what_a_stopped_cell_would_have_changed_holds_the_mark_back(mark, before, stopped, after):
    cells = before, f"while True: pass\n{stopped}", after, F, "def g(x): return x"
    first, wrong, _ = mark(*cells, limits="{cell_seconds: 0.1}")
    assert "which the judge stopped" in first.held and not wrong.held
