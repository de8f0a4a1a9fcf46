"""The server, spoken to over HTTP, and the command that starts it."""

import contextlib
import json
import socket
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

RIGHT = "def third(x):\n    return x / 3\n"
THIRD = "/api/problems/third"
ROUTES = [
    ("GET", "/api/problems"),
    ("GET", THIRD),
    ("GET", f"{THIRD}/draft"),
    ("PUT", f"{THIRD}/draft"),
    ("POST", f"{THIRD}/run"),
    ("POST", f"{THIRD}/submit"),
    ("GET", f"{THIRD}/submissions"),
    ("GET", f"{THIRD}/submissions/1"),
    ("GET", "/api/search?q=third"),
    ("GET", f"{THIRD}/earlier"),
    ("POST", f"{THIRD}/earlier"),
    ("DELETE", "/api/runs/name"),
    ("GET", "/api/runs/name"),
    ("GET", "/api/history"),
    ("GET", "/api/next"),
    ("GET", f"{THIRD}/submissions/1/remarks"),
    ("POST", f"{THIRD}/again"),
]
GUARDED = [*ROUTES, ("GET", f"{THIRD}/solutions"), ("GET", f"{THIRD}/earlier/name")]


@pytest.mark.parametrize(("method", "path"), [("GET", "/"), ("GET", "/static/api.js"), *ROUTES])
def test_a_foreign_host_or_origin_is_refused(server, method, path):
    for host in (f"foreign.test:{server.port}", "127.0.0.1:1", "localhost"):
        assert server.request(method, path, Host=host)[0] == 403
    for origin in ("http://foreign.test", "http://127.0.0.1:1", "null"):
        assert server.request(method, path, Origin=origin)[0] == 403


@pytest.mark.parametrize(("method", "path"), GUARDED)
def test_data_needs_the_token(server, method, path):
    for given in (None, "Bearer wrong", "Bearer é"):
        assert server.request(method, path, Authorization=given)[0] == 401


def test_it_listens_on_loopback_with_a_strict_policy(server):
    connections = psutil.Process(server.process.pid).net_connections()
    assert [c.laddr.ip for c in connections if c.status == "LISTEN"] == ["127.0.0.1"]
    status, text = server.request("GET", "/", Authorization=None, Host=f"localhost:{server.port}")
    assert status == 200
    assert server.token not in text
    policy = server.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_bad_requests_are_named(server):
    draft = f"{THIRD}/draft"
    assert server.request("PUT", draft, **{"Content-Length": str(9 << 20)})[0] == 413
    assert server.request("PUT", draft, **{"Transfer-Encoding": "chunked"})[0] == 411
    for body in (b"", b'{"text": "\xff", "base": ""}', b"[]", {"text": 1, "base": ""}):
        status, reply = server.request("PUT", draft, body)
        assert (status, "cannot be read" in reply["error"]) == (400, True)
    assert server.request("PUT", draft, {"text": "#" * (5 << 20), "base": ""})[0] == 400
    assert server.request("GET", f"{THIRD}/submissions/{10**30}")[0] == 400
    assert server.request("POST", f"{THIRD}/run", {"version": ""})[0] == 409
    assert not server.draft().exists()


def test_problems_are_found_by_id_only(server):
    by_path = str(server.bank / "problems" / "third.yaml").replace("/", "%2F")
    for name in ("third.yaml", "..", "%2E%2E", "%00", by_path):
        assert server.request("GET", f"/api/problems/{name}")[0] == 404
        edit = {"text": "", "base": ""}
        assert server.request("PUT", f"/api/problems/{name}/draft", edit)[0] == 404
    assert server.request("GET", "/static/../app.py")[0] == 404


def test_nothing_hidden_reaches_the_browser(server):
    nosy = "def third(x):\n    print(x)\n    assert x == 1, x\n    return x / 3\n"
    replies = [
        server.grade("submit", nosy),
        server.grade("submit", "def third(x):\n    return .33 * x\n"),
        server.grade("run", RIGHT, input={"x": "null"}),
        server.grade("run", "class Counter: add = abs", "counter", input={"steps": "[-1]"}),
        server.request("GET", "/api/problems/counter"),
        *(server.request(method, path) for method, path in ROUTES if method == "GET"),
    ]
    assert [status for status, _ in replies] == [200, 200, 400] + [200] * 13
    for secret in ("SECRET", "987654", "329218", str(server.bank)):
        assert secret not in json.dumps(replies)


def test_the_solutions_are_given_only_once_solved(server):
    server.grade("run", RIGHT)
    server.grade("submit", "def third(x): return 0")
    status, reply = server.request("GET", f"{THIRD}/solutions")
    assert (status, "SECRET" in str(reply)) == (403, False)
    server.grade("submit", RIGHT)
    assert [each["name"] for each in server.request("GET", f"{THIRD}/solutions")[1]] == [
        "solution.py"
    ]
    assert server.request("GET", "/api/problems/counter/solutions")[0] == 403


def test_earlier_code_is_found_by_name_only(server):
    server.draft().write_text(RIGHT)
    for name in ("..%2F..%2F..%2Fthird%2Fsolution", "%00", "*"):
        assert server.request("GET", f"{THIRD}/earlier/{name}")[0] in (400, 404)


def test_a_stop_may_overtake_its_run(server):
    server.request("DELETE", "/api/runs/early")
    assert server.grade("submit", RIGHT, name="early")[0] == 503
    assert server.request("GET", f"{THIRD}/submissions")[1] == []


def test_scripts_checkers_and_exceptions(server):
    reference = (server.bank / "solutions/counter/solution.py").read_text()
    for body in ({}, {"input": {"steps": "[5, 6]"}}, {"input": {"steps": "[-1]"}}):
        reply = server.grade("run" if body else "submit", reference, "counter", **body)[1]
        assert reply["report"]["verdict"] == "accepted"
    assert server.request("GET", "/api/problems")[1]["progress"] == {"counter": "solved"}


def test_helper_modules_are_graded_too(server):
    server.draft().with_name("parts.py").write_text("PARTS = 3\n")
    code = "from parts import PARTS\ndef third(x):\n    return x / PARTS\n"
    assert server.grade("submit", code)[1]["report"]["verdict"] == "accepted"


def test_a_changed_bank_is_read_again_and_its_faults_stay_in_the_terminal(own_server):
    path = own_server.bank / "problems/third.yaml"
    assert own_server.request("GET", THIRD)[1]["title"] == "Take a third"
    path.write_text(path.read_text().replace("Take a third", "Thirds"))
    assert own_server.request("GET", THIRD)[1]["title"] == "Thirds"
    path.write_text(path.read_text().replace("329218.1667", "987654/3"))
    path.with_name("broken.yaml").write_text("title: [")
    listing = own_server.request("GET", "/api/problems")[1]
    assert (listing["broken"], listing["problems"][0]["title"]) == (
        ["broken.yaml", "third.yaml"],
        "A counter",
    )
    replies = [
        own_server.request("GET", THIRD),
        own_server.grade("run", "def echo(text): ...", "markup", input={"text": "a"}),
    ]
    assert [status for status, _ in replies] == [400, 400]
    assert "987654" not in str(replies)
    assert str(own_server.bank) not in str(replies)
    assert "987654/3" in own_server.stop()


def test_an_endless_loop_stalls_neither_another_run_nor_ctrl_c(own_server):
    process = psutil.Process(own_server.process.pid)

    def is_looping():
        with contextlib.suppress(psutil.Error):
            return any(child.cpu_times().user > 0.3 for child in process.children(recursive=True))

    with ThreadPoolExecutor() as pool:
        code = "def echo(text):\n    while True: pass\n"
        endless = pool.submit(own_server.grade, "submit", code, "markup")
        while not (is_looping() or endless.done()):
            time.sleep(0.05)
        assert own_server.grade("run", RIGHT)[1]["report"]["verdict"] == "accepted"
        assert not endless.done()
        children = process.children(recursive=True)
        assert len(own_server.stop().splitlines()) == 1  # Only its greeting.
        assert (own_server.process.returncode, endless.result()[0]) == (0, 503)
    alive = psutil.wait_procs(children, timeout=3)[1]
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in alive)


def test_a_report_is_shown_even_if_the_history_is_damaged(server):
    (server.workspace / ".judge").mkdir()
    (server.workspace / ".judge/history.sqlite3").write_text("not a database" * 20)
    reply = server.grade("submit", RIGHT)[1]
    assert reply["report"]["verdict"] == "accepted"
    assert "was not kept" in reply["warning"]


def refusal(folder, *options, prelude="pass"):
    program = f"import sys; {prelude}; from judge.cli import run; run()"
    command = [sys.executable, "-c", program, "serve", "--port", "0", *options]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Traceback" not in done.stderr
    return done.stderr


def test_a_newer_history_is_refused_and_left_alone(tmp_path):
    path = tmp_path / ".judge/history.sqlite3"
    path.parent.mkdir()
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    assert "newer judge (schema 99" in refusal(tmp_path)
    assert path.read_bytes() == before


def test_without_the_extra_it_says_what_to_install(tmp_path):
    assert "judge-harness[web]" in refusal(tmp_path, prelude="sys.modules['nicegui'] = None")


def test_wrong_options_are_named(server, tmp_path):
    assert f"port {server.port}" in refusal(tmp_path, "--port", str(server.port))
    assert "no-python" in refusal(tmp_path, "--python", "./no-python")
    assert "replace the references" in refusal(server.bank, "--workspace", "solutions")


def test_a_taken_default_port_gives_way(monkeypatch):
    from judge.web import server

    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(server, "DEFAULT_PORT", taken.getsockname()[1])
        with server.listen("127.0.0.1", None, server.DEFAULT_PORT) as listener:
            assert listener.getsockname() != taken.getsockname()
