"""Ordinary code and ordinary installs work under confinement."""

import shutil
import subprocess
import sys
from pathlib import Path

import numpy
import pytest

from judge import Judge, Solution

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
    monkeypatch.setenv("PYTHONPATH", f"{PACKAGES}:{bank.folder}:{bank.folder}/solutions/p")
    holds(bare[0], bank, "import course\n" + LATE.replace("2 *", "course.TWO *"), notes)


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
