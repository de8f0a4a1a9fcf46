"""Tell which of a course's files are tests, hidden, the students' to write, or solutions."""

import ast
import os
import posixpath
import re
import tomllib
import warnings

from msgspec import Struct

from judge.authoring.handouts.starter_folder import HIDDEN, SOLVED, TO_BE_WRITTEN, holds_code
from judge.core.suite import is_within
from judge.errors import InputError
from judge.formats.suite_code import imports, is_test_name, unknown_modules, without_hidden_tests
from judge.importers.writing import LeftOut

_GRADESCOPES_OWN = ("run_autograder", "setup.sh", "run_tests.py", "make_autograder.sh")
_FOR_STUDENTS = re.compile(r"(?i)(?:student|starter|template|skeleton|handout)/(.+)")
_HIDES_ALL = re.compile(rb"JSONTestRunner\([^)]*\bvisibility *= *['\"](hidden|after_)")


class Course(Struct):
    """`files` has all that is kept, but for the `solution`. `hidden` has tests and their data."""

    files: dict[str, bytes]
    examples: list[str]
    hidden: list[str]
    answers: tuple[str, ...]
    solution: dict[str, bytes]
    left_out: list[LeftOut]


def sort_out(folder: str, files: dict[str, bytes]) -> Course:
    solved = [name for name in files if SOLVED.search(name) and not _is_test_of_solution(name)]
    solution = {_unsolved(name): files[name] for name in solved if name.endswith(".py")}
    hides_all = any(_HIDES_ALL.search(files.get(name, b"")) for name in _GRADESCOPES_OWN)
    files = {name: content for name, content in files.items() if name not in solved}
    tests = [n for n in files if is_test_name(n) and _has_tests(os.path.join(folder, n), files[n])]
    if not tests:
        raise InputError(f"{folder} has no tests, in a file such as test_basic.py.")
    solution = {name: code for name, code in solution.items() if not is_test_name(name)}
    answers = _answers(folder, files, tests, solution)
    if "solution.py" in files and not is_within("solution.py", answers):
        solution = solution or {"solution.py": files["solution.py"]}
        del files["solution.py"]
    files = _with_starters_in_place(files, answers)
    left_out = [
        LeftOut(name, reason)
        for name, content in files.items()
        if name not in tests and (reason := _why_not(name, content, answers))
    ]
    for each in left_out:
        del files[each.name]
    hidden = [name for name in tests if hides_all or HIDDEN.search(name)]
    examples = [name for name in tests if name not in hidden]
    hidden += _hidden_data(files, hidden, {*tests, *(n for n in files if is_within(n, answers))})
    return Course(files | _metadata(folder, files), examples, hidden, answers, solution, left_out)


def _with_starters_in_place(files: dict[str, bytes], answers: tuple[str, ...]) -> dict[str, bytes]:
    """`student/stats.py` is the starter if it has gaps, and the course has no other."""
    moved = {name: found[1] for name in files if (found := _FOR_STUDENTS.match(name))}
    moved = {name: place for name, place in moved.items() if is_within(place, answers)}
    has_gaps = any(TO_BE_WRITTEN.search(files[name]) for name in moved)
    is_only = len({name.partition("/")[0] for name in moved}) == 1
    if not (has_gaps and is_only) or any(is_within(name, answers) for name in files):
        return files
    return {moved.get(name, name): content for name, content in files.items()}


def _is_test_of_solution(name: str) -> bool:
    """`test_solution.py` is no solution."""
    return is_test_name(name) and not SOLVED.search(posixpath.dirname(name) + "/")


def _unsolved(name: str) -> str:
    """`solution/stats.py` and `stats_solution.py` both stand for `stats.py`."""
    return SOLVED.sub(lambda found: found[1] or found[4] or found[0][-1] * bool(found[3]), name, 1)


def _has_tests(path: str, code: bytes) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(code)
    except (SyntaxError, ValueError, RecursionError) as error:
        cause = getattr(error, "msg", error)
        line = getattr(error, "lineno", None) or 1
        raise InputError(f"{path}:{line}: It is not valid Python in UTF-8: {cause}.") from None
    names = (
        getattr(node, "name", "") for node in ast.walk(tree) if not isinstance(node, ast.alias)
    )
    return any((name or "").lower().startswith("test") for name in names)


def _answers(
    folder: str, files: dict[str, bytes], tests: list[str], solution: dict[str, bytes]
) -> tuple[str, ...]:
    """They are the modules with a solution or a gap to fill, or else all that the tests import."""
    homes = tuple({f"{posixpath.dirname(name)}/" for name in tests} - {"/"})
    code = {n: c for n, c in files.items() if n.endswith(".py") and not n.endswith("conftest.py")}
    own = {name: content for name, content in code.items() if name not in tests}
    testing = {n: c for n, c in files.items() if n.startswith(homes) or n.endswith("conftest.py")}
    testing |= {name: files[name] for name in tests}

    def stem(name: str) -> str:
        depth = name.count("/") if name.startswith(homes) else int(name.startswith("src/"))
        return "/".join(name.split("/")[: depth + 1]).removesuffix(".py")

    words = {part for module in imports(testing) for part in module.split("/")}
    used = [each for each in map(stem, own) if posixpath.basename(each) in words]
    answers = [stem(name) for name, content in solution.items() if files.get(name) != content]
    gaps = {stem(name) for name, content in own.items() if TO_BE_WRITTEN.search(content)}
    answers = answers or [each for each in used if each in gaps]
    answers = answers or [each for each in used if not each.startswith(homes)]
    if not answers and len(answers := unknown_modules(testing)) != 1:
        named = f" They import `{'`, `'.join(answers)}`, which are missing." if answers else ""
        raise InputError(
            f"{folder}: Which module do the tests try?{named} Put the starter or the solution in "
            "the folder, and install the packages that the tests need."
        )
    if all(each.startswith(homes) for each in answers):  # These only call the students' package.
        answers += [stem(n) for n in own if n.endswith("/__init__.py") and not n.startswith(homes)]
    answers = [name for name in answers if all(map(str.isidentifier, name.split("/")))]
    if answers == ["solution"] and "solution" not in words:
        answers = unknown_modules(testing)[:1] or used[:1] or answers
    return tuple(dict.fromkeys(answers))


def _why_not(name: str, content: bytes, answers: tuple[str, ...]) -> str:
    parts = name.split("/")
    if name in _GRADESCOPES_OWN:
        return "it runs the tests on Gradescope, and `judge gradescope` writes its own"
    if not is_within(name, answers) and is_within("/".join(parts[1:]), answers):
        return "it is a sample answer, which students must not get"
    return "it is an archive of code, which may hold solutions" if holds_code(content) else ""


def _hidden_data(files: dict[str, bytes], hidden: list[str], others: set[str]) -> list[str]:
    """A file is hidden by its name, or because only hidden code names it or its folder."""
    found = [name for name in files if name not in others and HIDDEN.search(name)]
    while True:
        secret, public = b"", b""
        for name in (name for name in files if name.endswith(".py")):
            shown = b"" if name in hidden or name in found else without_hidden_tests(files[name])
            public += shown
            secret += files[name] * (shown != files[name])
        rest = (name for name in files if name not in others and name not in found)
        if not (more := [name for name in rest if _is_named_only_in(secret, public, name)]):
            return found
        found += more


def _is_named_only_in(secret: bytes, public: bytes, path: str) -> bool:
    *folders, name = path.split("/")
    if name in ("conftest.py", "__init__.py"):
        return False
    stem = re.escape(name.partition(".")[0])
    patterns = [rf"(?<![\w-]){re.escape(name)}\b", rf"\b{stem}\b"]
    patterns += [rf"[\"'/]{re.escape(each)}[\"'/]" for each in folders[-1:] if each != "tests"]
    for pattern in map(str.encode, patterns):
        if re.search(pattern, public) or re.search(pattern, secret):
            return not re.search(pattern, public)
    return False


def _metadata(folder: str, files: dict[str, bytes]) -> dict[str, bytes]:
    """The course's package is not installed here, but may ask `importlib` for its own version."""
    if not any(b"importlib.metadata" in code for code in files.values()):
        return {}
    try:
        project = tomllib.loads(files.get("pyproject.toml", b"").decode("utf-8-sig"))
    except ValueError as error:
        raise InputError(f"{os.path.join(folder, 'pyproject.toml')}: {error}.") from None
    name, version = (project.get("project", {}).get(key) for key in ("name", "version"))
    path = re.sub(r"\W+", "_", str(name)) + ".dist-info/METADATA"
    text = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    return {path: text.encode()} if name and version else {}
