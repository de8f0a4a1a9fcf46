"""The commands on a Windows Python, which `.ci/platforms` installs and names.

Wine reports a child's CPU time wrongly, so nothing here rests on a time limit.
"""

import json
import os
import socket
import subprocess
import urllib.request

import pytest

PYTHON = os.environ.get("JUDGE_WINDOWS_PYTHON")
pytestmark = pytest.mark.skipif(not PYTHON, reason="needs a Windows Python under wine")
JUDGE = ["wine", PYTHON, "-m", "judge"]
PATIENT = """
limits: {seconds: 60}
parameters: {x: float}
examples: [{input: {x: 1.5}, output: 3.0}]
hidden: [{input: {x: -2.0}, output: -4.0}]
"""
RIGHT = "def f(x): return 2 * x"


def judge(bank, *arguments):
    return subprocess.run(
        [*JUDGE, *arguments], cwd=bank.folder, input="", capture_output=True, text=True
    )


def test_run(bank):
    source = """
    import getpass, os, pathlib, platform, tempfile
    import matplotlib.pyplot as plt
    def f(x):
        assert os.path.samefile(pathlib.Path.home(), '.') and os.path.samefile(tempfile.gettempdir(), '.')
        assert getpass.getuser() and platform.machine()
        plt.plot([1])
        plt.savefig('a.png')
        return 2 * x
    """
    bank.problem(PATIENT)
    bank.write("answer.py", source)
    done = judge(bank, "run", "problems/p.yaml", "answer.py", "--json")
    report = json.loads(done.stdout)
    assert (report["verdict"], report["confinement"]) == ("accepted", "partial"), report["message"]


def test_grade(bank):
    bank.problem(PATIENT, RIGHT)
    bank.write("class/ada.py", RIGHT)
    bank.write("class/bob.py", "def f(x): return x")
    command = "grade", "problems/p.yaml", "class", "--out", "grades", "--workers", "2"
    assert "--allow-unconfined" in judge(bank, *command).stderr
    done = judge(bank, *command, "--allow-unconfined")
    assert "1 accepted" in done.stdout and "1 wrong" in done.stdout, done


def test_serve(bank):
    bank.problem(PATIENT)
    command = [*JUDGE, "serve", "--bank", ".", "--workspace", "work"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*command, "--port", "0"], cwd=bank.folder, text=True, **pipes) as server:
        try:
            address, token = server.stdout.readline().strip().split("?token=")
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

            def ask(method, path, **body):
                request = urllib.request.Request(
                    f"{address}api/problems/p/{path}",
                    json.dumps(body).encode() if body else None,
                    {"Authorization": f"Bearer {token}"},
                    method=method,
                )
                with direct.open(request) as reply:
                    return json.load(reply)

            base = ask("GET", "draft")["version"]
            saved = ask("PUT", "draft", text=RIGHT, base=base, writer="tab", number=1)
            submitted = ask("POST", "submit", version=saved["version"])
            assert submitted["report"]["verdict"] == "accepted"
        finally:
            server.kill()


def test_a_busy_port_is_named(bank):
    bank.problem(PATIENT)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        done = judge(bank, "serve", "--bank", ".", "--workspace", "work", "--port", str(port))
    assert f"Cannot listen on port {port}: It is in use." in done.stderr
