"""open-r1's two sets: problems with `verification_info`, and Codeforces with `official_tests`."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from judge.core.matching import Matching
from judge.errors import InputError
from judge.evals.benchmarks import apps, stored_cases
from judge.evals.records import Record, literal, unpacked
from judge.evals.task import Task, imports_of_libraries

_TOOL = stored_cases.Tool(5.0, Matching(by_line=True))
_CODEFORCES = Matching(any_case=("yes", "no"))
# Such a checker is a script. It is given three files, and prints 1 or 100 for a right answer.
_CHECKER = """import contextlib, io, sys
{imports}
def check(inputs, expected, actual):
    files = {{"input.txt": inputs["stdin"], "correct_output.txt": expected, "output.txt": actual}}
    for name, text in files.items():
        if name != "input.txt":
            text = "".join(line + "\\n" for line in text.split("\\n") if line)
        with open(name, "w", encoding="utf-8") as file:
            file.write(text)
    sys.argv = ["checker.py", *files]
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        try:
            exec({script!r}, {{"__name__": "__main__"}})
        except SystemExit as stop:
            if stop.code:
                return False
    return printed.getvalue().strip() in ("1", "100")
"""


class _Verification(Struct):
    test_cases: list[dict[str, Any]] = []
    language: str | None = None


class _Codeforces(Struct):
    time_limit: Annotated[float, Meta(gt=0, le=3600)] = _TOOL.seconds
    input_mode: str = "stdio"
    interaction_format: str = ""
    generated_checker: str = ""
    language: str = ""


def _check_language(language: str | None) -> None:
    if language and not language.lower().startswith("python"):
        raise InputError(f"it is for {language}, and not for Python")


def task_of(record: Record) -> Task:
    stored = record["verification_info"]
    is_repr = isinstance(stored, str) and stored.startswith("{'")  # So it is in the set's source.
    stored = literal(stored) if is_repr else unpacked(record, "verification_info")
    info = msgspec.convert(stored, _Verification)
    _check_language(info.language)
    function = info.test_cases[0].get("fn_name") if info.test_cases else None
    task = apps.from_tests(
        _TOOL, record, apps.Tests(*stored_cases.columns(info.test_cases), function)
    )
    return stored_cases.with_solutions(task, [record.get("gold_standard_solution")])


def codeforces_task_of(record: Record) -> Task:
    problem = msgspec.convert(record, _Codeforces)
    _check_language(problem.language)
    if problem.interaction_format or problem.input_mode != "stdio":
        raise InputError("it is interactive, or its programs must use named files")
    if script := problem.generated_checker:
        checker = _CHECKER.format(imports=imports_of_libraries(script), script=script)
        record = {"checker": checker} | record
    tool = stored_cases.Tool(problem.time_limit, _CODEFORCES)
    return stored_cases.program(
        tool, record, *stored_cases.columns(unpacked(record, "official_tests"))
    )
