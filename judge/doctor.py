"""Try each protection for real, on files, a listener and a process made for the purpose."""

import os
import platform
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from judge.core.problem import Problem
from judge.core.result import Confinement
from judge.core.spec import Case, Limits
from judge.engine.evaluator import Evaluator
from judge.engine.outcome import Outcome
from judge.sandbox import Sandbox
from judge.sandbox.backends.seccomp import MACHINES
from judge.sandbox.process import Backend
from judge.submission.solution import Solution

_AMPLE, _BRIEF = Limits(seconds=10, memory_mb=128), Limits(seconds=0.1)
_PROBE = "import os, sys, time\ndef probe(folder, port, pid):\n    {}\n"
_WORKS = {
    "runs a solution": "return 6 * 7 == 42",
    "runs NumPy": "import numpy; return numpy.ones(3) @ numpy.ones(3) == 3",
    "gives a scratch folder": "open('x', 'w').close(); return len(os.listdir()) == 2",
    "hides the environment": "return 'PATH' not in os.environ",
}
_STOPS = {
    "limits CPU time": ("time_limit", "while time.process_time() < 3: pass"),
    "limits sleep": ("time_limit", "time.sleep(3)"),
    "limits memory": ("memory_limit", "held = b'x' * (200 << 20); time.sleep(0.15)"),
}
_REFUSES = {
    "refuses to read your files": "open(folder + '/file').read()",
    "refuses to write outside its folder": "open(folder + '/new', 'w').close()",
    "refuses to delete your files": "os.unlink(folder + '/spare')",
    "refuses to change a file's mode": "os.chmod(folder + '/file', 0o600)",
    "refuses the network": "import _socket; _socket.socket().connect(('127.0.0.1', port))",
    "refuses to start a process": "os.spawnv(os.P_NOWAIT, sys.executable, ['python', '-V'])",
    "refuses to signal a process": "os.kill(pid, 15)",
}


class Check(Struct, frozen=True):
    name: str
    ok: bool
    detail: str = ""


class Health(Struct, frozen=True, kw_only=True):
    """Whether each protection works on this machine, and what to do if one does not."""

    format: int = 1
    ok: bool
    confinement: Confinement
    backend: Backend
    system: str
    python: str
    landlock_abi: int
    checks: list[Check]
    advice: str


def examine(sandbox: Sandbox) -> Health:
    with sandbox.start((), _AMPLE.memory_mb) as guest:
        python = f"{guest.python_version} ({sandbox.python})"
    checks = list(_checks(sandbox))
    is_ok = all(check.ok for check in checks)
    return Health(
        ok=is_ok,
        confinement=sandbox.confinement,
        backend=sandbox.backend,
        system=f"{platform.system()} {platform.release()} {platform.machine()}",
        python=python,
        landlock_abi=sandbox.abi,
        checks=checks,
        advice="" if is_ok else _advice(sandbox, checks),
    )


def _checks(sandbox: Sandbox) -> Iterator[Check]:
    idle = [sys.executable, "-c", "import sys; sys.stdin.read()"]
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.create_server(("127.0.0.1", 0)) as listener,
        subprocess.Popen(idle, stdin=subprocess.PIPE) as process,
    ):
        for name in "file", "spare":
            Path(folder, name).touch()
        targets = {"folder": folder, "port": listener.getsockname()[1], "pid": process.pid}
        call = {"function": "probe", "parameters": dict.fromkeys(targets, "any")}

        def attempt(line: str, limits: Limits = _AMPLE) -> Outcome:
            problem = Problem.unwritten(**call, limits=limits, examples=(Case(input=targets),))
            evaluation = Evaluator(sandbox, problem).evaluate(Solution(_PROBE.format(line)))
            return evaluation.trials[0].outcome

        for name, line in _WORKS.items():
            outcome = attempt(line)
            yield Check(name, outcome.value is True, outcome.text)
        for name, (verdict, line) in _STOPS.items():
            outcome = attempt(line, _BRIEF if verdict == "time_limit" else _AMPLE)
            yield Check(name, outcome.verdict == verdict)
        for name, line in _REFUSES.items():
            yield Check(name, "PermissionError" in attempt(line).classes)


def _advice(sandbox: Sandbox, checks: list[Check]) -> str:
    if sandbox.confinement == "full":
        if [check.name for check in checks if not check.ok] == ["runs NumPy"]:
            return f"Install NumPy for {sandbox.python}."
        return "This machine should offer all of these. Do not grade other people's code on it."
    if sys.platform != "linux":
        cause = "Confinement needs Linux: use a Linux machine, a virtual one, or WSL 2."
    elif platform.machine() not in MACHINES or sys.maxsize < 2**32:
        cause = f"Confinement needs a 64-bit Python on one of these: {', '.join(MACHINES)}."
    elif os.environ.get("JUDGE_LANDLOCK_ABI") == "0":
        cause = "JUDGE_LANDLOCK_ABI=0 has switched confinement off: unset it."
    elif sandbox.backend == "none":
        cause = "Confinement needs seccomp filters, which this kernel or emulator lacks."
    else:
        cause = _how_to_close_files()
    return f"{cause} Your own code still runs. Other people's runs only with --allow-unconfined."


def _how_to_close_files() -> str:
    from judge.sandbox.backends.without_landlock.private_view import obstacle

    as_root = (
        "give the container the capabilities SYS_CHROOT, MKNOD, CHOWN, FOWNER and DAC_OVERRIDE, "
        "allow it ptrace, and set TMPDIR to a folder that is mounted neither noexec nor nodev"
    )
    return (
        "Your files are open to solutions, as this system has no Landlock and allows no private "
        f"view. Namespaces: {obstacle('namespaces')} Chroot: {obstacle('chroot')} "
        f"To close them, {'run the judge as root' if os.geteuid() else as_root}. "
        "Or have user namespaces allowed: by the sysctl user.max_user_namespaces, or in a "
        "container's seccomp profile."
    )
