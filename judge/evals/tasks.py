"""Tasks that samples answer: HumanEval's, MBPP's, or a bank's."""

import ast
import builtins
import os
import textwrap
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from judge.core.problem import BenchmarkTest, Problem
from judge.core.spec import Case, Limits
from judge.core.syntax import parse
from judge.errors import InputError
from judge.evals.records import read_lines_or_list
from judge.formats.bank import SUFFIXES, Banks, id_of
from judge.formats.loader import load
from judge.report.statement import markdown

_LIMITS = Limits(seconds=3.0, memory_mb=2048)


class Task(Struct, frozen=True):
    """A completion follows `prompt`. A benchmark's task is a problem whose one case is its test."""

    prompt: str
    problem: Problem
    reference: str | None = None


def _tested(prompt: str, names: Sequence[str], test: BenchmarkTest, reference: str | None) -> Task:
    function, *also = names or [""]
    problem = Problem.unwritten(
        function=function, also=tuple(also), test=test, limits=_LIMITS, examples=(Case(),)
    )
    return Task(prompt, problem, reference or None)


class _HumanEval(Struct):
    prompt: str
    entry_point: str
    test: str
    canonical_solution: str | None = None


class _Mbpp(Struct):
    test_list: list[str]
    code: str | None = None
    test_imports: list[str] = []
    test_setup_code: str = ""


def prompt_of(problem: Problem) -> str:
    """The starter ends in `...`, so either its body or a whole new definition may follow."""
    statement = textwrap.indent(markdown(problem, starter=False), "# ", lambda _: True)
    return f"{statement}\n{problem.starter_code.rstrip()}\n".replace("# \n", "#\n")


def prompt_record(problem: Problem) -> dict[str, object]:
    record = {"task_id": problem.id, "prompt": prompt_of(problem), "entry_point": problem.function}
    return {**record, "judge_problem": True}


def read_tasks(path: str, banks: Banks) -> dict[str, Task]:
    if os.path.isdir(path) or path.lower().endswith(SUFFIXES):
        files = Banks(path).find_all([]) if os.path.isdir(path) else [path]
        return {id_of(file): _from_bank(file) for file in files}
    tasks: dict[str, Task] = {}
    for place, record in read_lines_or_list(path):
        if (task_id := str(record["task_id"])) in tasks:
            raise InputError(f"{place}: The task `{task_id}` is listed twice.")
        try:
            tasks[task_id] = _task(record, banks)
        except (msgspec.ValidationError, InputError) as error:
            raise InputError(f"{place}: This is not a task that can be judged. {error}") from None
    if not tasks:
        raise InputError(f"{path} holds no tasks.")
    return tasks


def _task(record: dict[str, Any], banks: Banks) -> Task:
    if "test_list" in record:
        return _from_mbpp(msgspec.convert(record, _Mbpp))
    if record.get("judge_problem"):
        return _from_bank(banks.find(str(record["task_id"])))
    task = msgspec.convert(record, _HumanEval)
    reference = task.canonical_solution and task.prompt + task.canonical_solution
    # The test may call helpers that the prompt defines.
    setup = next(filter(parse, (reference or "(", task.prompt, task.prompt + "\n    pass")), "")
    test = BenchmarkTest(setup, f"{task.test}\ncheck({task.entry_point})")
    return _tested(task.prompt, [task.entry_point], test, reference)


def _from_bank(path: str) -> Task:
    problem = load(path)
    return Task(prompt_of(problem), problem)


def _from_mbpp(task: _Mbpp) -> Task:
    """MBPP names no entry point: it is whatever the tests use and the reference defines."""
    test = "\n".join([*task.test_imports, task.test_setup_code, *task.test_list])
    if (tree := parse(test)) is None or not task.test_list:
        raise InputError("Its `test_list` is empty, or is not valid Python.")
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    body = reference.body if (reference := parse(task.code or "")) else []
    defined = {node.name for node in body if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
    calls = [node.func for node in ast.walk(tree) if isinstance(node, ast.Call)]
    defined = defined or {node.id for node in calls if isinstance(node, ast.Name)} - set(
        dir(builtins)
    )
    used = dict.fromkeys(node.id for node in names)
    imports = [
        ast.unparse(node)
        for node in body
        if isinstance(node, (ast.Import, ast.ImportFrom))
        and any((alias.asname or alias.name) in used for alias in node.names)
    ]
    called = [name for name in used if name in defined]
    return _tested("", called, BenchmarkTest("\n".join(imports), test), task.code)
