"""Tasks whose tests are written in Python."""

import ast
import re
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from judge.core.problem import BenchmarkTest
from judge.core.spec import Limits
from judge.core.syntax import parse, word_of
from judge.evals.benchmarks import evalplus
from judge.evals.task import BASE, PLUS, SOLUTION_CLASS, Task, tested
from judge.evals.written_tests.repair import is_bare, parsed, runnable
from judge.evals.written_tests.tested_names import tested_names

_LIMITS, _BIG_CODE_LIMITS = Limits(3.0, 2048), Limits(120.0, 4096)
_CHECK = re.compile(r"^def check\(\w", re.MULTILINE)


class Record(Struct):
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
    together: bool | None = None


def task_of(record: Record) -> Task:
    return _from_list(record) if record.test_list else _from_test(record)


def _test(setup: str, parts: dict[str, str], together: bool | None, answer: str) -> BenchmarkTest:
    """`answer` is as much of the solution as the task has."""
    body = getattr(parse(answer), "body", []) if "class" in answer else []
    classes = (SOLUTION_CLASS, *(node.name for node in body if isinstance(node, ast.ClassDef)))
    is_declared = together is not None
    return BenchmarkTest(
        setup, parts, is_together=bool(together), is_declared=is_declared, classes=classes
    )


def _from_test(task: Record) -> Task:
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
        names, imports = tested_names(code, setup, name)
        names, setup = [name] if name in names else names, f"{setup}\n{imports}"
    stub = task.code_prompt or task.prompt_wo_doc  # Only BigCodeBench has these.
    together = True if stub and task.together is None else task.together
    test = _test(setup, {"": code}, together, setup)
    if stub:  # It lends a sample its imports, and its tests patch them.
        problem = tested(names, test, _BIG_CODE_LIMITS, f"{stub}\n    pass")
    else:
        problem = tested(names, test, _LIMITS)
    return Task(prompt, problem, whole or None, prefers_solution=bool(stub))


def _from_list(task: Record) -> Task:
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
    names, imports = tested_names(next(iter(parts.values())), reference, task.entry_point)
    test, prelude = _test(imports, parts, task.together, reference), ""
    if test.is_together:  # A name that the test never calls may be a constant.
        nodes = (node for code in parts.values() for node in ast.walk(parsed(code)))
        called = {word_of(node.func) for node in nodes if isinstance(node, ast.Call)}
        names = [name for name in names if name == task.entry_point or name in called]
        names, prelude = (names, "") if names else (["_no_function"], "_no_function = int\n")
    problem = tested(names, test, evalplus.LIMITS if is_plus else _LIMITS, prelude)
    return Task("", problem, reference or None)
