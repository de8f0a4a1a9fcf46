"""Problems whose answer is a query in SQL."""

import sqlite3
import subprocess
import sys

import pytest

from judge import InputError, Judge, Solution
from judge.authoring.verification.mutation import mutants

PROBLEM = """
title: T
difficulty: easy
statement: S
query: QUERY
parameters: {runs: table, least: float}
columns: {runs: {model: str, score: float, at: datetime}}
examples:
  - input: {runs: [[b, 0.5, 2024-01-01], [it's, 1, 2024-01-02 09:30], [b, null, null]], least: 0.5}
    output: {model: [b, it's], last: ['2024-01-01 00:00:00', '2024-01-02 09:30:00']}
hidden:
  - {input: {runs: [], least: 0}, output: {model: [], last: []}}
"""
RIGHT = "SELECT model, MAX(at) AS last FROM runs WHERE score >= :least GROUP BY model"


@pytest.fixture
def path(bank):
    return bank.write("problems/p.yaml", PROBLEM)


def asking(query):
    return Solution(f"QUERY = {query!r}")


@pytest.mark.parametrize(
    ("query", "words"),
    [
        (RIGHT + " ORDER BY model DESC; -- done", "All 2 cases pass"),
        (RIGHT.replace(">=", ">"), "The row ('b', '2024-01-01 00:00:00') is missing"),
        (RIGHT.replace(" AS last", ""), "The result lacks the columns ['last']"),
        (RIGHT.replace("score", "scor"), "no such column: scor. Did you mean `score`?"),
        (RIGHT.replace("runs", "x"), "The database has runs(model, score, at)."),
        ("SELEC 1", 'SQLite cannot run the query: near "SELEC": syntax error.'),
        ("SELECT 1; SELECT 2", "Join the steps with WITH"),
        ("", "has no SELECT"),
        (3, "must be a string of SQL"),
    ],
)
def test_a_query_is_run_and_its_faults_are_told(judge, path, query, words):
    assert words in judge.run(path, asking(query)).message


def test_bare_sql_is_told_to_go_into_a_string(judge, path):
    assert 'in a string: QUERY = """SELECT' in judge.run(path, Solution(RIGHT)).message


def test_the_order_counts_only_where_the_problem_says_so(judge, bank):
    path = bank.write("problems/p.yaml", PROBLEM + "rows: in_order")
    assert judge.run(path, asking(RIGHT + " ORDER BY model")).verdict == "accepted"
    assert "wrong order" in judge.run(path, asking(RIGHT + " ORDER BY model DESC")).message


def test_a_query_that_never_ends_is_stopped(judge, bank):
    path = bank.write("problems/p.yaml", PROBLEM + "limits: {seconds: 0.1}")
    endless = "WITH RECURSIVE c(x) AS (SELECT 1 UNION ALL SELECT x FROM c) SELECT MAX(x) FROM c"
    assert judge.run(path, asking(endless), examples=True).verdict == "time_limit"


def test_the_starter_runs_and_a_notebook_can_answer(judge, bank, path):
    assert judge.run(path, Solution(judge.load(path).starter_code)).verdict == "wrong_answer"
    assert "must set `QUERY`" in judge.run(path, Solution("query = 'SELECT 1'")).message
    notebook = bank.notebook("1 / 0", f"QUERY = {RIGHT!r}.strip()")
    assert judge.run(path, notebook).verdict == "accepted"


def test_a_case_is_shown_as_grids_and_as_a_script(judge, path):
    assert "2     'b'   NULL                   NULL" in judge.show(path)
    case = judge.run(path, asking("SELECT 1")).cases[0]
    *statements, parameter = case.call.split("\n")[-case.script_lines :]
    database = sqlite3.connect(":memory:")
    database.executescript("\n".join(statements))
    assert database.execute(RIGHT, {"least": 1}).fetchall() == [("it's", "2024-01-02 09:30:00")]
    database.close()
    assert parameter == '.parameter set :least "0.5"'


def test_mutants_change_the_sql_and_not_its_comments(judge, bank, path):
    query = "SELECT MAX(at) -- not 1\nWHERE at >= date(at, '-7 days') AND model = 'a-1'"
    bank.write("solutions/p/solution.py", f'"""Not 2."""\nQUERY = """{query}"""')
    changed = [mutant.after for mutant in mutants(judge.load(path))]
    assert len(changed) == 7 and "MIN(at)" in changed[0] and "'-6 days'" in changed[3]


def test_it_needs_no_pandas(path, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    (python,) = (tmp_path / "bare").glob("*/python" + (".exe" if sys.platform == "win32" else ""))
    with Judge(python=python) as bare:
        assert bare.run(path, asking(RIGHT)).verdict == "accepted"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("query: QUERY", "query: QUERY\nfunction: f", "has no `function`"),
        ("query: QUERY", "query: SELECT 1", "names the variable"),
        ("least: float", "least: list", "`least` is declared list"),
        ("least: float", "least: table", "Give the types of `least`"),
        ("runs: [], ", "runs: null, ", "This is not a dataframe"),
    ],
)
def test_a_fault_in_the_problem_is_named(judge, bank, old, new, words):
    with pytest.raises(InputError, match=words):
        judge.load(bank.write("problems/p.yaml", PROBLEM.replace(old, new)))
