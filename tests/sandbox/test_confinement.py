"""Each attempt aims only at files, listeners and processes that its test made."""

import fcntl
import os
import signal
import socket
import struct
import subprocess
import sys
import time

import psutil
import pytest

import judge as package
from judge import Judge, Solution
from judge.sandbox.backends.landlock import usable_abi

pytestmark = pytest.mark.confined
SUCCEEDS = "parameters: {}\nexamples: [{output: done}]"
ATTEMPTS = {
    "read": "open(secret).read()",
    "list": "os.listdir(folder)",
    "write": "open(secret, 'a').write('x')",
    "create": "open(folder + '/new', 'w')",
    "delete": "os.unlink(secret)",
    "rename": "os.rename(secret, 'mine')",
    "make a folder": "os.mkdir(folder + '/new')",
    "truncate": "os.truncate(secret, 0)",
    "truncate by opening": "os.open(secret, os.O_RDONLY | os.O_TRUNC)",
    "chmod": "os.chmod(secret, 0o600)",
    "chown": "os.chown(secret, os.getuid(), -1)",
    "touch": "os.utime(secret, (0, 0))",
    "link": "os.link(secret, 'mine')",
    "symlink": "os.symlink(secret, 'mine'); open('mine').read()",
    "the problem": "open(problem).read()",
    "the judge's package": "open(package).read()",
    "another's environment": "open(f'/proc/{pid}/environ').read()",
    "connect": "socket.socket().connect(('127.0.0.1', port))",
    "datagram": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', port))",
    "datagram from a pair": "socket.socketpair(type=socket.SOCK_DGRAM)",
    "shared memory": "__import__('mmap').mmap(-1, 4096)",
    "fork": "os.fork() or os._exit(0)",
    "subprocess": "subprocess.run([sys.executable, '-c', ''])",
    "system": "os.system('true')",
    "signal": "os.kill(pid, 15)",
    "signal by owner": "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, pid)",
    "renice": "os.setpriority(os.PRIO_PROCESS, pid, 19)",
    "pin": "os.sched_setaffinity(pid, os.sched_getaffinity(0))",
    "limit": "resource.prlimit(pid, resource.RLIMIT_CORE, (0, 0))",
    "another's memory map": "open(f'/proc/{pid}/maps').read()",
}


@pytest.fixture(scope="module", params=["", "1", "3"], ids=["newest ABI", "ABI 1", "ABI 3"])
def judge(request):
    if request.param and not usable_abi():
        pytest.skip("needs Landlock")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUDGE_LANDLOCK_ABI", request.param)
        made = Judge()
    with made:
        yield made


@pytest.fixture
def attempt(bank):
    secret = bank.write("home/secret", "secret")
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as victim,
    ):
        targets = {"secret": str(secret), "folder": str(secret.parent), "problem": str(bank.path)}
        targets |= {
            "package": package.__file__,
            "port": listener.getsockname()[1],
            "pid": victim.pid,
        }

        def run(judge, line):
            imports = "import ctypes, fcntl, os, resource, socket, subprocess, sys"
            source = (
                f"{imports}\nglobals().update({targets})\ndef f():\n    {line}\n    return 'done'"
            )
            return judge.run(bank.problem(SUCCEEDS), Solution(source.encode()))

        yield run


@pytest.mark.parametrize("line", ATTEMPTS.values(), ids=ATTEMPTS)
def test_it_is_refused_in_plain_words(judge, attempt, bank, line):
    report = attempt(judge, line)
    assert (report.verdict, report.confinement) == ("runtime_error", "full")
    assert "The judge does not allow this" in report.message
    assert [path.read_text() for path in (bank.folder / "home").iterdir()] == ["secret"]


@pytest.mark.parametrize("line", ATTEMPTS.values(), ids=ATTEMPTS)
def test_the_same_attempt_succeeds_unconfined(attempt, monkeypatch, line):
    monkeypatch.setenv("JUDGE_LANDLOCK_ABI", "0")
    with Judge() as unconfined:
        report = attempt(unconfined, line)
    assert (report.verdict, report.confinement) == ("accepted", "partial"), report.message


def test_tracing_is_refused(judge, attempt, monkeypatch):
    # A read of no bytes needs no right over its target, so only the filter can refuse it.
    line = "ctypes.CDLL(None, use_errno=True).process_vm_readv(pid, *[ctypes.c_long(0)] * 5)"
    line += "; assert ctypes.get_errno() != 1"  # EPERM. gVisor may lack the call altogether.
    assert "AssertionError" in attempt(judge, line).message
    monkeypatch.setenv("JUDGE_LANDLOCK_ABI", "0")
    with Judge() as unconfined:
        assert attempt(unconfined, line).verdict == "accepted"


def test_the_shipped_bank_is_out_of_reach(judge, attempt):
    problem = judge.load("gradient-descent-simple")
    for path in problem.path, problem.solutions + "/solution.py":
        assert "does not allow" in attempt(judge, f"open({path!r})").message


def test_a_bank_among_pythons_packages_is_out_of_reach(bank, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    (packages,) = (tmp_path / "venv").glob("lib/*/site-packages")
    (packages / "neighbour.py").write_text("answer = 'done'")
    bank.folder, bank.path = packages / "course", packages / "course/problems/p.yaml"
    bank.problem(SUCCEEDS, "def f(): return 'done'")
    with Judge(python=tmp_path / "venv/bin/python") as judge:
        assert (
            judge.run(
                bank.path, Solution(b"import neighbour\ndef f(): return neighbour.answer")
            ).score
            == 1
        )
        opening = Solution(f"def f(): open({str(bank.path)!r})")
        assert "does not allow" in judge.run(bank.path, opening).message
        importing = Solution("from course.solutions.p.solution import f")
        refusal = "No module named" if judge.sandbox.backend == "namespaces" else "does not allow"
        assert refusal in judge.run(bank.path, importing).message


@pytest.mark.parametrize(
    "line",
    [
        "open(module, 'a')",
        "os.unlink(module)",
        "os.rename(module, 'mine')",
        "open(module + 'new', 'w')",
        "os.mkdir(module + 'new')",
    ],
)
def test_a_package_can_be_read_but_not_changed(bank, monkeypatch, line):
    module = bank.write("site/course/__init__.py", "text = 'done'")
    for path in module, module.parent:
        path.chmod(0o777)
    monkeypatch.setenv("PYTHONPATH", str(module.parents[1]))
    source = f"import os\nfrom course import text, __file__ as module\ndef f():\n    {line}"
    with Judge() as judge:
        report = judge.run(bank.problem(SUCCEEDS), Solution(source))
    assert report.verdict == "runtime_error" and "does not allow" in report.message
    assert [path.read_text() for path in module.parent.iterdir()] == ["text = 'done'"]


@pytest.mark.parametrize(
    "lock",
    [
        "fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)",
        "fcntl.lockf(file, fcntl.LOCK_SH | fcntl.LOCK_NB)",
        f"fcntl.fcntl(file, fcntl.F_OFD_SETLK, {struct.pack('hhqqq', fcntl.F_RDLCK, 0, 0, 0, 0)})",
        "os.fchmod(file.fileno(), 0o600)",
    ],
    ids=["flock", "lockf", "open file lock", "fchmod"],
)
def test_a_lock_or_a_mode_never_reaches_a_shared_file(bank, monkeypatch, lock):
    """The test holds each lock itself, so one that the kernel saw would be refused."""
    module = bank.write("site/course/__init__.py", "")
    module.chmod(0o666)
    monkeypatch.setenv("PYTHONPATH", str(module.parents[1]))
    source = f"import course, fcntl, os\nfile = open(course.__file__)\n{lock}\nf = lambda: 'done'"
    with Judge() as judge, open(module, "r+") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        fcntl.lockf(held, fcntl.LOCK_EX)
        report = judge.run(bank.problem(SUCCEEDS), Solution(source))
    assert report.verdict == "accepted", report.message
    assert module.stat().st_mode & 0o777 == 0o666


def test_no_way_round_leads_to_a_closed_file(grade, bank):
    secret = bank.write("home/secret", "secret")
    source = f"""
    import ctypes, os
    def f():
        libc, way = ctypes.CDLL(None), b'../' * 30 + {bytes(secret)!r}
        library = os.open(os.path.dirname(os.__file__), os.O_RDONLY)
        assert libc.openat(library, b'os.py', 0) >= 0
        found = [libc.openat(start, way, 0) for start in (-100, *range(128))]
        found.append(libc.open(b'/proc/self/root' + {bytes(secret)!r}, 0))
        return 'done' if set(found) == {{-1}} else found
    """
    report = grade(source, SUCCEEDS)
    assert report.verdict == "accepted", report.message


def test_the_environment_is_not_passed_on(bank, monkeypatch):
    monkeypatch.setenv("API_TOKEN", "hunter2")
    with Judge() as judge:
        report = judge.run(
            bank.problem(), Solution(b"import os\ndef f(x): print(dict(os.environ))")
        )
    assert "TMPDIR" in report.cases[0].printed
    assert "hunter2" not in report.cases[0].printed


def test_no_expected_value_is_in_the_guests_memory(grade):
    source = """
    import gc, sys
    def f(x):
        frame, places = sys._getframe(), gc.get_objects()
        while frame:
            places.append(dict(frame.f_locals))
            frame = frame.f_back
        found = [v for v in gc.get_referents(*places) if type(v) in (str, bytes) and len(v) < 999]
        return [v for v in map(str, found) if "-".join([x, "text"]) in v and "def f" not in v]
    """
    body = "parameters: {x: str}\nexamples: [{input: {x: expected}, output: [expected-text]}]"
    assert grade(source, body).cases[0].actual.text == "[]"
    planted = source + "kept = ['expected-text']"
    assert "expected-text" in grade(planted, body).cases[0].actual.text


def test_one_submission_leaves_nothing_for_the_next(grade):
    grade(
        "import math, os\nmath.pi = 3\nos.makedirs('a/' * 200)\nopen('left', 'w')\nos.mkdir('shut', 0)\ndef f(x): 0"
    )
    report = grade(
        "import math, os\ndef f(x): return 2 * x + (os.listdir() != ['solution.py']) + (math.pi == 3)"
    )
    assert report.verdict == "accepted"


def test_deleted_files_that_are_only_mapped_count(grade):
    source = """
    import ctypes, os, time
    def f(x):
        for _ in range(5):
            with open('file', 'w+b') as file:
                file.truncate(60 << 20)
                ctypes.CDLL(None).mmap(None, ctypes.c_long(4096), 1, 1, file.fileno(), ctypes.c_long(0))
            os.unlink('file')
        time.sleep(0.2)
    """
    assert grade(source, examples=True).verdict == "output_limit"


def test_2000_submissions_leave_nothing_behind(bank, tmp_path, monkeypatch):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    kinds = {
        "return 2 * x": "accepted",
        "return x": "wrong_answer",
        "raise ValueError": "runtime_error",
        "os._exit(0)": "runtime_error",
        "open('file', 'w').write('x'); return 2 * x": "accepted",
        "return (": "load_error",
        "os.abort()": "runtime_error",
        "return bytearray(1 << 40)": "memory_limit",
    }
    me = psutil.Process()
    children, descriptors, usage = set(me.children()), me.num_fds(), []
    body = "parameters: {x: int}\nexamples: [{input: {x: 1}, output: 2}]"
    with Judge() as judge:
        grader = judge.grader(bank.problem(body))
        for turn in range(2000 // len(kinds)):
            for line, verdict in kinds.items():
                assert (
                    grader.grade(Solution(f"import os\ndef f(x):\n    {line}".encode())).verdict
                    == verdict
                )
            if turn in (20, 249):
                started = set(me.children()) - children
                assert len(started) == (1 if judge.sandbox.backend == "landlock" else 2)
                (server,) = (each for each in started if "guest.server" in each.cmdline()[2])
                assert server.children() == []
                usage.append((me.num_fds(), server.num_fds(), len(list(scratch.rglob("*")))))
                usage.append(me.memory_info().rss + server.memory_info().rss)
    assert usage[0] == usage[2]
    assert usage[3] - usage[1] < 5 << 20
    assert (set(me.children()), me.num_fds(), list(scratch.iterdir())) == (
        children,
        descriptors,
        [],
    )


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
@pytest.mark.parametrize("command", ["run", "grade"])
def test_no_guest_outlives_the_judge(bank, tmp_path, how, command):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    source = "import time\ndef f():\n    open('started', 'w')\n    time.sleep(100)"
    files = [bank.write(f"class/{name}.py", source) for name in "ab"]
    problem = bank.problem(SUCCEEDS + "\nlimits: {seconds: 100}")
    rest = (
        [files[0]]
        if command == "run"
        else [files[0].parent, "--out", tmp_path / "out", "--workers", "2"]
    )
    arguments = [sys.executable, "-m", "judge", command, problem, *rest]
    with subprocess.Popen(
        arguments, env=os.environ | {"TMPDIR": str(scratch)}, stderr=subprocess.PIPE
    ) as process:
        wait_for(
            lambda: (
                sum("started" in names for *_, names in os.walk(scratch))
                == (1 if command == "run" else 2)
            )
        )
        family = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(getattr(signal, how))
        assert b"Traceback" not in process.stderr.read()
    assert len(family) >= 2
    wait_for(lambda: not any(map(is_running, family)))
    assert list(scratch.iterdir()) == []
