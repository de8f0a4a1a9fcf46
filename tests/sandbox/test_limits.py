"""Solutions that misbehave. Each is bounded, so that a failure of the judge harms nothing."""

import contextlib
import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import pytest

from judge import Judge, Solution
from judge.sandbox import watch

QUICK = """
parameters: {x: int}
limits: {seconds: 0.2, memory_mb: 200}
examples: [{input: {x: 1}, output: 1}]
hidden: [{input: {x: 2}, output: 2}, {input: {x: 3}, output: 3}, {input: {x: 4}, output: 4}]
"""
PATIENT = QUICK.replace("0.2", "20")
SPIN = "while time.process_time() < 20: pass"
unix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and resource limits")


@pytest.fixture(scope="module", params=["native", "portable"])
def judge(request):
    with pytest.MonkeyPatch.context() as patch:
        if request.param == "portable":
            patch.setenv("JUDGE_LANDLOCK_ABI", "0")
        made = Judge()
    with made:
        yield made


@contextlib.contextmanager
def crowded(count):
    """Share one core with so many busy processes."""
    if sys.platform != "linux":
        pytest.skip("needs to pin processes to a core")
    if count and "VmHWM" not in Path("/proc/self/status").read_text():
        pytest.skip("gVisor pins nothing, and counts waiting for a core as CPU time")
    everywhere = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(everywhere)})
    hogs = [subprocess.Popen([sys.executable, "-c", f"import time\n{SPIN}"]) for _ in range(count)]
    try:
        yield
    finally:
        os.sched_setaffinity(0, everywhere)
        for hog in hogs:
            hog.kill()
            hog.wait()


def choose_as(judge, monkeypatch):
    monkeypatch.setenv("JUDGE_LANDLOCK_ABI", "0" if judge.sandbox.backend == "none" else "")


def first_does(line):
    return f"import os, sys, time\ndef f(x):\n    if x == 1:\n        {line}\n    return x\n"


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        (SPIN, "time_limit"),
        ("sum(range(2 * 10**9))", "time_limit"),
        ("time.sleep(20)", "time_limit"),
        (
            "import signal; [signal.signal(s, lambda *_: 0) for s in (2, 15)]; sum(range(10**8))",
            "time_limit",
        ),
        (
            "import threading as t; w = t.Thread(target=sum, args=[range(10**9)]); w.start(); w.join()",
            "time_limit",
        ),
        ("sys.exit(0)", "runtime_error"),
        ("os._exit(0)", "runtime_error"),
        ("import ctypes; ctypes.string_at(0)", "runtime_error"),
    ],
)
def test_a_stopped_case_leaves_the_others_to_run(grade, line, verdict):
    report = grade(first_does(line), QUICK)
    assert [case.verdict for case in report.cases] == [verdict, "accepted", "accepted", "accepted"]


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ("held = [b'x' * (64 << 20) for _ in range(64)]; time.sleep(0.2)", "memory_limit"),
        ("held = b'x' * (300 << 20); time.sleep(0.2)", "memory_limit"),
        pytest.param(
            "[os.write(1, bytes(1 << 20)) for _ in range(1024)]", "output_limit", marks=unix
        ),
        pytest.param("[print('x' * 2**20) for _ in range(1024)]", "output_limit", marks=unix),
        (
            "[open(f'{n}', 'wb').truncate(60 << 20) for n in range(9)]; time.sleep(0.2)",
            "output_limit",
        ),
        ("[open(f'{n}', 'w').close() for n in range(3000)]; time.sleep(0.2)", "output_limit"),
        (
            "import threading as t; [t.Thread(target=time.sleep, args=[1]).start() for _ in range(300)]; time.sleep(0.2)",
            "memory_limit",
        ),
        ("x = []; x.append(x)", "wrong_answer"),
        ("for _ in range(100_000): x = [x]", "wrong_answer"),
        ("x = ['x' * 2**20] * 1024", "output_limit"),
        ("x = [[0.5] * 2**12] * 2**15", "output_limit"),
    ],
)
def test_too_much(grade, line, verdict):
    report = grade(first_does(line), PATIENT.replace("200", "280" if "x = " in line else "200"))
    assert (report.verdict, report.passed) == (verdict, 3)
    assert len(repr(report)) < 30_000


@unix
def test_a_timeout_names_its_line(grade):
    assert [frame.line for frame in grade(first_does(SPIN), QUICK).cases[0].traceback] == [4]


@unix
@pytest.mark.parametrize("hogs", [0, 6])
def test_a_loop_that_fills_memory_names_its_line(judge, bank, monkeypatch, hogs):
    source = first_does("out = []\n        while x < 2: out.append(x)")
    choose_as(judge, monkeypatch)
    with crowded(hogs), Judge() as pinned:
        report = pinned.run(bank.problem(PATIENT.replace("200", "20")), Solution(source))
    assert report.verdict == "memory_limit" and "loop that never ends" in report.message
    assert [frame.line for frame in report.cases[0].traceback] == [5]


@pytest.mark.skipif(sys.platform == "darwin", reason="it does not tell a process's peak")
def test_a_brief_peak_counts(grade):
    report = grade(first_does("len(b'x' * (24 << 20))"), PATIENT.replace("200", "16"))
    assert [case.verdict for case in report.cases] == ["memory_limit"] + ["accepted"] * 3


def test_two_timeouts_in_a_row_skip_the_rest(grade):
    report = grade(f"import time\ndef f(x):\n    {SPIN}", QUICK)
    assert [case.verdict for case in report.cases] == ["time_limit"] * 3 + ["skipped"]
    assert (report.score, report.total) == (0, 4)


@pytest.mark.parametrize(
    "line", [SPIN, "os._exit(0)", "x = 0", "raise KeyError", "x += len(sys.argv); sys.argv += [0]"]
)
def test_sending_light_cases_together_changes_no_report(judge, bank, line):
    problem, solution = (
        bank.problem(QUICK),
        Solution(first_does(line).replace("x == 1", "x == 3").encode()),
    )
    grader = judge.grader(problem)
    assert grader.grade(Solution(first_does("pass").encode())).verdict == "accepted"
    assert grader.grade(solution) == judge.run(problem, solution)


@pytest.mark.parametrize("junk", [b"accepted\n", b"\xff" * 64, b"\x01\0\0\0T", b"\x02\0\0\0"])
def test_junk_on_every_descriptor_never_passes(grade, junk):
    source = f"""
    import os
    def f(x):
        for descriptor in range(64):
            try: os.write(descriptor, {junk!r})
            except OSError: pass
    """
    assert grade(source, QUICK).passed == 0


def test_time_spent_waiting_for_a_core_does_not_count(judge, bank, monkeypatch):
    choose_as(judge, monkeypatch)
    with crowded(6), Judge() as pinned:
        work = first_does("import threading as t; w = t.Thread(target=work); w.start(); w.join()")
        work += "def work():\n    while time.thread_time() < 0.12: pass"
        assert pinned.run(bank.problem(QUICK), Solution(work.encode())).verdict == "accepted"


def test_past_the_ceiling_the_fault_is_the_judges(grade, monkeypatch):
    monkeypatch.setattr(watch, "_MIN_CEILING", 0.01)
    monkeypatch.setattr(watch, "_CEILING_FACTOR", 0)
    report = grade(first_does(SPIN), PATIENT)
    assert (report.verdict, report.score) == ("judge_error", None)


def test_a_full_disk_is_the_judges_fault(grade, monkeypatch):
    source = first_does("raise OSError(28, 'No space left on device')")
    assert grade(source, QUICK).verdict == "runtime_error"  # A solution's word is not enough.
    if not os.path.exists("/dev/full"):
        pytest.skip("needs a full device")
    real, full = tempfile.TemporaryFile, partial(open, "/dev/full", "wb")
    monkeypatch.setattr(tempfile, "TemporaryFile", lambda **at: full() if at else real())
    report = grade(source, QUICK)
    assert (report.verdict, report.score) == ("judge_error", None)
    assert "No space left" in report.message


def test_what_the_judge_preloads_is_not_the_solutions_memory(grade):
    source = first_does("time.sleep(0.1)  # no sklearn, no scipy.stats")
    assert grade(source, PATIENT.replace("200", "32")).verdict == "accepted"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not limit addresses")
def test_untouched_memory_counts_too(grade):
    assert grade(first_does("bytes(4 << 30)"), PATIENT).verdict == "memory_limit"


@unix
def test_a_loop_in_python_says_where_it_is_without_being_waited_for(grade, monkeypatch):
    replies, interrupt = [], watch.Guest.interrupt
    monkeypatch.setattr(watch.Guest, "interrupt", lambda guest: replies.append(interrupt(guest)))
    grade(f"import time\ndef f(x):\n    {SPIN}", QUICK, examples=True)
    assert [b"solution.py" in (reply or b"") for reply in replies] == [True]
