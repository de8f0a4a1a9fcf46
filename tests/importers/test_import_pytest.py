import zipfile

import pytest

from judge import InputError, Solution

RIGHT = '''FACTOR = 91919\n\ndef mean(xs):\n    """The mean."""\n    return sum(xs) / len(xs)\n'''
MARKED = (
    "def mean(xs):\n    ### BEGIN SOLUTION\n    return sum(xs) / len(xs)\n    ### END SOLUTION\n"
)
STARTER = "def mean(xs):\n    raise NotImplementedError\n"
BASIC = """
import pathlib
from stats import mean
def test_a(numbers):
    assert mean(numbers) == 2
def test_b():
    assert mean([int(pathlib.Path(__file__).with_name("small.txt").read_text())]) == 5
"""
HIDDEN = """
import pytest
from stats import mean
@pytest.mark.weight(3)
def test_c():
    assert mean([0, 2 * int(open("data/large.txt").read())]) == 424242
"""
SECRETS = b"424242", b"sum(xs)", b"91919"


@pytest.fixture
def source(bank):
    bank.write("hw/tests/test_basic.py", BASIC)
    bank.write(
        "hw/tests/conftest.py", "import pytest\n@pytest.fixture\ndef numbers(): return [1, 3]"
    )
    bank.write("hw/tests/small.txt", "5")
    bank.write("hw/tests/test_hidden.py", HIDDEN)
    bank.write("hw/data/large.txt", "424242")
    bank.write("hw/README.md", "Write the mean.")
    return bank.folder / "hw"


def leaks(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".whl")
    return [path for path in paths if any(secret in path.read_bytes() for secret in SECRETS)]


@pytest.mark.parametrize(
    ("files", "has_reference"),
    [
        ({"stats.py": RIGHT}, True),
        ({"stats.py": MARKED}, True),
        ({"stats.py": STARTER, "solution/stats.py": RIGHT, "old/stats.py": RIGHT}, True),
        ({"stats_solution.py": RIGHT, "spare.py": RIGHT + "\n# Kept.\n"}, True),
        ({"stats.py": STARTER}, False),
        ({}, False),
    ],
)
def test_a_folder_becomes_an_assignment(judge, bank, source, tmp_path, files, has_reference):
    for name, code in files.items():
        bank.write(f"hw/{name}", code)
    imported = judge.import_pytest(source, tmp_path / "out")
    assert imported.points == 5
    assert (tmp_path / "out/solutions/hw-tests/stats.py").exists() == has_reference
    assert judge.run(imported.path, Solution(RIGHT)).points == 5
    assert judge.run(imported.path, Solution("def mean(xs): return xs[0]")).points == 1
    judge.pack(imported.path, out=tmp_path / "pack")
    assert not leaks(tmp_path / "pack")
    assert "def mean" in (tmp_path / "pack/stats.py").read_text()
    assert (tmp_path / "pack/README.md").exists() and (tmp_path / "pack/tests/small.txt").exists()


@pytest.mark.parametrize("code", [STARTER, "def mean(xs):\n    return xs[0]\n"])
def test_a_starter_in_a_folder_for_students_is_handed_out(judge, bank, source, tmp_path, code):
    bank.write("hw/solution/stats.py", RIGHT)
    bank.write("hw/student/stats.py", code)
    judge.pack(judge.import_pytest(source, tmp_path / "out").path, out=tmp_path / "pack")
    assert ((tmp_path / "pack/stats.py").read_text() == code) == (code == STARTER)
    assert not leaks(tmp_path / "pack")


@pytest.mark.confined
def test_what_cannot_be_converted_is_listed(bank, source, cli):
    bank.write("hw/stats.py", RIGHT)
    bank.write(
        "hw/tests/test_shell.py",
        "import subprocess, sys\ndef test_d(): subprocess.run([sys.executable, '-V'])",
    )
    done = cli("import", "pytest", source, "--out", "out")
    assert done.status == 0 and "worth 5 in all" in done.out
    assert "tests/test_shell.py::test_d: it starts a process" in done.out


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("tests/test_basic.py", "x = 1\ndef test(:", r"test_basic.py:2: It is not valid Python"),
        ("tests/test_basic.py", BASIC.encode("utf-16"), r"test_basic.py:1: .*UTF-8"),
        (
            "tests/test_basic.py",
            "import absent_package" + BASIC,
            r"(?s)test_basic.py.*absent_package",
        ),
        (
            "stats.py",
            MARKED.replace("### END SOLUTION", ""),
            r"stats.py:2: `BEGIN SOLUTION` has no",
        ),
    ],
)
def test_a_broken_source_writes_nothing(judge, bank, source, tmp_path, name, content, words):
    bank.write("hw/stats.py", RIGHT)
    bank.write(f"hw/{name}", content)
    with pytest.raises(InputError, match=words):
        judge.import_pytest(source, tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("answer", [RIGHT, MARKED.replace("\n", "\r\n")], ids=["plain", "marked"])
def test_no_solution_gets_out_of_a_starter_folder(judge, bank, source, tmp_path, answer):
    tests = "{folder: course, examples: [tests], hidden: [tests/test_hidden.py, data], answers: [stats.py]}"
    bank.write("problems/p.yaml", f"title: T\ndifficulty: easy\nstatement: S\ntests: {tests}")
    course = source.rename(bank.folder / "problems/course")
    path = bank.write(
        "assignments/hw.yaml",
        "title: H\nstarter: ../problems/course/\nwithheld: [notes]\nquestions: [{problem: p, points: 5}]",
    )
    files = {"stats.py": answer, "solution/stats.py": RIGHT, "stats.py.bak": RIGHT, ".git/x": RIGHT}
    files |= {"copy.py": HIDDEN, "mine.py": RIGHT, "notes/marking.txt": "424242"}
    for name, content in files.items():
        bank.write(f"problems/course/{name}", content.encode())
    bank.notebook(MARKED, name="problems/course/demo.ipynb")
    with zipfile.ZipFile(course / "autograder.zip", "w") as archive:
        archive.writestr("stats.py", RIGHT)
    judge.copy(path, tmp_path / "copy")
    judge.pack(tmp_path / "copy/assignments/hw.yaml", out=tmp_path / "pack")
    judge.start(path, tmp_path / "work")
    for folder in tmp_path / "pack", tmp_path / "work/hw":
        assert not leaks(folder)
        assert (folder / "README.md").exists() and (folder / "demo.ipynb").exists()
        assert "NotImplementedError" in (folder / "stats.py").read_text()
        assert (folder / "tests/test_basic.py").read_text() == BASIC


def test_a_starter_folder_serves_a_question_with_cases(judge, bank, tmp_path):
    bank.problem(reference="def f(x): return x + x")
    path = bank.write(
        "assignments/hw.yaml", "title: H\nstarter: course/\nquestions: [{problem: p, points: 5}]"
    )
    with pytest.raises(InputError, match="There is no folder"):
        judge.pack(path, out=tmp_path / "pack")
    bank.write(
        "assignments/course/pkg/double.py", 'def f(x):\n    "Double it."\n    return 2 * x\n'
    )
    bank.write("assignments/course/pkg/plots.py", "def show(x): print(x)\n")
    judge.pack(path, out=tmp_path / "pack")
    code = (tmp_path / "pack/pkg/double.py").read_text()
    assert "Double it." in code and "2 * x" not in code
    assert (tmp_path / "pack/pkg/plots.py").read_text() == "def show(x): print(x)\n"


def test_a_solution_that_fails_a_case_is_not_taken_for_a_starter(judge, bank, tmp_path):
    bank.problem(
        "parameters: {x: int}\nexamples: [{input: {x: 2}, output: 4}, {input: {x: 0}, output: 1}]"
    )
    path = bank.write(
        "assignments/hw.yaml", "title: H\nstarter: course/\nquestions: [{problem: p, points: 5}]"
    )
    nearly = "def g(): ...  # TODO\n\n\ndef f(x):\n    return 2 * x\n"
    bank.write("assignments/course/double.py", nearly)
    with pytest.raises(InputError, match=r"double\.py passes some cases of `p`"):
        judge.pack(path, out=tmp_path / "pack")
    assert not (tmp_path / "pack").exists()
    bank.write("assignments/course/double.py", starter := nearly + "    # TODO: mend it.\n")
    judge.pack(path, out=tmp_path / "pack")
    assert (tmp_path / "pack/double.py").read_text() == starter


def test_students_may_write_a_package_and_its_adapters(judge, bank, tmp_path):
    version = "import importlib.metadata\nVERSION = importlib.metadata.version('basics')\n"
    course = {"basics/__init__.py": version, "tests/__init__.py": "", "tests/adapters.py": STARTER}
    course["pyproject.toml"] = "[project]\nname = 'basics'\nversion = '1.0'\n"
    course["tests/test_it.py"] = (
        "from .adapters import mean\ndef test_a(): assert mean([1, 3]) == 2"
    )
    work = {"tests/adapters.py": "from basics.stats import mean", "basics/stats.py": RIGHT}
    for folder, own in ("hw", {}), ("class/ann/repo", work), ("class/bob", {}):
        for name, content in (course | own).items():
            bank.write(f"{folder}/{name}", content)
    imported = judge.import_pytest(bank.folder / "hw", tmp_path / "out")
    marked = judge.grade(imported.path, bank.folder / "class", tmp_path / "marks", workers=1)
    assert [(g.student.name, g.score, g.doubts) for g in marked.grades] == [
        ("ann", 1, {}),
        ("bob", 0, {}),
    ]
