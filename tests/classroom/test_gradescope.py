"""The autograder, run as Gradescope runs it."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from judge import InputError
from judge.classroom import grading
from judge.classroom.autograding.job import CUT_SHORT
from judge.classroom.autograding.marker import Marker
from judge.diagnosis.diagnoser import Diagnoser
from judge.sandbox.cancellation import Deadline

pytestmark = pytest.mark.confined
FITS_EXAMPLES = "def double(x): return 2\ndef triple(x): return 3 * x\n"


def shown_at_once(results):
    return json.dumps(
        [results["output"], [t for t in results["tests"] if t["visibility"] == "visible"]]
    )


def test_hidden_results_are_held_back_unless_the_teacher_says_otherwise(course):
    course.grade({"hw1.py": FITS_EXAMPLES})
    results = json.loads((course.out / "results.json").read_text())
    assert results["score"] == sum(test["score"] for test in results["tests"]) == 8
    assert [test["visibility"] for test in results["tests"]] == ["visible", "after_published"] * 2
    assert "rong" not in shown_at_once(results) and "Wrong answer" in results["tests"][1]["output"]
    course.grade(hidden_results="visible")
    assert "Wrong answer on hidden 1" in shown_at_once(
        json.loads((course.out / "results.json").read_text())
    )


def test_only_an_earlier_autograder_is_replaced(course):
    theirs = course.write("submissions.zip", course.zip({"ann.py": ""}))
    with pytest.raises(InputError, match="left as it is"):
        course.judge.gradescope(course.path, theirs)
    for points in 5, 20:
        assert (
            course.judge.gradescope(course.path, course.out / "a.zip", points=points).points
            == points
        )


@pytest.fixture
def root():
    """Unlike pytest's own folders, this one is open to other users, as /autograder is."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)


def old_python():
    found = [*Path.home().glob(".pyenv/versions/3.10*/bin/python3"), shutil.which("python3.10")]
    return next((path for path in found if path), None) or pytest.skip("there is no Python 3.10")


def test_the_zip_sets_itself_up_and_always_leaves_results(course, cli, root):
    course.assign("files: [two.txt]\n"), course.write("assignments/two.txt", "2")
    assert "worth 10 points" in cli("gradescope", course.path, "--out", root / "a.zip").out
    zipfile.ZipFile(root / "a.zip").extractall(root / "source")
    assert "numpy==" in (root / "source/requirements.txt").read_text()
    (root / "source/requirements.txt").write_text("numpy")  # The rest would only take time.
    shutil.copy(root / "source/run_autograder", root)
    folders = [Path(old_python()).parent, "/usr/bin", "/bin", Path(sys.base_prefix, "bin")]
    environment = os.environ | {
        "PATH": os.pathsep.join(map(str, folders)),
        "UV_PYTHON_DOWNLOADS": "never",
    }
    environment.pop("VIRTUAL_ENV", None)
    subprocess.run(["bash", root / "source/setup.sh"], env=environment, check=True)

    def submit(files, **settings):
        shutil.rmtree(root / "submission", ignore_errors=True)
        (root / "submission").mkdir()
        for name, content in files.items():
            (root / "submission" / name).write_text(content)
        subprocess.run(["bash", root / "run_autograder"], env=environment | settings, check=True)
        return json.loads((root / "results/results.json").read_text())

    right = course.notebook(
        "%matplotlib inline", "TWO = int(open('two.txt').read())", course.RIGHT.replace("2", "TWO")
    )
    assert submit({"hw1.ipynb": right, "plots.py": ""})["score"] == 10
    assert submit({"hw1.py": FITS_EXAMPLES})["score"] == 8
    assert "Nothing could be graded" in submit({})["output"]

    if os.geteuid() == 0 and os.path.realpath(root / "judge/env/bin/python").startswith("/usr/"):
        (root / "shared").mkdir()
        (root / "shared").chmod(0o777)
        nosy = (
            f"import os\ndef double(x):\n    open('{root}/shared/x', 'a').write(str(x))\n    return 2 * x\n"
            f"def triple(x): print(open('{root}/shared/x').read(), os.access('{root}/source', os.R_OK))\n"
        )
        results = submit({"hw1.py": nosy}, JUDGE_LANDLOCK_ABI="0")
        assert results["score"] == 4 and "1 False" in results["output"]
        assert "424242" not in shown_at_once(results)

    (root / "source/bank/solutions/double/solution.py").write_text("")
    assert "was not graded" in submit({"hw1.ipynb": right})["output"]


def results_of(course, code, name="hw1.py", **options):
    course.grade({name: code}, **options)
    return json.loads((course.out / "results.json").read_text())


@pytest.mark.parametrize(("is_confined", "runs"), [(True, ["all"]), (False, ["examples", "all"])])
def test_only_unconfined_code_runs_twice_and_then_examples_first(
    course, monkeypatch, is_confined, runs
):
    scopes, mark = [], Marker.mark

    def noted(self, solutions, **options):
        scopes.append("examples" if options["examples"] else "all")
        return mark(self, solutions, **options)

    monkeypatch.setattr(Marker, "mark", noted)
    monkeypatch.setattr(grading, "is_confined", lambda pool: is_confined)
    course.grade({"hw1.py": FITS_EXAMPLES})
    assert scopes == runs


@pytest.mark.parametrize("example", ["2", "5"])
def test_what_shows_at_once_is_the_same_whatever_the_hidden_cases_do(course, example):
    course.write(
        "solutions/double/mistakes/m.py",
        f'"""You divide."""\ndef double(x): return (x - 1) / 7 + {example}',
    )
    pages = [
        results_of(
            course, f"def double(x): return {example} if x == 1 else {rest}\n{course.TRIPLE}"
        )
        for rest in ("2 * x", f"(x - 1) / 7 + {example}", "{}[x]")
    ]
    assert len({page["score"] for page in pages}) == 2 and "You divide" in str(pages[1])
    assert len(set(map(shown_at_once, pages))) == 1
    assert ("Expected 2, got 5" in pages[0]["output"]) == (example == "5")


def test_a_held_mark_is_said_to_the_student_and_the_teacher(course):
    results = results_of(course, course.DOUBLE + "def triple(x): import absent_package")
    assert results["output"].startswith("The mark for triple is held back")
    (notice,) = (test for test in results["tests"] if test["name"] == "triple: mark held back")
    assert "absent_package" in notice["output"] and list(results["extra_data"]["held"]) == [
        "triple"
    ]


@pytest.mark.parametrize(
    "slow",
    [
        ["def triple(x):\n    import time\n    time.sleep(50)"],
        ["import time\ntime.sleep(50)\nfor _ in [0]: THREE = 3", "def triple(x): return THREE * x"],
    ],
)
def test_near_the_deadline_what_is_slow_is_held_back_and_the_rest_counts(course, monkeypatch, slow):
    monkeypatch.setattr(Deadline, "left", lambda self: 5)
    path = course.folder / "problems/triple.yaml"
    path.write_text(path.read_text().replace("0.5", "60"))
    results = results_of(course, course.notebook(*slow, course.DOUBLE), "hw1.ipynb", time_limit=600)
    assert results["score"] == 4 and f"triple is held back: {CUT_SHORT}" in results["output"]
    assert results["extra_data"]["held"] == {"triple": CUT_SHORT}


def test_at_the_deadline_what_has_finished_counts(course, monkeypatch):
    diagnose = Diagnoser.diagnose

    def last_in_time(*arguments, **options):
        monkeypatch.setattr(Deadline, "left", lambda self: -1)
        return diagnose(*arguments, **options)

    monkeypatch.setattr(Diagnoser, "diagnose", last_in_time)
    results = results_of(course, course.HALF, time_limit=600, skip_references=True)
    assert results["score"] == 4 and "triple is held back: it was not graded" in results["output"]
    assert "time for grading ran out" in results["extra_data"]["held"]["triple"]
    assert [test["status"] for test in results["tests"]] == ["passed", "passed", "failed"]


def test_a_mark_that_only_a_hidden_case_holds_back_shows_with_the_hidden_cases(course):
    right = results_of(course, course.RIGHT)
    held = results_of(
        course, course.DOUBLE + "def triple(x): return 3 if x == 1 else open('absent')"
    )
    assert shown_at_once(held) == shown_at_once(right) and "triple" in held["extra_data"]["held"]
    assert "triple: mark held back" in [test["name"] for test in held["tests"]]


@pytest.mark.parametrize(
    "code",
    [
        "def double(x): return open('key.txt').read()",
        "def double(x): raise ValueError(open('key.txt').read())",
        "open(open('key.txt').read() + '.csv')\ndef double(x): return 0",
    ],
)
def test_what_is_shown_at_once_quotes_no_withheld_file(course, code):
    course.assign("files: [key.txt]\nwithheld: [key.txt]\n")
    course.write("assignments/key.txt", "the_answer_key")
    course.grade({"hw1.py": f"{course.TRIPLE}{code}"})
    results = json.loads((course.out / "results.json").read_text())
    assert results["score"] == 6 and "the_answer_key" not in shown_at_once(results)
