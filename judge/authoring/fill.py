"""Write what a problem file lacks, from its reference and its generator."""

import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge import files
from judge.authoring.cases.drawing import Generator, answers, explain
from judge.core.problem import Problem
from judge.core.spec import Case
from judge.engine.made_cases import with_data
from judge.errors import InputError
from judge.formats import editor
from judge.formats.assignment import with_lent_files
from judge.formats.loader import ProblemError, load
from judge.formats.writer import UnwritableError, Writer
from judge.sandbox import Sandbox


class Filled(Struct, frozen=True):
    """How many outputs and new cases were written, and how many draws each check rejected."""

    path: str
    outputs: int
    cases: int
    redrawn: Counter[str]


def fill(sandbox: Sandbox, path: str) -> Filled:
    before = Path(path).read_bytes()
    problem = with_lent_files(load(path, blanks=True, data=before))
    outputs = _missing_outputs(sandbox, with_data(sandbox, problem, blanks=True))
    generator = Generator(sandbox, problem, problem.generate.seed)
    missing = problem.generate.cases - sum(case.generated for case in problem.hidden)
    is_wanted = "generate" in problem.lines or os.path.exists(generator.path)
    drawn = generator.exactly(missing) if is_wanted and missing > 0 else []
    values = [*outputs.values(), *(case.output for case in drawn)]
    is_none_meant = any(case.output is None for case in problem.cases)
    if values and all(value is None for value in values) and not is_none_meant:
        cause = "The reference returns None. If that is meant, type `output: null`."
        raise InputError(f"{path}: {cause}")
    if outputs or drawn:
        writer = Writer(problem.id)
        try:
            after = editor.insert(before.decode(), outputs, drawn, writer).encode()
        except UnwritableError as error:
            cause = f"{error}. Have the reference return numbers, text, lists and dicts."
            raise InputError(f"{path}: {cause}") from None
        except UnicodeError:
            raise InputError(f"{path}: Save the file as UTF-8 first.") from None
        files.create(os.path.dirname(path), writer.arrays)
        cases = [replace(c, output=outputs.get(i, c.output)) for i, c in enumerate(problem.cases)]
        _confirm(problem, after, cases + drawn)
        if Path(path).read_bytes() != before:
            raise InputError(f"{path} changed meanwhile, and is left as it is. Fill it again.")
        files.write(path, after)
    return Filled(path, len(outputs), len(drawn), generator.rejected)


def _missing_outputs(sandbox: Sandbox, problem: Problem) -> dict[int, object]:
    blank = {index: case for index, case in enumerate(problem.cases) if problem.is_blank(case)}
    if not blank:
        return {}
    short = sum(index < len(problem.examples) for index in blank)
    trials = dict(zip(blank, answers(sandbox, problem, list(blank.values()), short), strict=True))
    for index, trial in trials.items():
        if (outcome := trial.outcome).verdict:
            is_raised = outcome.classes and not outcome.at_import and problem.function
            meant = f" If that is meant, add `raises: {outcome.classes[0]}`." if is_raised else ""
            line = problem.lines[problem.case_name(index)]
            raise InputError(
                f"{problem.path}:{line}: The reference fails: {explain(problem, trial)}{meant}"
            )
    return {index: trial.outcome.value for index, trial in trials.items()}


def _confirm(problem: Problem, data: bytes, wanted: list[Case]) -> None:
    """Read the new text back before it replaces the author's."""

    def written(cases: Iterable[Case]) -> list[str]:
        # A block of text that ended the file gains a line end.
        trimmed = (
            replace(
                c,
                script=(c.script or "").strip(),
                reasoning=c.reasoning.strip(),
                stdin=c.stdin and c.stdin.rstrip(),
            )
            for c in cases
        )
        return list(map(Writer(problem.id).case, trimmed))

    try:
        if written(load(problem.path, data=data).cases) == written(wanted):
            return
        cause = "Write out any alias that stands for a case or a list of cases, and try again."
    except ProblemError as error:
        cause = f"The filled file could not be read: {error.faults[0]}"
    raise InputError(f"{problem.path} cannot be filled, and is unchanged. {cause}")
