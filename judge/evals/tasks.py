"""Read tasks: a benchmark's, in any of the formats that the judge knows, or a bank's."""

import os
import re
import textwrap
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from judge.core.problem import BenchmarkTest, Problem
from judge.core.spec import Limits
from judge.core.syntax import parse
from judge.errors import InputError
from judge.evals import apps, ds1000, evalplus
from judge.evals.needs import needs
from judge.evals.records import id_in, read_lines_or_list
from judge.evals.sharing import needs_one_process, shares_state
from judge.evals.task import BASE, PLUS, Task, tested
from judge.evals.written_tests import is_bare, runnable
from judge.formats.bank import SUFFIXES, Banks, id_of
from judge.formats.loader import load
from judge.report.statement import markdown

_LIMITS, _BIG_CODE_LIMITS = Limits(3.0, 2048), Limits(120.0, 4096)
_HOLDS_TESTS = re.compile(r"(?:.*_)?(?:tests|test_?cases|test_code)|plus_input|base_input")
_CHECK = re.compile(r"^def check\(\w", re.MULTILINE)


class _Written(Struct):
    """HumanEval, MBPP, BigCodeBench, or any other task whose tests are Python."""

    prompt: Any = ""
    complete_prompt: str = ""
    code_prompt: str = ""
    prompt_wo_doc: str = ""
    entry_point: str = ""
    canonical_solution: str = ""
    code: str = ""
    test: str = ""
    test_list: list[str] = []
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
    """A record with no id, as TACO's are, has its position for one, counting from 0."""
    if os.path.isdir(path) or path.lower().endswith(SUFFIXES):
        files = Banks(path).find_all([]) if os.path.isdir(path) else [path]
        return {id_of(file): _from_bank(file) for file in files}
    tasks: dict[str, Task] = {}
    for position, (place, record) in enumerate(read_lines_or_list(path)):
        if (task_id := id_in(record) or str(position)) in tasks:
            raise InputError(f"{place}: The task `{task_id}` is listed twice.")
        tasks[task_id] = task_of(record, banks, place)
    if not tasks:
        raise InputError(f"{path} holds no tasks.")
    return tasks


def task_of(record: dict[str, Any], banks: Banks, place: str) -> Task:
    try:
        # A table of mixed records has null for each field that a row lacks.
        return _task({key: value for key, value in record.items() if value is not None}, banks)
    except (msgspec.ValidationError, InputError) as error:
        raise InputError(f"{place}: This is not a task that can be judged. {error}") from None


def _task(record: dict[str, Any], banks: Banks) -> Task:
    if record.get("judge_problem"):
        return _from_bank(banks.find(id_in(record)))
    if "plus_input" in record:
        return evalplus.task_of(msgspec.convert(record, evalplus.Record))
    for key in filter(_HOLDS_TESTS.fullmatch, record):
        if record[key] and not isinstance(record[key], (int, float)):
            raise InputError(f"The judge cannot run the tests in `{key}`.")
    if sum(bool(record.get(key)) for key in ("input_output", "code_context")) > (
        not (record.get("test") or record.get("test_list"))
    ):
        raise InputError("It has tests in two formats, and only one could be run.")
    if "code_context" in record:
        return ds1000.task_of(msgspec.convert(record, ds1000.Record))
    task = msgspec.convert(record, _Written)
    if task.test_list:
        return _from_list(task)
    if task.test.strip():
        return _from_test(task)
    if "input_output" in record:
        return apps.task_of(record["input_output"])
    raise InputError(
        "It has no `test`, `test_list`, `input_output`, `plus_input` or `code_context`."
    )


def _from_bank(path: str) -> Task:
    problem = load(path)
    return Task(prompt_of(problem), problem)


def _test(setup: str, parts: dict[str, str], names: list[str], reference: object) -> BenchmarkTest:
    is_together = any(
        shares_state(code) or needs_one_process(code, names, has_reference=bool(reference))
        for code in parts.values()
    )
    return BenchmarkTest(setup, parts, is_together=is_together)


def _from_test(task: _Written) -> Task:
    """The test may use what the prompt imports or defines."""
    prompt, name = task.complete_prompt or task.prompt, task.entry_point
    whole = task.canonical_solution and isinstance(prompt, str) and prompt + task.canonical_solution
    sources = (whole, prompt, f"{prompt}\n    pass")
    setup = next((code for code in sources if code and isinstance(code, str) and parse(code)), "")
    if not setup:  # The prompt is prose, and a sample is a whole program.
        return _from_list(replace(task, code=task.code or task.canonical_solution))
    if name and _CHECK.search(task.test) and is_bare(task.test):
        names, code = [name], f"{task.test}\ncheck({name})"  # HumanEval, which is quick to read.
    else:
        code = runnable(task.test, name)
        names, imports = needs(code, setup, name)
        names, setup = [name] if name in names else names, f"{setup}\n{imports}"
    test = _test(setup, {"": code}, names, whole)
    if stub := task.code_prompt or task.prompt_wo_doc:  # BigCodeBench lends a sample its imports.
        problem = tested(names, test, _BIG_CODE_LIMITS, f"{stub}\n    pass")
    else:
        problem = tested(names, test, _LIMITS)
    return Task(prompt, problem, whole or None, prefers_solution=bool(stub))


def _from_list(task: _Written) -> Task:
    """MBPP names no entry point. In MBPP+, `test` has the extra tests."""
    is_plus = bool(task.test_list and task.test.strip())
    bodies = (
        {BASE: task.test_list, PLUS: [task.test]}
        if is_plus
        else {"": task.test_list or [task.test]}
    )
    parts = {
        label: runnable(
            "\n".join(filter(None, [*task.test_imports, task.test_setup_code, *body])),
            task.entry_point,
        )
        for label, body in bodies.items()
    }
    reference = task.code or task.canonical_solution
    names, imports = needs(next(iter(parts.values())), reference, task.entry_point)
    test, prelude = _test(imports, parts, names, reference), ""
    if test.is_together:  # A name that the test never calls may be a constant.
        names = [n for n in names if n == task.entry_point or f"{n}(" in "".join(parts.values())]
        names, prelude = (names, "") if names else (["_no_function"], "_no_function = int\n")
    problem = tested(names, test, evalplus.LIMITS if is_plus else _LIMITS, prelude)
    return Task("", problem, reference or None)
