"""A zip that Gradescope builds an autograder from."""

import json
import os
import re
import shlex
import subprocess
import zipfile
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from judge import files
from judge.authoring.export.bank_files import as_listed, problem_in_bank
from judge.authoring.export.wheel import wheel
from judge.core.assignment import Assignment
from judge.core.syntax import imported, parse
from judge.errors import InputError
from judge.formats.assignment import assignment_files
from judge.formats.package import Package
from judge.guest.library_types import libraries_for

_MARK = b"Made by judge gradescope"
_USUAL = ("numpy", "scipy", "pandas", "matplotlib", "sklearn")
_ASK_PYTHON = """import importlib.metadata as m, json, sys
owners = m.packages_distributions()
pins = {name: m.version(name) for module in sys.argv[1:] for name in owners.get(module, ())}
print(json.dumps(["%d.%d" % sys.version_info[:2], pins]))"""


class Autograder(Struct, frozen=True):
    """`points` leaves out the questions that are marked by hand. `packages` will be installed."""

    path: str
    points: float
    python: str
    packages: list[str]


def check_place(out: str) -> None:
    if not out.lower().endswith(".zip"):
        raise InputError("--out is the name of a .zip file.")
    if os.path.lexists(out):
        if zipfile.is_zipfile(out):
            with zipfile.ZipFile(out) as archive:
                if archive.comment == _MARK:
                    return
        raise InputError(f"{out} is not an autograder of the judge's, and is left as it is.")


def write_autograder(
    assignment: Assignment,
    out: str,
    python: str,
    packages: Iterable[str],
    options: list[str],
    fallback: str,
    minutes: float,
) -> Autograder:
    """`options` are for `judge grade`. `fallback` is what a student reads if that fails.

    `minutes` is Gradescope's limit, of which some is kept for starting and for the results.
    """
    contents: dict[str, bytes] = {}
    for problem in assignment.problems:
        contents |= problem_in_bank(as_listed(problem, assignment))
    task = f"bank/problems/{assignment.id}.yaml"
    if not assignment.is_lone_problem:
        contents |= assignment_files(assignment)
        task = f"bank/assignments/{assignment.id}.yaml"
    version, pins = _environment(python, _modules(assignment))
    wanted = {re.split(r"[^\w.-]", line)[0].lower(): line for line in (*pins, *packages)}
    values = {
        "PYTHON": version,
        "TORCH": "--torch-backend cpu" if "torch" in wanted else "",
        "SECONDS": f"{minutes * 60 * 0.9:g}",
        "LATEST": f"{minutes * 60 * 0.97:g}",
        "TASK": shlex.quote(task),
        "OPTIONS": shlex.join(options),
        "FALLBACK": shlex.quote(json.dumps({"score": 0, "output": fallback, "tests": []})),
    }
    top = {
        name: re.sub(
            r"@([A-Z]+)@", lambda key: values[key[1]], Path(__file__).with_name(name).read_text()
        ).encode()
        for name in ("setup.sh", "run_autograder")
    }
    top["requirements.txt"] = "".join(f"{line}\n" for line in wanted.values()).encode()
    bank = {f"bank/{name}": content for name, content in contents.items()}
    files.write(out, files.zipped(top | dict([wheel()]) | bank, _MARK))
    points = sum(question.points for question in assignment.questions if question.problem)
    return Autograder(out, points, version, list(wanted.values()))


def _modules(assignment: Assignment) -> set[str]:
    """Name what the course's own code imports, and what any student may be expected to."""
    codes, modules = list[str | bytes](), set(_USUAL)
    for problem in assignment.problems:
        package = Package(problem)
        solutions = package.right_solutions() if package.has_reference else []
        codes += [code for each in solutions + package.mistakes() for code in each.codes()]
        codes += [problem.starter_code, problem.checker or ""]
        codes += filter(None, map(problem.script_of, problem.cases))
        codes += [code for path, code in problem.contents.items() if path.endswith(".py")]
        modules |= set(problem.preload)
        secrets = problem.suite.secrets if problem.suite else {}
        codes += [code for path, code in secrets.items() if path.endswith(".py")]
        modules |= libraries_for(problem.parameters)
    trees = filter(None, map(parse, set(codes)))
    return modules | {name.partition(".")[0] for tree in trees for name in imported(tree)}


def _environment(python: str, modules: set[str]) -> tuple[str, list[str]]:
    """Return the version of the Python that runs solutions here, and those of its packages."""
    answer = subprocess.check_output([python, "-P", "-c", _ASK_PYTHON, *sorted(modules)])
    version, pins = json.loads(answer)
    return version, [f"{name}=={number.partition('+')[0]}" for name, number in pins.items()]
