"""A teacher's own folder as students get it: less its solutions and hidden tests."""

import ast
import contextlib
import io
import os
import posixpath
import re
import tarfile
import zipfile
from collections.abc import Iterable
from functools import partial

from judge.authoring.handouts.markers import MarkerError, without_solutions
from judge.authoring.handouts.source_notebook import read_notebook
from judge.authoring.handouts.student_notebook import student_notebook
from judge.core.assignment import Assignment
from judge.core.problem import Problem
from judge.core.syntax import DEFINITIONS, IMPORTS, parse
from judge.engine.collection import collected
from judge.engine.evaluator import Evaluator
from judge.errors import InputError
from judge.formats.bank import folders_of_banks
from judge.formats.course_files import MAX_BYTES, MAX_FILES
from judge.formats.package import Package
from judge.formats.suite_code import without_hidden_tests
from judge.sandbox import Sandbox
from judge.submission.attempts import is_attempt
from judge.submission.definitions import definitions, seems_to_define
from judge.submission.modules import among, is_code, is_notebook
from judge.submission.solution import Solution, is_relative
from judge.submission.suites import place_of

SOLVED = re.compile(
    r"(?i)(^|/)(solutions?|reference|solns?)/|[_-](solutions?|soln?)[./]|(^|/)solution[_-]"
)
HIDDEN = re.compile(r"(?i)(^|[/_-])(hidden|private|secret)([/_.-]|$)")
TO_BE_WRITTEN = re.compile(rb"NotImplementedError|YOUR CODE|TODO|# ?SOLUTION|BEGIN SOLUTION")
_EMPTY_BODY = re.compile(rb"(?m)(?:^|[:=]|return)[ \t]*(?:\.\.\.|pass)[ \t]*(?:#.*)?\r?$")
_BY_PRODUCT = re.compile(r"(?i)\.(pyc|bak|orig|swp)$|~$")


def read_folder(folder: str, passed_over: Iterable[str] = ()) -> dict[str, bytes]:
    """Read all but what tools leave behind, such as `.git` and a virtual environment."""
    contents, room, others = dict[str, bytes](), MAX_BYTES, set(map(os.path.realpath, passed_over))

    def is_own(path: str) -> bool:
        name = os.path.basename(path)
        is_made = name[0] == "." or name in ("__pycache__", "__MACOSX") or _BY_PRODUCT.search(name)
        is_environment = os.path.exists(os.path.join(path, "pyvenv.cfg"))
        return not (is_made or is_environment or os.path.realpath(path) in others)

    if not os.path.isdir(folder):
        raise InputError(f"{folder} is not a folder.")
    for current, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if is_own(os.path.join(current, name)))
        paths = (os.path.join(current, name) for name in sorted(names))
        for path in filter(os.path.isfile, filter(is_own, paths)):
            if not is_relative(name := os.path.relpath(path, folder).replace(os.sep, "/")):
                raise InputError(f"Rename {path!r}: not every system can hold that name.")
            if (room := room - os.path.getsize(path)) < 0 or len(contents) == MAX_FILES:
                raise InputError(f"{folder} has over {MAX_FILES:,} files or {MAX_BYTES >> 20} MB.")
            with open(path, "rb") as file:
                contents[name] = file.read()
    return contents


def teachers_files(assignment: Assignment) -> dict[str, bytes]:
    """The folder may hold the bank, whose own files are no part of it."""
    own = folders_of_banks(problem.path for problem in assignment.problems)
    own += [assignment.path, *(problem.path for problem in assignment.problems)]
    return read_folder(assignment.starter, own) if assignment.starter else {}


def starter_files(sandbox: Sandbox, assignment: Assignment) -> dict[str, bytes]:
    withheld = tuple(name.removesuffix("/") + "/" for name in assignment.withheld)
    files = {
        n: c for n, c in teachers_files(assignment).items() if not f"{n}/".startswith(withheld)
    }
    return for_students(sandbox, assignment.starter, files, assignment.problems, asks=True)


def given_text(assignment: Assignment) -> list[str]:
    """List the code and the cells that students start from. Nothing is run, so none is outlined."""
    problems, texts = assignment.problems, list[str]()
    files = [*assignment.all_contents.items(), *assignment.notebooks.items()]
    # What cannot be handed out was not, and must not stop a class from being graded.
    with contextlib.suppress(InputError, OSError):
        own = teachers_files(assignment).items()
        files += [(n, c) for n, c in own if is_code(n) and not _is_kept_back(n, c, problems)]
    for name, content in files:
        with contextlib.suppress(InputError):
            if is_notebook(name):
                cells = read_notebook(name, _stripped(name, content, problems)).cells
                texts += [cell.text for cell in cells]
            elif is_code(name):
                texts.append(_stripped(name, content, problems).decode(errors="replace"))
    return texts


def for_students(
    sandbox: Sandbox,
    folder: str,
    files: dict[str, bytes],
    problems: list[Problem],
    *,
    asks: bool = False,
) -> dict[str, bytes]:
    """Code that still passes a question once its marked parts are gone is cut to an outline.

    If it `asks`, code that passes a part and shows no gap is refused, as it may be a solution.
    """
    kept = {
        name: _stripped(os.path.join(folder, name), content, problems)
        for name, content in files.items()
        if not _is_kept_back(name, content, problems)
    }
    found = [(problem, *_solutions(sandbox, kept, problem)) for problem in problems]
    solved = {name for _, names, _ in found for name in names}
    for problem, _, doubtful in found if asks else ():
        for name in sorted(doubtful - solved):
            raise _doubt(os.path.join(folder, name), problem, ", or name it in `withheld`")
    public = {name: content for name, content in kept.items() if name not in solved}
    return public | {name: outline(kept[name]) for name in solved if name.endswith(".py")}


def check_unsolved(sandbox: Sandbox, path: str, notebook: bytes, problems: list[Problem]) -> None:
    """Refuse a notebook for students in which a solution that had no marker may be left."""
    # Tests that have a place in the notebook often pass on the code that it gives.
    for problem in (each for each in problems if not (each.place or each.suite)):
        if _defines(path, notebook, problem):
            solution = Solution.resolve(notebook, os.path.basename(path))
            if _may_be_solved(Evaluator(sandbox, problem), solution):
                raise _doubt(path, problem)


def _doubt(path: str, problem: Problem, other_way: str = "") -> InputError:
    return InputError(
        f"{path} passes some cases of `{problem.id}` and shows no gap, so it may be a solution. "
        f"If it is, put it between BEGIN SOLUTION and END SOLUTION{other_way}. If it is a "
        "starter, write TODO in its answer."
    )


def _is_kept_back(name: str, content: bytes, problems: list[Problem]) -> bool:
    if any(problem.contents.get(name) == content for problem in problems):
        return False
    for problem in (each for each in problems if each.suite):
        assert problem.suite
        for path, secret in problem.suite.secrets.items():
            is_copy = bool(secret.strip()) and secret.split() == content.split()
            if path not in problem.contents and (is_copy or f"/{name}".endswith(f"/{path}")):
                return True
        place = place_of(name, problem)
        if place and place[0] != name and problem.suite.is_answer(place[0]) and "/" in name:
            return True  # Someone's answer, as in `samples/stats.py`.
    is_answer = any(problem.suite and problem.suite.is_answer(name) for problem in problems)
    is_named = not is_answer and (SOLVED.search(name) or HIDDEN.search(name))
    return bool(is_named) or holds_code(content)


def holds_code(content: bytes) -> bool:
    """Say whether this is an archive with code in it, such as a course's autograder."""
    try:
        if content.startswith(b"PK"):
            return any(map(is_code, zipfile.ZipFile(io.BytesIO(content)).namelist()))
        with tarfile.open(fileobj=io.BytesIO(content)) as archive:
            return any(map(is_code, archive.getnames()))
    except (zipfile.BadZipFile, tarfile.TarError, EOFError):
        return False


def _stripped(path: str, content: bytes, problems: list[Problem]) -> bytes:
    if is_notebook(path):
        return student_notebook(path, content, problems)
    if not (path.endswith(".py") or b"BEGIN SOLUTION" in content):
        return content
    if b"\0" in content:
        raise InputError(f"{path}: Save the file as UTF-8, so that its solutions can be found.")
    text = content.decode(errors="surrogateescape")
    try:
        public = without_solutions(text)
    except MarkerError as error:
        raise InputError(f"{path}:{error.line}: {error}") from None
    if public.splitlines() != text.splitlines():
        content = public.encode(errors="surrogateescape")
    return without_hidden_tests(content)


def _solutions(
    sandbox: Sandbox, files: dict[str, bytes], problem: Problem
) -> tuple[set[str], set[str]]:
    """Name each file that is the reference or passes every case, with the modules that it uses.

    Then name those that pass some case, and are not plainly starters.
    """
    doubtful = set[str]()
    package, suite, found = Package(problem), problem.suite, set[str]()
    right = (
        [each.source.split() for each in package.right_solutions()] if package.has_reference else []
    )
    readers = {name: partial(bytes, content) for name, content in files.items()}
    evaluator = Evaluator(sandbox, collected(sandbox, problem))
    for name, content in files.items():
        is_main = bool(suite and name == suite.main_file(files))
        may_answer = is_main or problem.kind == "program" or _defines(name, content, problem)
        is_given = problem.contents.get(name) == content
        if is_code(name) and may_answer and not is_given:
            try:
                solution = Solution.resolve(content, name)
                solution = solution.with_modules(among(readers, name), (*name.split("/"),), problem)
            except ValueError:
                continue
            is_reference = bool(content.strip()) and content.split() in right
            if is_reference or not evaluator.evaluate(solution, stop="failure").failure:
                beside = (posixpath.join(posixpath.dirname(name), p) for p in solution.helpers)
                used = {*solution.helpers, *beside} & files.keys()
                found |= {name, *(p for p in used if problem.contents.get(p) != files[p])}
            elif _may_be_solved(evaluator, solution):
                doubtful.add(name)
    return found, doubtful


def _defines(name: str, content: bytes, problem: Problem) -> bool:
    """A notebook's code does not look like code until it is out of its JSON."""
    with contextlib.suppress(ValueError):
        code = Solution.resolve(content, name).source if is_notebook(name) else content
        return seems_to_define(code, problem)
    return False


def _may_be_solved(evaluator: Evaluator, solution: Solution) -> bool:
    if _shows_a_gap(solution, evaluator.problem):
        return False
    return bool(evaluator.evaluate(solution, stop="slow").score)


def _shows_a_gap(solution: Solution, problem: Problem) -> bool:
    """A gap in one question's answer says nothing of another's, but a suite tests all the code."""
    if not is_attempt(solution, problem):
        return True
    codes, parts = solution.codes(), list[bytes]()
    for code in (each.encode() if isinstance(each, str) else each for each in codes):
        lines = code.splitlines()
        for _, node in () if problem.suite else definitions(code, problem):
            first, end = node.lineno - 1, node.end_lineno or 0
            around = lines[max(first - 1, 0) : first] + lines[end : end + 1]
            comments = [line for line in around if line.lstrip().startswith(b"#")]
            parts.append(b"\n".join(lines[first:end] + comments))
    whole = [solution.as_module, *solution.helpers.values()]
    return any(TO_BE_WRITTEN.search(part) or _EMPTY_BODY.search(part) for part in parts or whole)


def outline(code: bytes) -> bytes:
    """Keep the imports, and the signature and docstring of all that is public."""

    def outlined(body: list[ast.stmt]) -> list[ast.stmt]:
        kept = body[:1] if body and ast.get_docstring(ast.Module(body, [])) else []
        for node in body:
            if isinstance(node, IMPORTS):
                kept.append(node)
            elif isinstance(node, DEFINITIONS) and not re.fullmatch(r"_.*(?<!__)", node.name):
                if isinstance(node, ast.ClassDef):
                    node.body = outlined(node.body) or [ast.Pass()]
                else:
                    node.body = node.body[: bool(ast.get_docstring(node))]
                    node.body.append(ast.Raise(ast.Name("NotImplementedError")))
                kept.append(node)
        return kept

    tree = parse(code)
    return (ast.unparse(ast.Module(outlined(tree.body) if tree else [], [])) + "\n").encode()
