"""DS-1000, whose test puts a snippet into a program and runs that with `exec`."""

import re
from typing import Any

from msgspec import Struct

from judge.core.problem import BenchmarkTest
from judge.core.spec import Limits
from judge.errors import InputError
from judge.evals.task import Task, imports_of_libraries, tested
from judge.evals.written_tests.repair import runnable

_LIMITS = Limits(seconds=120.0, memory_mb=4096)
_READ = re.compile(r"test_env\[[\"'](\w+)[\"']\]")
_DRIVER = """
def exec(source, scope):
    scope.update(run_sample(source, scope, {wanted!r}))

snippet = sample_text()
test_execution(snippet)
if "test_string" in dir():
    test_string(snippet)
"""


class Record(Struct):
    code_context: str
    reference_code: str | None = None
    metadata: dict[str, Any] = {}


def task_of(record: Record) -> Task:
    code = record.code_context
    if "def test_execution(" not in code:
        raise InputError("Its `code_context` has no `test_execution`.")
    driver = _DRIVER.format(wanted=sorted({"result", *_READ.findall(code)}))
    reads_figure = record.metadata.get("library") == "Matplotlib"
    parts = {"": runnable(code + driver)}
    test = BenchmarkTest(imports_of_libraries(code), parts, is_together=reads_figure)
    problem = tested(["run_sample", "sample_text"], test, _LIMITS)
    return Task("", problem, record.reference_code, form="snippet")
