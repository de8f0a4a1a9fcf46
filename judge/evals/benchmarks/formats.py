"""Make a task of a record, in any of the formats that the judge knows, or of a bank's problem."""

import re
import textwrap
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec.structs import replace

from judge.core.problem import Problem
from judge.errors import InputError
from judge.evals.benchmarks import (
    acecode,
    apps,
    bigcodebench,
    classeval,
    codecontests,
    cruxeval,
    deepcoder,
    ds1000,
    evalplus,
    kodcode,
    leetcode,
    livecodebench,
    open_r1,
    verl,
)
from judge.evals.benchmarks.adapting import as_written
from judge.evals.records import Record, decode, field, id_in
from judge.evals.task import SOLUTION_CLASS, Task
from judge.formats.bank import Banks
from judge.formats.loader import load
from judge.report.statement import markdown
from judge.text import printable

_Reader = Callable[[Record], Task]
# Each format by the fields that hold its tests.
_FORMATS: dict[str, _Reader] = {
    "plus_input base_input": lambda it: evalplus.task_of(msgspec.convert(it, evalplus.Record)),
    "code_context": lambda it: ds1000.task_of(msgspec.convert(it, ds1000.Record)),
    "public_test_cases private_test_cases": livecodebench.task_of,
    "public_tests private_tests generated_tests": codecontests.task_of,
    "verification_info": open_r1.task_of,
    "input_output": apps.task_of,
    "inputs outputs assert_case": verl.task_of,
    "tests": deepcoder.task_of,
    "functional": lambda it: deepcoder.task_of(it | {"tests": it}),
    "test_cases": acecode.task_of,
    "test_code": kodcode.task_of,
    "pytest": lambda it: kodcode.task_of(it | {"test_code": it["pytest"]}),
}
_HOLDS_TESTS = re.compile(
    r"(?:.*_)?(?:tests|test_?cases|test_code)|test|test_list|"
    + "|".join(" ".join(_FORMATS).split())
)
_STATEMENTS = ("prompt", "question", "question_content", "instruction", "problem", "starter_code")
_MOST_FLAW = 500


def prompt_of(problem: Problem) -> str:
    """The starter ends in `...`, so either its body or a whole new definition may follow."""
    statement = textwrap.indent(markdown(problem, starter=False), "# ", lambda _: True)
    return f"{statement}\n{problem.starter_code.rstrip()}\n".replace("# \n", "#\n")


def prompt_record(problem: Problem) -> dict[str, object]:
    record = {"task_id": problem.id, "prompt": prompt_of(problem), "entry_point": problem.function}
    return {**record, "judge_problem": True}


def task_in_bank(path: str) -> Task:
    try:
        problem = load(path)
    except InputError as error:
        return Task.flawed(str(error))
    if problem.suite:
        return Task.flawed("its tests are a suite, whose result a sample could forge")
    return Task(prompt_of(problem), problem)


def task_of(record: Record, banks: Banks) -> Task:
    """A record that cannot be judged gives a task with a `flaw`."""
    try:
        record = _opened(record)
        if record.get("judge_problem"):
            return task_in_bank(banks.find(id_in(record)))
        task = _reader(record)(record)
        return replace(task, flaw=task.flaw or _unnamed(task, record))
    except (msgspec.ValidationError, InputError) as error:
        flaw = printable(str(error)[:_MOST_FLAW]).removesuffix(".")
        return Task.flawed(re.sub(r"^(?:Its?|The)\b", lambda word: word[0].lower(), flaw))
    except RecursionError:
        return Task.flawed("its data nests too deep")


def may_need_a_bank(record: Record) -> bool:
    truth = _ground_truth(record)
    return "judge_problem" in record or (isinstance(truth, str | dict) and "judge_problem" in truth)


def _ground_truth(record: Record) -> Any:
    return field(record, "reward_model.ground_truth") or record.get("ground_truth")


def _opened(record: Record) -> Record:
    """A row for verl has its tests, or a whole record, in its ground truth."""
    # A table of mixed records has null for each field that a row lacks.
    record = {key: value for key, value in record.items() if value is not None}
    truth = _ground_truth(record)
    own_tests = set(filter(_HOLDS_TESTS.fullmatch, record))
    if truth is None or (own_tests and "reward_model" not in record):
        return record
    if isinstance(truth, str) and truth.lstrip().startswith(("{", "[", '"')):
        truth = decode("`ground_truth`", truth)
    # A row may keep the columns of its source, but a trainer sends only its ground truth.
    if own_tests and not (isinstance(truth, dict) and any(map(_HOLDS_TESTS.fullmatch, truth))):
        return record
    rest = {
        key: record[key] for key in record.keys() - {"reward_model", "ground_truth", *own_tests}
    }
    if isinstance(truth, dict):
        return _opened(rest | truth)
    if isinstance(truth, list) and truth and all(isinstance(each, str) for each in truth):
        return rest | ({"test_cases": truth} if "assert" in "".join(truth) else {})
    if isinstance(truth, str):  # DeepCoder has the text of a test here.
        return rest | ({"test_code": truth} if "assert" in truth else {})
    return rest | {"tests": truth}


def _reader(record: Record) -> _Reader:
    """Tests that no reader would run must not be passed over in silence."""
    # Its `generated_tests` is only a count.
    if "official_tests" in record or "official_tests_complete" in record:
        return open_r1.codeforces_task_of
    if "test" in record and leetcode.METHOD.fullmatch(str(record.get("entry_point"))):
        return leetcode.task_of  # Its `input_output` repeats its test.
    if "test_cases" in record and "language" in record:  # A bare `verification_info`.
        return lambda it: open_r1.task_of(it | {"verification_info": it})
    held = {key for key in filter(_HOLDS_TESTS.fullmatch, record) if _is_filled(record[key])}
    if "plus_input" in record:
        held -= {"test", "test_list"}  # These repeat the base tests.
    formats = {"test test_list": _written_reader(record), **_FORMATS}
    for present in held, record.keys():
        for keys, reader in formats.items():
            if present & set(keys.split()):
                if unread := sorted(held.difference(keys.split())):
                    raise InputError(
                        f"it has tests in two formats, and `{unread[0]}` would not run"
                    )
                return reader
    if held:
        raise InputError(f"the judge cannot run the tests in `{min(held)}`")
    if record.keys() >= {"code", "input", "output"}:
        return cruxeval.task_of
    raise InputError("it has no `test`, `test_list`, `input_output` or other tests that are known")


def _is_filled(value: Any) -> bool:
    return bool(value) and not isinstance(value, (int, float))


def _written_reader(record: Record) -> _Reader:
    if "class_name" in record and "skeleton" in record:
        return classeval.task_of
    if "code_prompt" in record or "prompt_wo_doc" in record:
        return bigcodebench.task_of
    if "question" in record and "solution" in record and "test_list" not in record:
        return kodcode.task_of
    return lambda it: as_written(it, **it)


def _unnamed(task: Task, record: Record) -> str:
    """A model cannot guess a name. But MBPP's tests are shown to it, and LeetCode's stub."""
    if "test_list" in record or "plus_input" in record or SOLUTION_CLASS in task.names:
        return ""
    shown = [record[key] for key in _STATEMENTS if record.get(key)]
    if not shown:
        return ""
    parts = (part for each in shown for part in (each if isinstance(each, list) else [each]))
    texts = [str(part.get("content") if isinstance(part, dict) else part) for part in parts]
    words = set(re.findall(r"\w+", " ".join([*texts, task.prompt]).lower()))
    missing = [name for name in task.names if name.lower() not in words and name[0] != "_"]
    return f"its prompt never names `{missing[0]}`, which its tests call" if missing else ""
