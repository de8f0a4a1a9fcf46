"""One record of progress: run adds to it, and list, next and solution read it."""

import os
import sqlite3
import sys

import pytest

from judge.cli import main

PROBLEM = """\
title: {name} title
difficulty: easy
collection: {track}
order: {order}
statement: S
function: f
parameters: {{x: int}}
teaching: {{approach: Think., steps: Double it.}}
examples: [{{input: {{x: 1}}, output: 2}}]
hidden: [{{input: {{x: 4242}}, output: 8484}}]
"""
RIGHT = "def f(x): return 2 * x\n"


@pytest.fixture
def learner(cli, bank, tmp_path):
    for order, (name, track) in enumerate([("a", "One"), ("b", "One"), ("c", "Two"), ("d", "Two")]):
        bank.write(f"problems/{name}.yaml", PROBLEM.format(name=name, track=track, order=order))
        bank.write(f"solutions/{name}/solution.py", RIGHT)
        bank.write(f"solutions/{name}/accepted/adding.py", "def f(x): return x + x")
    home = tmp_path / "home"
    home.mkdir()

    def run(*arguments, code=None, cwd=home):
        if code:
            (home / arguments[1]).mkdir(exist_ok=True)
            (home / arguments[1] / "solution.py").write_text(code)
        return cli(*arguments, "--bank", bank.folder, cwd=cwd)

    run.home = home
    return run


def test_solving_shows_in_list_next_and_solution(learner):
    assert learner("next").out.startswith("a: a title (One, easy)")
    refused = learner("solution", "c")
    assert (refused.status, refused.out) == (2, "") and "--reveal" in refused.err
    assert "x + x" in learner("solution", "c", "--reveal").out
    assert list(learner.home.iterdir()) == []

    learner("run", "c", code="def f(x): return 2")
    assert "judge run c" in learner("next").out
    learner("run", "c", "--examples", code=RIGHT)
    assert learner("list", "two").out.split("\n")[0].split() == ["c", "c", "title", "easy", "tried"]
    learner("run", "c", cwd=learner.home / "c")
    assert [row["solved"] for row in learner("list", "--json").json] == [False, False, True, False]
    assert learner("next", "--json").json["id"] == "d"
    shown = learner("solution", "c").out
    assert shown.index("2 * x") < shown.index("accepted/adding.py") < shown.index("x + x")
    for name in "dab":
        learner("run", name, code=RIGHT)
    assert "Every problem" in learner("next").out


def test_run_leaves_no_file_unless_it_grades_the_workspaces_draft(learner, bank, tmp_path):
    (learner.home / "solution.py").write_text(RIGHT)
    assert learner("run", "a").status == 0
    assert learner("run", "a", bank.write("elsewhere/a/solution.py", RIGHT)).status == 0
    assert learner("run", "a", cwd=bank.folder / "solutions").status == 0
    assert list(tmp_path.rglob(".judge")) == []


def test_what_reveal_shows_is_not_kept(learner):
    assert "4242" in learner("run", "a", "--reveal", code="def f(x): return 2").out
    with sqlite3.connect(learner.home / ".judge/history.sqlite3") as history:
        ((verdict, report),) = history.execute("SELECT verdict, report FROM submissions")
    assert verdict == "wrong_answer" and "4242" not in report and "8484" not in report


def test_a_history_that_cannot_be_written_loses_no_report(learner):
    (learner.home / ".judge").touch()
    result = learner("run", "a", code=RIGHT)
    assert result.status == 0 and "Accepted" in result.out and "not kept" in result.err


def test_the_list_says_why_it_shows_no_progress(learner):
    learner("run", "a", code=RIGHT)
    (learner.home / ".judge/history.sqlite3").write_text("not a database" * 20)
    listed = learner("list")
    assert (listed.status, len(listed.out.splitlines())) == (0, 4)
    assert "Cannot use the history" in listed.err


def test_teaching_opens_one_section_at_a_time(learner):
    first, last = learner("teach", "a").out, learner("teach", "a", 2).out
    assert "Think." in first and "Double" not in first and "judge teach a 2" in first
    assert "Double it." in last and "Next" not in last
    assert "has 2 teaching sections" in learner("teach", "a", 3).err


def test_two_files_with_one_id_spoil_no_other_problem(learner, bank):
    bank.write("problems/a.yml", "")
    listed = learner("list")
    assert (listed.status, len(listed.out.splitlines())) == (2, 3)
    assert listed.err.count("have the same id") == 1
    assert learner("run", "b", code=RIGHT).status == 0
    assert "have the same id" in learner("show", "a").err


@pytest.mark.parametrize(
    ("columns", "has_topic", "has_title"),
    [(120, True, True), (80, False, True), (50, False, False)],
)
def test_the_list_fits_its_terminal(
    learner, bank, monkeypatch, capsys, columns, has_topic, has_title
):
    name, topic = "long " * 10, "A topic with a long name"
    text = PROBLEM.format(name=name, track="One", order=0)
    bank.write("problems/a.yaml", f"{text}topic: {topic}\n")
    learner("run", "a", code=RIGHT)
    monkeypatch.chdir(learner.home)
    monkeypatch.delenv("COLUMNS", raising=False)
    monkeypatch.setattr(os, "get_terminal_size", lambda *_: os.terminal_size((columns, 24)))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert main(["list", "--bank", str(bank.folder)]) == 0
    heading, row, *_ = capsys.readouterr().out.splitlines()
    assert "One: 1 of 2 solved" in heading
    assert len(row) <= columns and row.startswith("a  long") and row.endswith("solved")
    assert (topic in row, "title" in row) == (has_topic, has_title)
