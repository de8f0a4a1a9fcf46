"""Who may reach what, what a guest can carry out, and the limits."""

import asyncio
import json
import os
import re
import shutil
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from msgspec.structs import replace

pytest.importorskip("starlette", reason="The `web` extra is not installed.")

from judge import InputError, Judge
from judge.host import app, server
from judge.host.event import Settings
from judge.host.judging.worker import unjudged
from judge.host.refusals import RefusedError
from judge.host.routes import drafts
from judge.host.routes.disclosure import disclosed
from judge.host.routes.rate_limit import RateLimit
from judge.host.store import Store

RIGHT, HALF = "def double(x): return 2 * x", "def double(x): return abs(x * 2)"
PRIVATE = "# Ann's own idea"
TABLE = app.endpoints("", None)
# The status for a stranger, another participant, the owner and the organiser.
OPEN, MEMBERS = (200, 200, 200, 200), (401, 200, 200, 200)
OWNER, OWN, ORGANISER = (401, 404, 200, 200), (401, 200, 200, 403), (401, 403, 403, 200)
ROUTES = {
    "GET /api/about": (OPEN, None),
    "POST /api/join": ((403,) * 4, {"code": "WRONG", "name": "Eve"}),
    "GET /api/event": (MEMBERS, None),
    "GET /api/scoreboard": (MEMBERS, None),
    "GET /api/starters": (MEMBERS, None),
    "GET /api/problems/{id}": (MEMBERS, None),
    "POST /api/runs": (MEMBERS, {"problem": "double", "code": HALF}),
    "POST /api/submissions": (OWN, {"problem": "echo", "code": ""}),
    "GET /api/submissions": (OWN, None),
    "GET /api/submissions/{id}": (OWNER, None),
    "GET /api/submissions/{id}/file": (OWNER, None),
    "GET /api/problems/{id}/draft": (OWN, None),
    "PUT /api/problems/{id}/draft": (OWN, {"text": "later", "base": ""}),
    "GET /api/problems/{id}/earlier": (OWN, None),
    "POST /api/problems/{id}/earlier": (OWN, {"text": "old"}),
    "GET /api/problems/{id}/earlier/{name}": ((401, 400, 200, 403), None),
    "POST /api/problems/{id}/step": ((401, 404, 404, 403), {"text": ""}),
    "GET /api/organiser": (ORGANISER, None),
    "PUT /api/organiser/settings": (ORGANISER, {}),
    "POST /api/organiser/announcements": (ORGANISER, {"text": "Hello"}),
    "DELETE /api/organiser/announcements/{id}": (ORGANISER, None),
    "POST /api/organiser/code": (ORGANISER, {}),
    "POST /api/organiser/link": (ORGANISER, {}),
    "GET /api/organiser/people": (ORGANISER, None),
    "POST /api/organiser/people": (ORGANISER, {"roster": "Enrolled"}),
    "PUT /api/organiser/people/{id}": (ORGANISER, {"extension": 0}),
    "POST /api/organiser/people/{id}/link": (ORGANISER, {}),
    "GET /api/organiser/stuck": (ORGANISER, None),
    "GET /api/organiser/submissions": (ORGANISER, None),
    "POST /api/organiser/rejudge": (ORGANISER, {"problem": "echo"}),
    "GET /api/organiser/changes": (ORGANISER, None),
    "GET /api/organiser/grades.zip": (ORGANISER, None),
    "GET /api/organiser/grades.csv": (ORGANISER, None),
}


def test_every_route_as_a_stranger_another_participant_the_owner_and_the_organiser(new_host):
    served = app.application(None, None, TABLE)._app.routes
    assert {f"{each.method} {each.path}" for each in TABLE} == set(ROUTES)
    assert {route.path for route in served} - {each.path for each in TABLE} == {
        *app.PAGES,
        *("/host", "/static", "/codemirror", "/fonts/maths.ttf"),
    }
    host = new_host().start()
    ann, bob, spare = host.join(), host.join(), host.join()
    submission = ann.submit("double", HALF + PRIVATE)["id"]
    ann("problems/double/earlier", {"text": PRIVATE})
    (kept,) = ann("problems/double/earlier")
    version = ann("problems/double/draft", {"text": PRIVATE + "!", "base": ""}, "PUT")["version"]
    first_code, tokens = host.code, [each.token for each in (ann, bob, spare, host.organiser)]
    for endpoint in TABLE:
        statuses, body = ROUTES[route := f"{endpoint.method} {endpoint.path}"]
        number = {"problems": "double", "submissions": submission}.get(endpoint.path.split("/")[2])
        path = endpoint.path.format(id=number or spare.id, name=kept["name"])
        body = body | {"base": version} if body and "base" in body else body
        for who, status in zip((host.stranger, bob, ann, host.organiser), statuses, strict=True):
            answer = who.request(endpoint.method, path, body)
            assert answer.status == status, (route, who.name, answer.content)
            secrets = ["424242", "848484", "the reference", "drop the sign", str(host.folder)]
            secrets += [first_code, *tokens, *[PRIVATE] * (who is not ann)]
            if who is not host.organiser:
                assert not [each for each in secrets if each.encode() in answer.content], route
            elif route == "POST /api/organiser/link":
                assert who.request("GET", "event").status == 401
                who.token = answer.json["token"]
        if endpoint.role != "anyone":
            assert host.holder("x" * 32).request(endpoint.method, path, body).status == 401
    assert host.stranger.request("POST", "join", {"code": first_code, "name": "Eve"}).status == 403

    for path in ("/", "/organiser", "/problems/double"):
        answer = host.stranger.request("GET", path)
        assert "script-src 'self'" in answer.headers["Content-Security-Policy"]
        assert (answer.status, b"{nonce}" in answer.content) == (200, False)
    for folder in ("/host", "/static", "/codemirror"):
        for way in ("/../store.py", "/%2e%2e/app.py", f"/{host.data}/event.sqlite"):
            assert host.stranger.request("GET", folder + way).status == 404

    host.stop()
    stored = b"".join(path.read_bytes() for path in host.data.rglob("*") if path.is_file())
    assert not [t for t in tokens if t.encode() in stored or t in host.log]
    assert stat.S_IMODE(host.data.stat().st_mode) == 0o700
    assert sorted(os.listdir(host.data)) == ["drafts", "event.sqlite", "grades"]
    assert len(host.log.splitlines()) == 1


def test_hints_and_counterexamples_show_only_while_they_are_allowed(host):
    ann = host.join()
    found = ann.submit("double", HALF)
    assert (found["report"]["hint"], found["report"]["counterexample"]) == (None, None)
    assert host.organiser(f"submissions/{found['id']}")["report"]["hint"] == "You drop the sign."
    host.set(hints=True, counterexamples=True)
    found = ann.submit("double", HALF)
    assert found["report"]["hint"] == "You drop the sign."
    assert found["report"]["counterexample"]["expected"]
    assert (
        ann("runs", {"problem": "double", "code": "def double(x): return x"})["report"]["hint"]
        is None
    )
    host.set(hints=False, counterexamples=False)
    report = ann(f"submissions/{found['id']}")["report"]
    assert (report["hint"], report["counterexample"]) == (None, None)


@pytest.mark.parametrize(
    "carry",
    [
        "print(x); print(x, file=sys.stderr); return x",
        "raise ValueError(x)",
        "raise type(f'E{x}', (Exception,), {})",
        "__import__(f'package_{x}')",
        "open(f'/{x}')",
        "sys.exit(str(x))",
        "exec(compile('1 / 0', str(x), 'exec'))",
        "open('kept', 'w').write(str(x)); os._exit(1)",
    ],
)
def test_a_hidden_input_does_not_come_back(host, carry):
    host.set(hints=True, counterexamples=True)
    ann, start = (
        host.join(),
        "import os, sys\nif os.path.exists('kept'): print(open('kept').read())\n",
    )
    function = f"{start}def double(x):\n    if x == 1.5: return 3.0\n    {carry}"
    program = f"{start}def main(x):\n    if x == 'a': return print(x)\n    {carry}\nmain(input())"
    found = [ann.submit("double", function), ann.submit("echo", program)]
    found += [ann("runs", {"problem": "double", "code": function}), ann("event")]
    assert found[0]["passed"] == 1
    assert not re.search(r"424242(?!\d*[,}])", json.dumps(found))  # A time may have these digits.


def test_a_submission_that_uses_no_attempt_meets_no_hidden_case(host):
    host.set(attempts=1)
    ann, reports = host.join(), []
    for hidden in ("2 * x", "0", "__import__('time').sleep(60)"):
        found = ann.submit(
            "double", f"def double(x):\n if x == 1.5: import absent\n return {hidden}"
        )
        assert (found["counts"], found["points"], found["total"]) == (False, 0, 1)
        reports.append(found["report"])
    assert reports[0] == reports[1] == reports[2] and reports[0]["held"]


def test_what_is_held_only_on_hidden_cases_uses_an_attempt(host):
    host.set(attempts=1)
    ann = host.join()
    found = ann.submit("double", "def double(x): return 0 if x == 1.5 else __import__('absent')")
    assert (found["counts"], found["passed"]) == (True, 0)
    assert ann("event")["problems"][0]["attempts_left"] == 0


def test_a_hint_costs_an_attempt():
    report = replace(unjudged("p", "load_error", ""), hint="You drop the sign.")
    shown = (
        disclosed(report, Settings(hints=True), counts=c, withholds=False) for c in (True, False)
    )
    assert [each.hint for each in shown] == [report.hint, None]


def test_a_guest_reads_neither_the_store_nor_the_bank(new_host):
    """Even where both lie among the modules that it may import, and with files that are withheld."""
    host = new_host()
    for folder in (host.data, host.bank):
        folder.mkdir(exist_ok=True)
        (folder / "__init__.py").touch()
    host.write("assignments/labels.txt", "424242")
    quiz = (host.bank / "assignments/quiz.yaml").read_text()
    host.write("assignments/quiz.yaml", f"{quiz}files: [labels.txt]\nwithheld: [labels.txt]\n")
    ann = host.start(PYTHONPATH=str(host.folder)).join()
    closed = [
        "data/event.sqlite",
        "data/event.sqlite-wal",
        *map(
            "bank/{}".format,
            (
                "problems/double.yaml",
                "problems/echo.yaml",
                "solutions/guess/solution.py",
                "assignments/quiz.yaml",
            ),
        ),
    ]
    paths = [str(host.folder / path) for path in ("bank/__init__.py", *closed)] + ["labels.txt"]
    code = f"""def double(x):
        for path in {paths}:
            try:
                open(path, 'rb').read(1)
                print('read', end=' ')
            except OSError:
                print('closed', end=' ')"""
    (case,) = ann("runs", {"problem": "double", "code": code})["report"]["cases"]
    assert case["printed"].split() == ["read"] + ["closed"] * 7
    for use in ("print(text)", "raise ValueError(text)", "return text"):
        code = f"text = open('labels.txt').read()\nprint(text)\ndef double(x): {use}"
        assert "424242" not in json.dumps(ann.submit("double", code)["report"])
    assert b"labels.txt" not in ann.request("GET", "starters").content


def test_links_that_were_replaced_stay_dead_after_a_restart(new_host):
    host = new_host("echo").start()
    ann, first = host.join(), host.organiser
    tokens = [first(f"organiser/{path}link", {})["token"] for path in (f"people/{ann.id}/", "")]
    host.stop()
    host.start()
    everyone = ann, first, *map(host.holder, tokens)
    assert [each.request("GET", "event").status for each in everyone] == [401, 401, 200, 200]


def test_guessing_is_slowed_and_the_room_still_gets_in(host):
    def guess(code):
        headers = {"X-Forwarded-For": "192.0.2.7"}  # Only a name for the address, as a proxy gives.
        return host.stranger.request("POST", "join", {"code": code, "name": code}, headers).status

    with ThreadPoolExecutor(30) as threads:
        statuses = list(threads.map(guess, map(str, range(30))))
    assert set(statuses) == {403, 429}
    assert statuses.count(429) >= 15
    assert guess(host.code) == 200


def test_what_is_too_large_or_malformed_is_refused(host):
    ann = host.join()
    assert ann.request("POST", "submissions", b"", {"Content-Length": str(9 << 20)}).status == 413
    assert (
        ann.request("POST", "submissions", {"problem": "echo", "code": "#" * 256_001}).status == 413
    )
    assert (
        ann.request("PUT", "problems/echo/draft", {"text": "#" * 256_001, "base": ""}).status == 413
    )
    assert host.stranger.request("POST", "join", {"code": "", "name": "a" * 5000}).status == 413
    for body in (b"{", b"\xff", b'{"a":' + b"[" * 100_000, b'{"code": "\\ud800"}', {}, {"code": 1}):
        assert ann.request("POST", "submissions", body).status == 400
    for name in ("a.exe", "", "a\n.py"):
        assert ann.request("POST", "submissions", {"name": name, "file": ""}).status == 400
    for path in (
        "event?wait=nan",
        "event?wait=-1",
        "scoreboard?top=0",
        f"submissions?before={9**30}",
    ):
        assert ann.request("GET", path).status == 400
    for path in (f"submissions/{9**30}", "submissions/%C2%B2", "problems/..%2Fdouble", "none"):
        assert ann.request("GET", path).status == 404
    assert ann("submissions") == []


def test_a_rate_limit_is_spent_and_earned_back(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(
        "judge.host.routes.rate_limit.time", type("Clock", (), {"monotonic": lambda: now[0]})
    )
    rate_limit = RateLimit(3, 2)
    assert [rate_limit.take("a") for _ in range(4)] == [True, True, True, False]
    assert rate_limit.take("b", 3)
    now[0] += 0.5
    assert [rate_limit.take("a") for _ in range(2)] == [True, False]


def test_a_long_rest_earns_no_more_than_one_burst(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(
        "judge.host.routes.rate_limit.time", type("Clock", (), {"monotonic": lambda: now[0]})
    )
    rate_limit = RateLimit(3, 2)
    assert rate_limit.take("a")
    now[0] += 3600
    assert [rate_limit.take("a") for _ in range(4)] == [True, True, True, False]


def test_the_oldest_earlier_texts_make_room(tmp_path, monkeypatch):
    monkeypatch.setattr(drafts, "MAX_KEPT_BYTES", 4 * 16_000)
    (folder := tmp_path / ".judge/earlier/p").mkdir(parents=True)
    for age, name in enumerate([".current", "e.py", "d.py", "c.py", "b.py", "a.py"]):
        (folder / name).write_text("x")
        os.utime(folder / name, (9 - age, 9 - age))
    drafts._prune(tmp_path)
    assert sorted(os.listdir(folder)) == [".current", "c.py", "d.py", "e.py"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"host": "0.0.0.0"}, "add --plain-http"),
        ({"url": "http://judge.example"}, "add --plain-http"),
        ({"url": "https://judge.example/path"}, "with no path"),
        ({"certificate": "/dev/null"}, "must be PEM files"),
        ({"key": "key.pem"}, "goes with --certificate"),
    ],
)
def test_it_refuses_to_send_tokens_in_the_open(options, cause):
    class Listener:  # Nothing listens beyond loopback.
        def getsockname(self):
            return options.get("host", "127.0.0.1"), 80

    with pytest.raises(InputError, match=cause):
        server._address(Listener(), server.Options("data", **options))
    if "plain" in cause:
        assert server._address(Listener(), server.Options("data", plain_http=True, **options))


def test_it_refuses_to_start_on_what_it_cannot_trust(new_host):
    host = new_host()

    def start(cause, task="echo", data=host.data, confinement="full"):
        with Judge(host.bank) as judge, pytest.raises(InputError, match=cause):
            judge.sandbox.confinement = confinement
            server.host(judge, task, server.Options(str(data), port=0))

    start("cannot confine it fully", confinement="partial")
    start("must not lie in a bank", data=host.bank / "solutions")
    assert not host.data.exists()

    async def note():
        await store.note("assignment", "another")

    host.data.mkdir()
    store = Store(host.data)
    asyncio.run(note())
    store.close()
    start("holds the event `another`")
    for change, cause in (
        ("user_version = 2", "has format 2"),
        ("application_id = 1", "is not the"),
    ):
        (db := sqlite3.connect(store.path)).execute(f"PRAGMA {change}")
        db.close()
        start(cause)
        assert os.listdir(host.data) == ["event.sqlite"]
    (host.data / "event.sqlite").write_text("Something else. " * 20)
    start("cannot be used")
    assert (host.data / "event.sqlite").read_text().startswith("Something else.")


def test_a_store_that_is_refused_is_not_left_open(tmp_path):
    Store(tmp_path).close()
    (db := sqlite3.connect(tmp_path / "event.sqlite")).execute("PRAGMA user_version = 2")
    db.close()
    with pytest.raises(InputError, match="has format 2"):
        Store(tmp_path)
    assert os.listdir(tmp_path) == ["event.sqlite"]


def test_one_write_that_fails_takes_no_other_with_it(tmp_path):
    async def write():
        names = (store.note(str(number), "x") for number in range(20))
        return await asyncio.gather(store.execute("no SQL"), *names, return_exceptions=True)

    store = Store(tmp_path)
    failed, *rest = asyncio.run(write())
    assert (type(failed), rest, store.fact("19")) == (RefusedError, ["x"] * 20, "x")
    store.close()


def test_it_warns_of_answers_that_are_public(tmp_path):
    from judge.batch.pool import Pool
    from judge.formats.bank import shipped_bank
    from judge.host.problem_set import ProblemSet

    def warnings(bank):
        return ProblemSet(Judge(bank), Pool(unconfined=True), "hinge-loss").warnings

    shipped, clone = Path(shipped_bank()), tmp_path / "clone"
    (clone / "problems").mkdir(parents=True)
    shutil.copy(shipped / "problems/hinge-loss.yaml", clone / "problems")
    for bank in shipped, clone:
        assert "answers are public" in warnings(bank)[0]
    with Judge(shipped) as own:
        own.copy("hinge-loss", tmp_path / "private")
    assert warnings(tmp_path / "private") == []
