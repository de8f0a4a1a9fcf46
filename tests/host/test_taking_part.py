"""Joining, submitting, drafts and the scoreboard, over HTTP and from a terminal."""

import gzip
import io
import json
import stat
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from judge import Judge, Solution
from judge.files import zipped

RIGHT, HALF = "def double(x): return 2 * x", "def double(x): return abs(x * 2)"


def notebook(*cells):
    saved = [{"cell_type": "code", "source": cell} for cell in cells]
    return json.dumps({"nbformat": 4, "cells": saved}).encode()


def test_a_report_is_the_one_that_run_gives(host):
    host.set(hints=True, counterexamples=True)
    ann = host.join()
    with Judge(host.bank) as judge:
        problem = judge.task("quiz").problems[0]
        for code in (RIGHT, HALF, "def double(x): return 1 / 0", "def double(:"):
            expected, got = judge.run(problem, Solution(code)), ann.submit("double", code)["report"]
            for field in ("verdict", "score", "message", "hint", "passed"):
                assert got[field] == getattr(expected, field)


def test_the_best_counts_and_then_the_time_of_reaching_it(host):
    ann, bob, cyd, dee = (host.join() for _ in range(4))
    assert ann.submit("double", HALF)["points"] == 4
    first = bob.submit("double", RIGHT)
    ann.submit("double", RIGHT)
    bob.submit("double", HALF)
    bob.submit("double", RIGHT)
    rows = [each.row() for each in (bob, ann, cyd, dee)]
    assert [row["points"] for row in rows] == [6, 6, 0, 0]
    assert rows[0]["rank"] < rows[1]["rank"] < rows[2]["rank"] == rows[3]["rank"]
    assert rows[0]["time"] == first["time"]
    assert rows[0]["problems"] == {"double": {"points": 6, "attempts": 3, "measure": None}}
    assert dee("scoreboard?top=1") == [ann("scoreboard")[0], rows[3]]
    assert [each["verdict"] for each in ann("submissions")] == ["accepted", "wrong_answer"]


def test_the_scoreboard_is_sent_small_and_only_when_it_has_changed(host):
    ann = host.join()
    packed = ann.request("GET", "scoreboard", headers={"Accept-Encoding": "gzip"})
    assert json.loads(gzip.decompress(packed.content)) == ann("scoreboard")
    known = {"If-None-Match": packed.headers["ETag"]}
    assert ann.request("GET", "scoreboard", headers=known).status == 304
    ann.submit("double", RIGHT)
    assert ann.request("GET", "scoreboard", headers=known).status == 200


def test_nobody_takes_anothers_name(host):
    host.join("Zoë Müller")
    for name in ("zoë müller", " Zoë  Müller ", "ZoëMül\u200dler", "\uff3aoe\u0308 Müller"):
        assert (
            host.stranger.request("POST", "join", {"code": host.code, "name": name}).status == 409
        )
    for name in (
        "",
        " \u3164",
        "a" * 61,
        "a\x1b[2J",
        "a\u202eb",
        "Z\u043eë Müller",
        "Zoë\u200b Müller",
    ):
        assert (
            host.stranger.request("POST", "join", {"code": host.code, "name": name}).status == 400
        )
    body = {"code": host.code.lower(), "name": "Twice"}
    with ThreadPoolExecutor(4) as threads:
        answers = threads.map(lambda _: host.stranger.request("POST", "join", body), range(4))
    assert sorted(answer.status for answer in answers) == [200, 409, 409, 409]


def test_the_examples_use_no_attempt_and_leave_no_submission(host):
    host.set(attempts=1)
    ann = host.join()
    report = ann("runs", {"problem": "double", "code": HALF})["report"]
    assert (report["verdict"], report["scope"], report["total"]) == ("accepted", "examples", 1)
    assert ann("submissions") == []
    assert ann("event")["problems"][0]["attempts_left"] == 1


def test_a_repeated_key_is_one_submission_even_after_the_end(host):
    ann = host.join()
    with ThreadPoolExecutor(3) as threads:
        (only,) = set(threads.map(lambda _: ann.send("double", RIGHT, key="k"), range(3)))
    ann.verdict(only)
    host.set(end=time.time())
    assert ann.send("double", RIGHT, key="k") == only
    assert len(ann("submissions")) == 1


@pytest.mark.parametrize("attempts", [None, 2])
def test_a_notebook_or_a_zip_answers_every_question(host, attempts):
    host.set(attempts=attempts)
    ann = host.join()
    found = ann.upload("my work.ipynb", notebook("k = 2", "def double(x): return k * x"))
    assert found["double"]["verdict"] == "accepted"
    assert "def double" in found["double"]["code"]
    assert not found["guess"]["counts"]
    files = {
        "w/solution.py": b"from two import TWO\ndef double(x): return TWO * x\ndef guess(x): return x",
        "w/two.py": b"TWO = 2",
        "w/echo.py": b"print(input())",
    }
    found = ann.upload("C:\\work\\all.zip", zipped(files))
    assert [each["verdict"] for each in found.values()] == ["accepted"] * 3
    assert ann.request("GET", f"submissions/{found['echo']['id']}/file").content[:2] == b"PK"
    assert ann.row()["points"] == 10


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.zip", b"no zip", "not a whole zip"),
        ("a.ipynb", b"{", "a.ipynb was not read"),
        ("a.zip", zipped({"../a.py": RIGHT.encode()}), "no .py file"),
        (".a.py", b"", "no .py file"),
    ],
    ids=["zip", "notebook", "outside", "hidden"],
)
def test_an_upload_that_cannot_be_read_says_why_and_costs_nothing(host, name, content, cause):
    (found,) = host.join().upload(name, content, problem="double").values()
    assert (found["verdict"], found["counts"]) == ("load_error", False)
    assert cause in found["report"]["message"]


def test_a_draft_reaches_a_second_device_and_is_not_overwritten_unseen(host):
    ann, path = host.join(), "problems/double/draft"
    version = ann(path, {"text": "first", "base": ""}, "PUT")["version"]
    other_device = host.holder(ann.token)
    assert other_device(path)["text"] == "first"
    other_device(path, {"text": "second", "base": version}, "PUT")
    assert ann.request("PUT", path, {"text": "third", "base": version}).status == 409
    (kept,) = ann("problems/double/earlier")
    assert ann(f"problems/double/earlier/{kept['name']}") == "first"
    assert host.join()(path)["text"] is None


def test_the_steps_of_a_project_share_one_draft(new_host):
    host = new_host()
    for order, name in enumerate(["double", "guess"]):
        text = (host.bank / f"problems/{name}.yaml").read_text()
        host.write(f"problems/{name}.yaml", f"{text}project: quiz\ncollection: C\norder: {order}\n")
    steps = "[{problem: double, points: 1}, {problem: guess, points: 1}]"
    host.write("assignments/quiz.yaml", f"title: Q\nquestions: {steps}\n")
    ann = host.start().join()
    ann("problems/double/draft", {"text": RIGHT, "base": ""}, "PUT")
    assert ann("problems/guess/draft")["text"] == RIGHT


def test_a_waiting_page_hears_of_news_at_once(host):
    ann = host.join()
    version = ann("event")["version"]
    with ThreadPoolExecutor(1) as threads:
        waiting = threads.submit(ann, f"event?version={version}&wait=50")
        made = host.organiser("organiser/announcements", {"text": "<b>Ten minutes</b>"})
        assert waiting.result(30)["announcements"] == [made]
    host.organiser(f"organiser/announcements/{made['id']}", method="DELETE")
    assert ann("event")["version"] == version


def test_joining_and_submitting_from_a_terminal(host, cli, tmp_path):
    assert "Run `judge join` first" in cli("submit", "double").err
    joined = cli("join", host.link, "--name", "Terminal")
    assert (joined.status, "Wrote quiz/solution.py" in joined.out) == (0, True)
    assert stat.S_IMODE((tmp_path / ".judge" / "host.json").stat().st_mode) == 0o600
    (tmp_path / "quiz" / "solution.py").write_text(HALF)
    assert "Terminal" in cli("join", host.link).out
    wrong = cli("submit", "double", "--json", cwd=tmp_path / "quiz")
    assert (wrong.status, wrong.json["verdict"], wrong.json["passed"]) == (1, "wrong_answer", 2)
    (tmp_path / "mine.py").write_text("from two import TWO\ndef double(x): return TWO * x")
    (tmp_path / "two.py").write_text("TWO = 2")
    assert cli("submit", "double", "mine.py").status == 0
    whole = cli("submit", "quiz")
    assert (whole.status, "Total: 4 of 10 points." in whole.out) == (1, True)
    unknown = cli("submit", "treble", "mine.py")
    assert (unknown.status, "only double, echo, guess" in unknown.err) == (2, True)
    assert host.organiser.row("Terminal")["points"] == 6


def test_the_starters_hold_no_answer(host):
    with zipfile.ZipFile(io.BytesIO(host.join().request("GET", "starters").content)) as archive:
        assert sorted(archive.namelist()) == ["echo.py", "solution.py"]
        text = b"".join(map(archive.read, archive.namelist()))
    assert b"def double(x)" in text
    assert b"424242" not in text
    assert b"the reference" not in text


def test_a_terminal_runs_the_examples_and_hears_of_announcements_and_attempts(host, cli, tmp_path):
    host.set(attempts=1, start=4e9)
    cli("join", host.link, "--name", "Listener")
    assert "has not started" in cli("submit", "double").err
    host.set(start=None)
    said = host.organiser("organiser/announcements", {"text": "Mind the \x1b[2Jsign."})
    (tmp_path / "mine.py").write_text("from two import TWO\ndef double(x): return abs(TWO * x)")
    (tmp_path / "two.py").write_text("TWO = 2")
    tried = cli("submit", "double", "mine.py", "--examples", "--json")
    assert (tried.status, tried.json["total"]) == (0, 1)
    assert tried.err == "Announcement: Mind the \\x1b[2Jsign.\n"
    host.organiser(f"organiser/announcements/{said['id']}", method="DELETE")
    assert cli("submit", "double", "mine.py").err.endswith("double: 0 attempts left.\n")
    whole = cli("submit", "quiz", "mine.py")
    assert "double: 0 attempts left, so it was not submitted." in whole.err
    assert "Announcement" not in whole.err


def test_a_question_without_examples_uses_an_attempt_only_once_it_is_answered(new_host):
    problem = {
        "title": "Twice",
        "difficulty": "easy",
        "statement": "Double it.",
        "variables": ["twice"],
        "hidden": [{"asserts": "assert twice(3) == 6"}],
    }
    files = {
        "problems/twice.yaml": json.dumps(problem),
        "solutions/twice/solution.py": "def twice(x): return x + x",
        "assignments/hw.yaml": "title: Homework\nquestions: [{problem: twice, points: 1}]",
    }
    host = new_host("hw", files).start()
    host.set(attempts=2)
    ann = host.join()
    bodies = "raise NotImplementedError", "return __import__('absent')", "return 2 * x"
    found = [ann.submit("twice", f"def twice(x): {body}") for body in bodies]
    assert [(each["counts"], each["points"]) for each in found] == [
        (False, 0),
        (True, 0),
        (True, 1),
    ]


@pytest.mark.parametrize("attempts", [None, 1])
def test_a_starter_that_passes_some_cases_is_free_until_it_is_changed(new_host, attempts):
    starter = "def size(x): return abs(x)\ndef twice(x): return 2 * size(x)\n"
    problem = {
        "title": "Twice",
        "difficulty": "easy",
        "statement": "Mend it.",
        "function": "twice",
        "parameters": {"x": "int"},
        "starter": starter,
        "all_or_nothing": True,
        "bugs": [{"code": "abs(x)", "fix": "x", "hint": "The sign."}],
        "examples": [{"input": {"x": -1}, "output": -2}],
        "hidden": [{"input": {"x": x}, "output": 2 * x} for x in (3, -4)],
    }
    files = {
        "problems/twice.yaml": json.dumps(problem),
        "assignments/bugs.yaml": "title: Bugs\nquestions: [{problem: twice, points: 1}]",
    }
    ann = new_host("bugs", files).start().join()
    ann.host.set(attempts=attempts)
    untouched = ann.submit("twice", starter)
    assert (untouched["counts"], untouched["passed"], untouched["report"]["passed"]) == (
        False,
        0,
        0,
    )
    changed = ann.submit("twice", starter.replace("abs(x)", "max(x, 0)"))
    assert (changed["counts"], changed["passed"], changed["points"]) == (True, 1, 0)
    assert "unanswered" not in changed["report"]


def test_a_doctests_output_is_shown_as_it_is_printed(new_host):
    problem = {"title": "N", "difficulty": "easy", "statement": "Set it.", "variables": ["n"]}
    problem["examples"] = [{"doctest": ">>> n\n4\n"}]
    ann = new_host("n", {"problems/n.yaml": json.dumps(problem)}).start().join()
    (case,) = ann("runs", {"problem": "n", "code": "n = 5"})["report"]["cases"]
    assert (case["expected"]["text"], case["actual"]["text"]) == ("4", "5")
