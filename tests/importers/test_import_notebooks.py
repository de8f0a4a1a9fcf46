"""Assignments of otter and nbgrader are imported, handed out and graded."""

import csv
import json
import shutil
import zipfile

import pytest

from judge import InputError, Judge
from judge.cli import main


def cell(kind, text, **more):
    return {"cell_type": kind, "source": text, "metadata": {}} | more


def code(text, shows=None, **more):
    result = {"output_type": "execute_result", "data": {"text/plain": [shows]}}
    return cell("code", text, outputs=[result] * bool(shows), execution_count=1, **more)


def graded(kind, text, name, points=None, shows=None, **flags):
    facts = {"grade_id": name, "grade": points is not None, "points": points} | flags
    made = code(text, shows) if kind == "code" else cell(kind, text)
    return made | {"metadata": {"nbgrader": facts}}


def block(name, *cells, settings=""):
    return [cell("raw", f"# BEGIN {name}\n{settings}"), *cells, cell("raw", f"# END {name}")]


def save(path, cells, **metadata):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"cells": cells, "metadata": metadata, "nbformat": 4}))
    return path


def marks(judge, imported, work):
    report = judge.run(imported.path, work)
    return {each.question: each.points for each in report.questions if each.report}


def everything_in(folder):
    return b"".join(p.read_bytes() for p in folder.rglob("*") if p.is_file() and p.suffix != ".whl")


PICTURE = {"a.png": {"image/png": "SECRET_PICTURE"}}
HIDDEN = '""" # BEGIN TEST CONFIG\nhidden: true\npoints: 3\n""" # END TEST CONFIG\n'
MASTER = [
    cell("raw", "# ASSIGNMENT CONFIG\nautograder_files: [key.txt]\nseed: {autograder_value: 1}"),
    code("import json\nrows = open('rows.csv').read().split()", "SECRET_OUTPUT"),
    code("## Ignore ##\nSECRET_SCRATCH = 1"),
    *block(
        "QUESTION",
        cell("markdown", "Count the rows.", attachments=PICTURE),
        *block("SOLUTION", code("n = len(rows) or 'SECRET' # SOLUTION", metadata={"a": "SECRET"})),
        *block(
            "TESTS",
            code("n > 0", "True"),
            code(HIDDEN + "n, open('key.txt').read()", "(3, 'SECRET_KEY')"),
        ),
        settings="name: q1\npoints: 4",
    ),
    *block(
        "QUESTION",
        cell("markdown", "Why is $$\nx^2$$ right?"),
        *block("SOLUTION", cell("markdown", "SECRET ![](attachment:a.png)", attachments=PICTURE)),
        settings="name: why\nmanual: true\npoints: 2",
    ),
    cell("markdown", "Double it.\n```otter\n# BEGIN QUESTION\nname: q2\n```"),
    *block("SOLUTION", code("twice = 2 * n or 'SECRET_UNMARKED'")),
    *block("TESTS", code("# HIDDEN\ntwice or 'SECRET_TEST'", "6")),
    cell("raw", "# END QUESTION"),
]
SQUARE = "def square(x):\n    ### BEGIN SOLUTION\n    return x * x or 0 * len('SECRET')\n    ### END SOLUTION"
TWO_PARTS = "assert square(2) == 4\n### BEGIN HIDDEN TESTS\nSECRET = 3\nassert square(SECRET) == 9\n### END HIDDEN TESTS"
LATER = "### BEGIN HIDDEN TESTS\nassert square(-SECRET) > 0\n### END HIDDEN TESTS"
SCHEME = "Draw it.\n=== BEGIN MARK SCHEME ===\nSECRET\n=== END MARK SCHEME ==="
SOURCE = [
    cell("markdown", "Write `square`."),
    graded("code", SQUARE, "square", solution=True, checksum="SECRET"),
    code("square(5)", "SECRET_OUTPUT"),
    graded("code", TWO_PARTS, "right", 2),
    graded("code", LATER, "negative", 1),
    graded("markdown", SCHEME, "draw", 4, task=True, grade=False),
]
ESSAY = [
    cell("markdown", "Why?\n\n**SOLUTION:** SECRET"),
    graded("markdown", "SECRET", "right", 3, solution=True),
]


@pytest.fixture
def master(tmp_path):
    path = save(tmp_path / "course/hw.ipynb", MASTER, widgets={"state": "SECRET_WIDGET"})
    for name, text in {"rows.csv": "a b c", "key.txt": "SECRET_KEY", "a.pdf": "SECRET"}.items():
        path.with_name(name).write_text(text)
    return path


@pytest.fixture
def source(tmp_path):
    save(tmp_path / "source/ps1/two.ipynb", ESSAY).with_name("rows.csv").write_text("1")
    return save(tmp_path / "source/ps1/one.ipynb", SOURCE).parent


def answered(handout, path, *answers):
    """Put an answer in place of each stub."""
    text = handout.read_text()
    for stub, answer in answers:
        assert stub in text
        text = text.replace(stub, answer)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def test_a_master_is_imported_handed_out_and_graded(judge, master, tmp_path):
    imported = judge.import_otter(master, tmp_path / "bank")
    assert (imported.tested, imported.written, imported.points) == (2, 1, 7)
    assert [each.name for each in imported.left_out] == ["seed", "a.pdf"]
    assert judge.task(imported.path).problems[0].variables == ("n",)
    judge.pack(imported.path, out=(pack := tmp_path / "pack"))
    judge.start(imported.path, tmp_path / "started")
    assert b"SECRET" not in everything_in(pack) + everything_in(tmp_path / "started")
    assert (pack / "rows.csv").exists()
    tests = json.loads((pack / "hw.ipynb").read_text())["metadata"]["otter"]["tests"]
    assert [case["code"] for case in tests["q1"]["suites"][0]["cases"]] == [">>> n > 0\nTrue"]

    essay = "_Type your answer here, replacing this text._", "It is a square."
    for name, count in ("ann", "len(rows)"), ("bob", "2"):
        steps = ("n = ...", f"n = {count}"), ('"..."', '"twice = 2 * n"'), essay
        answered(
            pack / "hw.ipynb", tmp_path / f"class/{name}.ipynb", *steps, (">>> n > 0", ">>> 0")
        )
    judge.grade(imported.path, tmp_path / "class", out=tmp_path / "marks", workers=1)
    with open(tmp_path / "marks/grades.csv", encoding="utf-8-sig") as file:
        rows = [(row["hw-q1"], row["hw-q2"], row["flags"]) for row in csv.DictReader(file)]
    flag = "held back: why is still to be marked by hand"
    assert rows == [("4", "1", flag), ("1", "0", flag)]
    page = (tmp_path / "marks/written/why.html").read_text()
    assert page.count("It is a square.") == 2 and "twice" not in page


def test_nbgraders_source_is_imported_handed_out_and_graded(judge, source, tmp_path):
    imported = judge.import_nbgrader(source, tmp_path / "bank")
    assignment = judge.task(imported.path)
    asked = {each.id: (each.points, each.cell) for each in assignment.questions}
    assert asked == {
        "ps1-one-right": (2, ""),
        "ps1-negative": (1, ""),
        "draw": (4, "one.ipynb:draw"),
        "two-right": (3, "two.ipynb:right"),
    }
    judge.pack(imported.path, out=(pack := tmp_path / "pack"))
    assert b"SECRET" not in everything_in(pack) and (pack / "rows.csv").exists()
    assert "YOUR ANSWER HERE" in (pack / "two.ipynb").read_text()
    for body, earned in ("x * x", [2, 1]), ("2 * abs(x)", [0, 1]), ("3 * x", [0, 0]):
        steps = ("raise NotImplementedError()", f"return {body}"), ("assert square(2) == 4", "")
        work = answered(pack / "one.ipynb", tmp_path / "work/one.ipynb", *steps)
        assert list(marks(judge, imported, work).values()) == earned
    assert not any(each.findings for each in judge.verify(*(p.path for p in assignment.problems)))


@pytest.mark.parametrize(
    ("answer", "points"), [("1.5", 1.5), ("4", 4), ("0", 0), ("True", 4), ("None", 0)]
)
def test_a_cells_last_number_is_partial_credit(judge, tmp_path, answer, points):
    test = "assert x is not None\n### BEGIN HIDDEN TESTS\nx\n### END HIDDEN TESTS"
    save(tmp_path / "ps/a.ipynb", [graded("code", test, "q", 4)])
    imported = judge.import_nbgrader(tmp_path / "ps", tmp_path / "bank")
    work = save(tmp_path / "work/a.ipynb", [code(f"x = {answer}")])
    assert marks(judge, imported, work) == {"ps-q": points}


@pytest.mark.parametrize("name", ["a.ipynb", "renamed.ipynb"])
def test_a_read_only_cell_is_put_back(judge, tmp_path, name):
    def cells(size, written, answer):
        return [
            graded("code", f"SIZE = {size}", "size", locked=True),
            graded("code", f"%%writefile one.py\nONE = {written}", "file", locked=True),
            graded("code", f"from one import ONE\nx = {answer}", "answer", solution=True),
            graded("code", "assert x == 2 * SIZE", "q", 4),
        ]

    save(tmp_path / "ps/a.ipynb", cells(3, 1, 6))
    imported = judge.import_nbgrader(tmp_path / "ps", tmp_path / "bank")
    save(tmp_path / "class/ann" / name, cells(0, 1, 0))
    bob = save(tmp_path / "class/bob" / name, cells("1 // 0", 2, "2 * SIZE * ONE"))
    marked = judge.grade(imported.path, tmp_path / "class", tmp_path / "marks", workers=1)
    assert [grade.score for grade in marked.grades] == [0, 1]
    assert marks(judge, imported, bob) == {"ps-q": 4}
    size, *_, test = cells(3, 1, 0)
    in_a_copy = save(tmp_path / "cy" / name, [size, size | {"source": "x = 6"}, test])
    assert marks(judge, imported, in_a_copy) == {"ps-q": 4}


def test_a_handout_can_check_a_question_with_only_hidden_tests(judge, tmp_path):
    save(tmp_path / "ps/a.ipynb", [graded("code", LATER, "q", 4)])
    judge.pack(judge.import_nbgrader(tmp_path / "ps", tmp_path / "bank").path, out=tmp_path / "out")
    report = judge.run(tmp_path / "out/assignments/ps.yaml", tmp_path / "out/a.ipynb")
    assert (report.verdict, report.scope) == ("accepted", "examples")


OK = {
    "name": "q1",
    "points": [0, 2],
    "suites": [
        {"cases": [{"code": ">>> x > 0\nTrue", "hidden": False}, {"code": ">>> x or 'SECRET'\n2"}]}
    ],
}
FUNCTIONS = """from otter.test_files import test_case
import math
OK_FORMAT = False
name, LEAST = "q1", 0
points = 2
SECRET = {}
SECRET["x"] = 2

@test_case(points=0)
def test_sign(x):
    assert math.floor(x) > LEAST

@test_case(hidden=True)
def test_value(env):
    assert env["x"] == SECRET["x"]
"""


@pytest.mark.parametrize("is_file", [False, True])
@pytest.mark.parametrize("test", [OK, FUNCTIONS], ids=["doctests", "functions"])
def test_tests_come_from_metadata_or_files(judge, tmp_path, test, is_file):
    cells = [code("import otter\ngrader = otter.Notebook()"), code("x = ...")]
    cells += [code("grader.check('q1')"), code("x = None")]
    path = save(tmp_path / "hw/hw.ipynb", cells, otter={} if is_file else {"tests": {"q1": test}})
    if is_file:
        (path.parent / "tests").mkdir()
        (path.parent / "tests/q1.py").write_text(f"test = {test}" if test is OK else test)
    imported = judge.import_otter(path, tmp_path / "bank")
    (problem,) = judge.task(imported.path).problems
    assert [[case.weight for case in group] for group in (problem.examples, problem.hidden)] == [
        [0],
        [2],
    ]
    judge.pack(imported.path, out=tmp_path / "pack")
    assert b"SECRET" not in everything_in(tmp_path / "pack")
    for value, points in ("2", 2), ("1", 0):
        work = answered(path, tmp_path / "work/hw.ipynb", ("x = ...", f"x = {value}"))
        assert marks(judge, imported, work) == {"hw-q1": points}
    assert judge.run(tmp_path / "pack/assignments/hw.yaml", work).verdict == "accepted"


def question(*cells, settings="name: q1"):
    return block("QUESTION", *cells, settings=settings)


TESTS = block("TESTS", code("x", "1"))


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (question(*TESTS)[:-1], "cell 1: There is no `# END QUESTION`"),
        (question(*TESTS[:-1]), "cell 4: `# END QUESTION` is out of place"),
        (TESTS, "cell 1: `# BEGIN TESTS` stands outside a question"),
        (question(*TESTS, settings="points: 1"), "cell 1: The question has no `name`"),
        (question(*TESTS, settings="name: [q"), "cell 1: Its settings are not valid YAML"),
        (question(*TESTS, settings="name: q\npoints: [1, 2]"), "cell 1: `points` lists 2 numbers"),
        (question(*TESTS, settings="name: q\npoints: many"), "cell 1: Expected `float"),
        (question(*TESTS) * 2, "cell 6: An earlier question is also named `q1`"),
        (question(*block("TESTS", code("x ==", "1"))), "cell 3: The test is not valid Python"),
        (question(*block("TESTS", cell("code", "x == 1"))), "cell 3: This test was never run"),
        (question(code("# BEGIN SOLUTION\nx = 1"), *TESTS), "cell 2: On line 1, `BEGIN SOLUTION`"),
        ([cell("markdown", "```\nBEGIN QUESTION\nname: q\n```")], "the first format"),
        ([code("x = 1")], "has no test that can be converted"),
        ([{"source": "x"}], "is not a valid notebook"),
    ],
)
def test_a_broken_master_is_named_and_nothing_is_written(judge, tmp_path, cells, words):
    with pytest.raises(InputError) as caught:
        judge.import_otter(path := save(tmp_path / "hw.ipynb", cells), tmp_path / "bank")
    assert str(path) in str(caught.value) and words in str(caught.value)
    assert not (tmp_path / "bank").exists()


RELEASED = "def f():\n    # YOUR CODE HERE\n    raise NotImplementedError()"


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        (graded("code", "assert 1", "right", 1), "also has the id `right`"),
        (graded("code", "assert 1", "other", "two"), "metadata is wrong"),
        (graded("code", "assert (", "other", 1), "not valid Python"),
        (graded("code", RELEASED, "other", solution=True, checksum="1"), "a released copy"),
    ],
)
def test_a_broken_source_is_named_and_nothing_is_written(judge, source, tmp_path, extra, words):
    save(source / "one.ipynb", [*SOURCE, extra])
    with pytest.raises(InputError, match=f"one.ipynb, cell 7: .*{words}"):
        judge.import_nbgrader(source, tmp_path / "bank")
    assert not (tmp_path / "bank").exists()


def test_the_command_lists_what_it_left_and_replaces_nothing(master, tmp_path, capsys):
    (master.parent / "tests").mkdir()
    command = ["import", "otter", str(master), "--out", str(bank := tmp_path / "bank")]
    assert main(command) == main(command) == 0
    assert "Not converted: seed: " in capsys.readouterr().out
    assert (bank / "hw-left-out.txt").read_text().startswith("seed: ")
    (bank / "problems/hw-q2.yaml").write_text("mine")
    (bank / "problems/hw-q1.yaml").unlink()
    assert main(command) == 2 and "hw-q2.yaml already exists" in capsys.readouterr().err
    assert not (bank / "problems/hw-q1.yaml").exists()


def test_files_may_not_give_the_teachers_notebook_away(judge, master, tmp_path):
    path = tmp_path / judge.import_otter(master, tmp_path / "bank").path
    path.write_text(path.read_text().replace("files: [", "files: ['hw.ipynb', "))
    with pytest.raises(InputError, match=r"would give away `hw\.ipynb`"):
        judge.task(path)


def test_an_autograder_has_the_withheld_files(judge, master, tmp_path):
    imported = judge.import_otter(master, tmp_path / "bank")
    judge.gradescope(imported.path, out=tmp_path / "a.zip")
    assert zipfile.ZipFile(tmp_path / "a.zip").read("bank/assignments/hw/key.txt") == b"SECRET_KEY"


def test_only_the_courses_own_imports_are_loaded_beforehand(tmp_path, monkeypatch):
    (site := tmp_path / "site").mkdir()
    for name in "ours", "theirs", "configured":
        (site / f"{name}.py").write_text("import os\nPID = os.getpid()\n")
    monkeypatch.setenv("PYTHONPATH", str(site))
    shows = code("ours.PID == x, theirs.PID == x", "(False, True)")
    cells = [code("import os, ours, absent\nos.environ['A'] = '1'\nimport configured")]
    path = save(tmp_path / "hw/hw.ipynb", cells + question(*block("TESTS", shows)))
    work = save(tmp_path / "work/a.ipynb", [code("import os, ours, theirs\nx = os.getpid()")])
    with Judge() as judge:
        imported = judge.import_otter(path, tmp_path / "bank")
        assert judge.task(imported.path).problems[0].preload == ("absent", "ours")
        if judge.sandbox.backend == "landlock":
            assert marks(judge, imported, work) == {"hw-q1": 1}
        written = tmp_path / imported.path
        written.write_text(written.read_text().replace("absent", "antigravity"))
        with pytest.raises(InputError, match="`antigravity` cannot be preloaded"):
            judge.task(written)


def test_a_check_without_its_test_is_listed(judge, tmp_path):
    cells = [code("x = 1"), code("grader.check('q1')"), code("grader.check('q2')")]
    path = save(tmp_path / "hw/hw.ipynb", cells, otter={"tests": {"q1": OK, "q3": ""}})
    assert [each.name for each in judge.import_otter(path, tmp_path / "bank").left_out] == [
        "q3",
        "q2",
    ]


def test_shared_settings_and_a_folder_with_a_hidden_tests_file(judge, tmp_path):
    test = code("# HIDDEN\ndef test(x):\n    assert x == open('data/key.txt').read()\ntest(x)")
    cells = [cell("raw", "# ASSIGNMENT CONFIG\nconfig_file: all.yml"), code("folder = 'data/'")]
    path = save(tmp_path / "hw/hw.ipynb", cells + question(*block("TESTS", test)))
    with pytest.raises(InputError, match=r"all\.yml: No such file"):
        judge.import_otter(path, tmp_path / "bank")
    (path.parent / "data").mkdir()
    for name in "all.yml", "data/key.txt", "data/rows.txt":
        (path.parent / name).write_text("tests: {ok_format: false}")
    assignment = judge.task(judge.import_otter(path, tmp_path / "bank").path)
    assert assignment.problems[0].hidden[0].test_form == "test_function"
    assert assignment.files == ("data/key.txt", "data/rows.txt")
    assert assignment.withheld == ("data/key.txt",)


def hide(text):
    return f"### BEGIN HIDDEN TESTS\n{text}\n### END HIDDEN TESTS"


def two_tests(judge, tmp_path, first, between, second):
    def cells(answer, given):
        tests = [graded("code", given(t), name, 1) for name, t in (("a", first), ("b", second))]
        return [graded("code", answer, "square", solution=True), tests[0], code(between), tests[1]]

    def work(body):
        answer = f"def square(x):\n    return {body}"
        return save(tmp_path / "ann/hw.ipynb", cells(answer, lambda t: t.partition("###")[0]))

    save(tmp_path / "ps/hw.ipynb", cells(SQUARE, str))
    return judge.import_nbgrader(tmp_path / "ps", tmp_path / "bank"), work


@pytest.mark.parametrize(
    ("first", "between", "second"),
    [
        ("n = 2\n" + hide("n = 3\nm = square(n)"), "", hide("assert m == 9")),
        (hide("n = 3\nm = square(n)"), "n = 4", hide("assert m + square(n) == 25")),
        (hide("m = []\nfor i in 1, 2:\n    m.append(square(i))"), "", hide("assert m[1] == 4")),
        (hide("from math import isqrt as SECRET"), "", "assert SECRET(square(3)) == 3"),
    ],
    ids=["set-again", "set-since", "changed-in-place", "visible-needs-hidden"],
)
def test_a_test_sees_what_earlier_hidden_tests_left(judge, tmp_path, first, between, second):
    imported, work = two_tests(judge, tmp_path, first, between, second)
    assert marks(judge, imported, work("x * x"))["ps-b"] == 1
    assert marks(judge, imported, work("x"))["ps-b"] == 0


def test_an_earlier_failure_costs_only_its_own_question(judge, tmp_path):
    first = hide("m = [square(2)]\nprint(m, 1 / square(3))")
    imported, work = two_tests(judge, tmp_path, first, "", hide("assert m == [4]"))
    assert marks(judge, imported, work("4 * (x == 2)")) == {"ps-a": 0, "ps-b": 1}


def test_a_name_that_a_test_sets_itself_leaves_it_visible(judge, tmp_path):
    second = "for n in [1]:\n    assert [square(m) for m in [n]] == [1]"
    imported, _ = two_tests(judge, tmp_path, hide("n = m = 'SECRET'"), "", second)
    judge.pack(imported.path, out=tmp_path / "out")
    assert judge.task(imported.path).problems[1].examples
    assert b"SECRET" not in everything_in(tmp_path / "out")


def test_a_failed_assert_is_a_wrong_answer_and_verify_keeps_the_order(judge, tmp_path):
    first = "n = square(3)\n" + hide("assert n == 9")
    imported, work = two_tests(judge, tmp_path, first, "", "assert square(2) == 4")
    verdicts = [judge.run(imported.path, work(body)).verdict for body in ("x", "x / 0")]
    assert verdicts == ["wrong_answer", "runtime_error"]
    assert [each.findings + each.notes for each in judge.verify(imported.path)] == [[], []]


def test_a_students_several_notebooks_are_not_several_students(judge, tmp_path):
    source = tmp_path / "ps1"
    for name in "one", "two":
        cells = [
            graded("code", SQUARE, "square", solution=True),
            graded("code", TWO_PARTS, name, 1),
        ]
        save(source / f"{name}.ipynb", cells)
    imported = judge.import_nbgrader(source, tmp_path / "bank")
    for student in "ann", "bob":
        shutil.copytree(source, tmp_path / "class" / student)
    marked = judge.grade(imported.path, tmp_path / "class", tmp_path / "grades", workers=1)
    assert [(g.student.name, g.verdict) for g in marked.grades] == [
        ("ann", "accepted"),
        ("bob", "accepted"),
    ]


def test_an_older_otters_comment_makes_a_written_question_only_if_it_says_manual(tmp_path):
    comment = "{}\n<!--\nBEGIN QUESTION\nname: {}\npoints: 2\n{}-->"
    cells = [
        cell("markdown", comment.format("Set n.", "q1", "")),
        code("n = ..."),
        code('grader.check("q1")'),
        cell("markdown", comment.format("Why?", "q2", "manual: true\n")),
    ]
    test = {"name": "q1", "points": 2, "suites": [{"cases": [{"code": ">>> n\n3"}]}]}
    path = save(tmp_path / "lab.ipynb", cells, otter={"tests": {"q1": test}})
    assert main(["import", "otter", str(path), "--out", str(tmp_path / "bank")]) == 0
    questions = Judge().task(str(tmp_path / "bank/assignments/lab.yaml")).questions
    assert [(each.id, each.points) for each in questions] == [("lab-q1", 2), ("q2", 2)]
