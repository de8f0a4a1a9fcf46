"""The choice of a backend, and what only one has. `.ci/platforms` runs the other tests on each."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from judge import Judge, Solution
from judge.sandbox import Sandbox
from judge.sandbox.backends import spawned

WITHOUT = Path(__file__).with_name("without.py")
FILES = {
    "refuses to read your files",
    "refuses to write outside its folder",
    "refuses to delete your files",
}


@pytest.fixture
def viewed():
    with Judge() as judge:
        if judge.sandbox.backend not in ("namespaces", "chroot"):
            pytest.skip("needs a private view of the files")
        yield judge


@pytest.mark.skipif("JUDGE_EXPECTED_BACKEND" not in os.environ, reason="no backend is expected")
def test_the_expected_backend_is_chosen():
    assert Sandbox().backend == os.environ["JUDGE_EXPECTED_BACKEND"]


@pytest.mark.confined
def test_seccomp_alone_closes_all_but_the_files_and_is_partial():
    judge = [sys.executable, WITHOUT, "landlock,unshare,chroot", sys.executable, "-m", "judge"]
    found = json.loads(subprocess.run([*judge, "doctor", "--json"], capture_output=True).stdout)
    assert (found["backend"], found["confinement"]) == ("seccomp", "partial")
    assert {check["name"] for check in found["checks"] if not check["ok"]} == FILES
    assert "user namespaces" in found["advice"] and "--allow-unconfined" in found["advice"]


def test_abi_0_switches_every_backend_off(monkeypatch):
    monkeypatch.setenv("JUDGE_LANDLOCK_ABI", "0")
    assert (Sandbox().backend, Sandbox().confinement) == ("none", "partial")


def test_the_judge_sees_no_mount(viewed, bank):
    before = Path("/proc/self/mountinfo").read_text()
    assert viewed.run(bank.problem(), Solution("def f(x): return 2 * x")).verdict == "accepted"
    assert Path("/proc/self/mountinfo").read_text() == before


def test_a_keeper_that_is_killed_costs_no_verdict(viewed, bank):
    others = set(psutil.Process().children())
    solution = Solution("def f(x):\n    import wave\n    return 2 * x")
    for _ in range(2):
        assert viewed.run(bank.problem(), solution).verdict == "accepted"
        started = set(psutil.Process().children()) - others
        (keeper,) = (each for each in started if "keeper.keep" in " ".join(each.cmdline()))
        keeper.kill()


def test_guests_at_the_same_time_see_only_their_own_files(viewed, bank):
    source = "import os\ndef f(x): return 2 * x + (os.listdir() != ['solution.py'])"
    problem = bank.problem()
    with viewed.sandbox.start((), 64) as other:
        other.place({"theirs": b""})
        assert viewed.run(problem, Solution(source)).verdict == "accepted"


def test_a_clock_that_psutil_reads_too_low_is_corrected(bank, monkeypatch):
    real = psutil.Process.cpu_times

    def under_rosetta(process):
        times = real(process)
        return SimpleNamespace(user=times.user * 3 / 125, system=times.system * 3 / 125)

    monkeypatch.setattr(psutil.Process, "cpu_times", under_rosetta)
    monkeypatch.setattr(spawned, "_clock_correction", spawned._clock_correction.__wrapped__)
    monkeypatch.setenv("JUDGE_LANDLOCK_ABI", "0")
    body = "limits: {seconds: 0.3}\nparameters: {x: float}\nexamples: [{input: {x: %s}, output: 0}]"
    source = "import time\ndef f(x):\n    x += time.process_time()\n    while time.process_time() < x: pass\n    return 0"
    with Judge() as judge:
        verdicts = [judge.run(bank.problem(body % x), Solution(source)).verdict for x in (0.1, 1)]
    assert verdicts == ["accepted", "time_limit"]
