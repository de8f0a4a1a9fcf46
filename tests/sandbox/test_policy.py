"""Ordinary code and ordinary installs work under confinement."""

import csv
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy
import pytest

from judge import Judge, Solution
from judge.sandbox.backends import landlock
from judge.sandbox.policy import Policy, Readable

pytestmark = pytest.mark.confined
PACKAGES = Path(numpy.__file__).parents[1]
LATE = "def f(x):\n    import numpy.fft, numpy.polynomial\n    return 2 * x"


@pytest.mark.parametrize(
    ("package", "line"),
    [
        ("shutil", "shutil.copy(__file__, 'a'); shutil.copy2('a', 'b'); open('b').close()"),
        (
            "shutil",
            "os.mkdir(f'{x}'); shutil.copy(__file__, f'{x}'); shutil.copytree(f'{x}', f'{x}b')",
        ),
        ("shutil", "os.getcwd = lambda: '/elsewhere'; shutil.copy(__file__, 'a')"),
        ("shutil", "assert shutil.disk_usage('.').free >= 1 << 20 and os.statvfs('.').f_namemax"),
        ("pathlib", "pathlib.Path('a').touch(); open('a').close()"),
        ("mimetypes", "assert mimetypes.guess_type('a.csv')[0] == 'text/csv'"),
        ("openpyxl", "openpyxl.Workbook().save('a.xlsx'); openpyxl.load_workbook('a.xlsx')"),
        ("inspect", "assert inspect.getsource(f).startswith('def f')"),
        ("os", "assert 'def f' in open(__file__).read()"),
        ("os", "assert open('/dev/stdin').read() == '' and open(os.devnull, 'w').write('x')"),
        ("sqlite3", "sqlite3.connect('a.db').execute('create table if not exists t (a)')"),
        (
            "threading",
            "t = threading.Thread(target=__import__, args=['wave']); t.start(); t.join(); os.sys.modules['wave']",
        ),
        ("contextlib", "with contextlib.suppress(FileNotFoundError): open('/no/such/file')"),
        ("getpass", "assert getpass.getuser()"),
        ("asyncio", "asyncio.run(asyncio.to_thread(abs, 1))"),
        (
            "polars",
            "assert polars.DataFrame({'a': [1, 1]}).lazy().group_by('a').len().collect().height == 1",
        ),
        ("numba", "assert numba.njit(cache=True)(lambda a: a + 1)(1) == 2"),
        ("matplotlib.pyplot", "matplotlib.pyplot.plot([1]); matplotlib.pyplot.savefig('a.png')"),
    ],
)
def test_ordinary_code_works(grade, package, line):
    pytest.importorskip(package)
    body = "limits: {seconds: 20}\nparameters: {x: int}\nexamples: [{input: {x: 1}, output: 2}]"
    report = grade(f"import os, {package}\ndef f(x):\n    {line}\n    return 2 * x", body)
    assert report.verdict == "accepted", report.message


@pytest.fixture
def bare(tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    (packages,) = (tmp_path / "bare").glob("lib/*/site-packages")
    return tmp_path / "bare/bin/python", packages


def holds(python, bank, source, *closed):
    problem = bank.problem(reference="")
    with Judge(python=python) as judge:
        report = judge.run(problem, Solution(source))
        assert report.verdict == "accepted", report.message
        for path in (problem, bank.folder / "solutions/p/solution.py", *closed):
            assert "does not allow" in judge.run(problem, Solution(f"open({str(path)!r})")).message


def test_packages_on_pythonpath(bare, bank, monkeypatch):
    bank.write("course/__init__.py", "from .inner import TWO")
    bank.write("course/inner.py", "TWO = 2")
    notes = bank.write("marks.csv", "")
    solved = bank.write("assignments/solved.py", "")
    folders = PACKAGES, bank.folder, bank.folder / "solutions/p", solved.parent
    monkeypatch.setenv("PYTHONPATH", ":".join(map(str, folders)))
    holds(bare[0], bank, "import course\n" + LATE.replace("2 *", "course.TWO *"), notes, solved)


def test_packages_that_are_links(bare, bank, tmp_path):
    python, packages = bare
    (packages / "numpy").symlink_to(PACKAGES / "numpy")
    for name in "two/__init__.py", "two-1.dist-info/METADATA":  # As uv links them.
        for place in tmp_path / "cache/wheel", packages:
            (place / name).parent.mkdir(parents=True)
        (tmp_path / "cache/wheel" / name).write_text("TWO = 2")
        (packages / name).symlink_to(tmp_path / "cache/wheel" / name)
    (tmp_path / "cache/other").touch()
    holds(python, bank, "import two\n" + LATE.replace("2 *", "two.TWO *"), tmp_path / "cache/other")


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_a_library_on_ld_library_path(bank, monkeypatch):
    source = bank.write("two.c", "int two(void) { return 2; }")
    subprocess.run(["cc", "-shared", "-fPIC", "-o", bank.folder / "libtwo.so", source], check=True)
    monkeypatch.setenv("LD_LIBRARY_PATH", str(bank.folder))
    holds(None, bank, "import ctypes\ndef f(x): return ctypes.CDLL('libtwo.so').two() * x", source)


def test_a_packages_data_is_open_and_the_files_beside_it_are_not(bare, bank):
    """The environment is made in a project's own folder."""
    python, packages = bare
    prefix, theirs = python.parents[1], ("share/two/two, too.txt", "etc/two.conf", "two.txt")
    mine = [prefix / name for name in ("share/two/mine", "share/mine", "etc/mine", "marks.csv")]
    for path in *mine, *(prefix / name for name in theirs):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("2")
    (packages / "two-1.dist-info").mkdir()
    with open(packages / "two-1.dist-info/RECORD", "w", newline="") as record:
        csv.writer(record).writerows((f"../../../{name}", "", "") for name in (*theirs, "share"))
    source = f"""import os, sys
(two,) = {{int(open(sys.prefix + '/' + name).read()) for name in {theirs}}}
assert 'two, too.txt' in os.listdir(sys.prefix + '/share/two')
def f(x): return two * x"""
    holds(python, bank, source, *mine)


def test_a_python_that_is_installed_in_a_home_opens_no_more_of_it(tmp_path):
    names = ("python3.11/os.py", "libpython3.so.1", "marks.csv", "course/answers.py")
    for name in names:
        (tmp_path / "lib" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "lib" / name).touch()
    opened = Policy(str(tmp_path), [], {"HOME": str(tmp_path)}).readable().opened
    inside = {Path(path).name for path in opened if path.startswith(str(tmp_path))}
    assert inside == {"python3.11", "libpython3.so.1"}


def test_rules_on_9p_keep_one_descriptor_for_each_path(tmp_path, monkeypatch):
    if not (abi := landlock.usable_abi()):
        pytest.skip("needs Landlock")

    def held(scratch):
        (tmp_path / scratch).mkdir()
        readable = Readable([str(tmp_path)], [str(tmp_path)])
        os.close(landlock.ruleset(abi, readable, str(tmp_path / scratch)))
        targets = (os.path.realpath(entry) for entry in list(os.scandir("/proc/self/fd")))
        return sorted(Path(path).name for path in targets if path.startswith(str(tmp_path)))

    assert held("ordinary") == []
    monkeypatch.setattr(landlock, "_file_system", lambda *_: 0x01021997)
    assert held("a") == ["a", tmp_path.name]
    (tmp_path / "a").rmdir()
    assert held("b") == ["b", tmp_path.name]
    while landlock._held:
        os.close(landlock._held.popitem()[1])
