"""Read the files that a problem's `tests` names, and keep the hidden ones apart."""

import os
import posixpath
from collections.abc import Iterable

from msgspec.structs import replace

from judge.core.problem import Problem
from judge.core.spec import Case, Spec, Tests
from judge.core.suite import Suite, is_within
from judge.core.syntax import parse
from judge.errors import InputError
from judge.formats.course_files import read_files, tidy_path
from judge.formats.suite_code import (
    imports,
    is_test_name,
    unknown_modules,
    uses_of,
    without_hidden_tests,
)
from judge.formats.tree import SpecError
from judge.submission.solution import is_relative

_BESIDE_TESTS = ("conftest.py", "__init__.py")
_FOR_CASES = (
    *("examples", "hidden", "variables", "place", "script", "checker", "module", "gradients"),
    *("at_least", "at_most", "generate"),
)


def _check_keys(spec: Spec, lines: dict[str, int]) -> None:
    for key in _FOR_CASES:
        if key in lines:
            raise SpecError(lines[key], f"A problem has `tests` or `{key}`, not both.")
    for key in "forbid", "loops":
        if key in lines and not spec.function:
            raise SpecError(
                lines[key], f"With `tests`, `{key}` needs the `function` that it binds."
            )


def with_suite(problem: Problem) -> Problem:
    """Until its tests have been collected, a suite has one case for each file of them."""
    assert problem.tests is not None
    _check_keys(problem, problem.lines)
    tests, line = problem.tests, problem.lines["tests"]
    root = posixpath.join(tidy_path(tests.folder), "")
    example_files, shown = _side(problem.path, root, tests.examples, line)
    hidden_files, secrets = _side(problem.path, root, tests.hidden, line)
    if not (example_files or hidden_files or (tests.answers and not tests.hidden)):
        raise SpecError(line, "`tests` names no file of tests, such as `tests/test_basic.py`.")
    for name in set(hidden_files).intersection(map(tidy_path, tests.examples)):
        raise SpecError(line, f"`{name}` is among both `examples` and `hidden`.")
    example_files = [name for name in example_files if name not in secrets]
    shown |= _read(problem.path, root, tests.files, line)
    shown = {name: content for name, content in shown.items() if name not in secrets}
    shown |= _beside(problem.path, root, example_files, line)
    secrets |= _beside(problem.path, root, hidden_files, line)
    secrets = {name: content for name, content in secrets.items() if name not in shown}
    for name in example_files:
        if b"visibility" in shown[name].replace(b"\0", b"") and not parse(shown[name]):
            raise SpecError(line, f"`{name}` is not valid Python in UTF-8.")
        if (public := without_hidden_tests(shown[name])) != shown[name]:
            secrets[name], shown[name] = shown[name], public
            hidden_files.append(name)
    contents = {
        name: content
        for name, content in problem.contents.items()
        if not (name.startswith(root) and name.removeprefix(root) in secrets)
    } | shown
    reference = reference_files(problem.solutions)
    answers = _answers(problem, tests, contents | secrets, reference)
    for name, code in contents.items():
        if is_within(name, answers) and b"BEGIN SOLUTION" in code:
            raise SpecError(line, f"`{name}` holds a solution. Hand it out with `starter` instead.")
    uses = uses_of(answers, contents | secrets, {*contents, *reference})
    folder = os.path.join(os.path.dirname(problem.path), root)
    return replace(
        problem,
        suite=Suite(
            tuple(example_files), tuple(hidden_files), tuple(shown), secrets, answers, uses
        ),
        examples=tuple(Case(label=name) for name in example_files),
        hidden=tuple(Case(label=name) for name in hidden_files),
        contents=contents,
        sources=(*problem.sources, *(os.path.join(folder, name) for name in shown | secrets)),
    )


def without_secrets(problem: Problem) -> Problem:
    """Return a suite as students may have it. They have no reference to tell its answers by."""
    if not (problem.tests and (suite := problem.suite)):
        return problem
    others = tuple(name for name in suite.given if name not in suite.example_files)
    tests = replace(
        problem.tests,
        examples=suite.example_files,
        hidden=(),
        files=others,
        answers=suite.answers,
        leave_out=tuple(t for t in problem.tests.leave_out if _is_public(t, problem)),
    )
    listed = tuple(name for name in problem.contents if name not in suite.given)
    public = replace(suite, hidden_files=(), secrets={})
    return replace(problem, tests=tests, suite=public, files=listed)


def refuse_leaks(problems: list[Problem]) -> None:
    """One question's files, or an assignment's, may take in the hidden tests of another."""
    for owner in problems:
        secrets = owner.suite.secrets if owner.suite else {}
        for name, other in ((name, other) for name in secrets for other in problems):
            root = tidy_path(owner.tests.folder) if owner.tests else ""
            given = map(other.contents.get, (name, posixpath.join(root, name)))
            if secrets[name].strip() and secrets[name] in given:
                raise InputError(
                    f"{other.path}: Its `files`, or its assignment's, would give away `{name}`, "
                    f"which `{owner.id}` hides. List only what students may read."
                )


def _is_public(test: str, problem: Problem) -> bool:
    file, *names = test.partition("[")[0].split("::")
    return file in problem.contents and all(n.encode() in problem.contents[file] for n in names)


def reference_files(folder: str) -> dict[str, str]:
    """Map the path of each module in a problem's `solutions/<id>/` to its file."""
    found = {}
    for current, folders, names in os.walk(folder):
        folders[:] = sorted(set(filter(str.isidentifier, folders)) - {"accepted", "mistakes"})
        for path in (os.path.join(current, name) for name in sorted(names)):
            if path.endswith(".py"):
                found[os.path.relpath(path, folder).replace(os.sep, "/")] = path
    return found


def _read(path: str, root: str, names: Iterable[str], line: int) -> dict[str, bytes]:
    found = read_files(path, [root + tidy_path(name) for name in names], line)
    return {name.removeprefix(root): content for name, content in found.items()}


def _side(
    path: str, root: str, names: tuple[str, ...], line: int
) -> tuple[list[str], dict[str, bytes]]:
    """Return the files of tests, and all files. In a folder, a file's name says which it is."""
    files, named = _read(path, root, names, line), set(map(tidy_path, names))
    modules = (n for n in files if n.endswith(".py") and posixpath.basename(n) not in _BESIDE_TESTS)
    return [name for name in modules if name in named or is_test_name(name)], files


def _beside(path: str, root: str, tests: list[str], line: int) -> dict[str, bytes]:
    """pytest reads these in each test's folder, and in those above it."""
    parts = [name.split("/") for name in tests]
    folders = sorted({"/".join(each[:depth]) for each in parts for depth in range(len(each))})
    names = (posixpath.join(folder, name) for folder in folders for name in _BESIDE_TESTS)
    start = os.path.join(os.path.dirname(path), root)
    there = [n for n in names if n != "__init__.py" and os.path.isfile(os.path.join(start, n))]
    return _read(path, root, there, line)


def _answers(
    problem: Problem, tests: Tests, files: dict[str, bytes], reference: dict[str, str]
) -> tuple[str, ...]:
    """Unless they are declared, they are what the tests import and the course does not supply."""
    line = problem.lines["tests"]
    if declared := [tidy_path(name).removesuffix(".py") for name in tests.answers]:
        for stem in declared:
            if not (is_relative(stem) and all(map(str.isidentifier, stem.split("/")))):
                raise SpecError(line, f"`{stem}` in `answers` is not a module or a package.")
        return tuple(declared)
    if problem.function_module:
        return (problem.function_module.partition(".")[0],)
    solved = {
        name.partition("/")[0].removesuffix(".py")
        for name, path in reference.items()
        if not (name in files and _holds(path, files[name]))
    } - {name.partition("/")[0] for name in files if is_test_name(name)}
    tops = dict.fromkeys(stem.partition("/")[0] for stem in imports(files))
    if found := [top for top in tops if top in solved]:
        return tuple(found)
    if len(found := unknown_modules(files)) == 1:
        return tuple(found)
    which = f"The tests import `{'`, `'.join(found)}`. " if found else ""
    advice = "Say which files students write, as in `answers: [stats.py]` under `tests`."
    raise SpecError(line, which + advice)


def _holds(path: str, content: bytes) -> bool:
    with open(path, "rb") as file:
        return file.read() == content
