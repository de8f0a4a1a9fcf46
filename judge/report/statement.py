"""What a learner may read of a problem, as Markdown."""

import re

from msgspec.structs import asdict

from judge.core.nested import leaves
from judge.core.problem import Problem
from judge.core.spec import Case
from judge.core.suite import dotted
from judge.errors import InputError
from judge.report.display import call_text, expected_text
from judge.text import counted


def markdown(problem: Problem, *, teach: bool = False, starter: bool = True) -> str:
    facts = " · ".join(
        filter(None, dict.fromkeys((problem.difficulty, problem.topic, problem.collection)))
    )
    parts = [f"# {problem.title}", facts, problem.statement.strip()]
    for name in problem.suite.example_files if problem.suite else ():
        code = problem.contents[name].decode("utf-8-sig", "replace")
        parts += [f"## Tests in `{name}`", _code(code)]
    for number, case in enumerate(() if problem.suite else problem.examples, 1):
        given, wanted = call_text(problem, case), expected_text(problem, case)
        shown = [_code(f"{given}\n# -> {wanted}")]
        if problem.columns and not case.made:
            shown = _with_grids(problem, case)
        if case.test_form:
            shown = [_code(case.doctest or given)]
        if problem.kind == "program":
            shown = ["Input:", _code(given, "text"), "Output:", _code(wanted, "text")]
        parts += [f"## Example {number}", *shown, case.reasoning]
    parts += [
        "## Constraints",
        "\n".join(f"- {line}" for line in (*problem.constraints, *rules(problem))),
    ]
    if starter:
        parts += ["## Starter", _code(problem.starter_code)]
    if teach:
        for name, text in teaching(problem).items():
            parts += [f"## {name}", text]
    if problem.related:
        parts.append("Related: " + ", ".join(f"`{other}`" for other in problem.related))
    return "\n\n".join(part.strip() for part in parts if part) + "\n"


def _with_grids(problem: Problem, case: Case) -> list[str]:
    from judge.report.tables import grid, input_grids  # Few problems pay for this import.

    has_value = not (case.raises or problem.threshold_of(case) or problem.is_blank(case))
    wanted = grid(case.output, problem.decimals) if has_value else expected_text(problem, case)
    script = [_code(code)] if (code := problem.script_of(case)) else []
    return ["Input:", _code(input_grids(case), "text"), *script, "Output:", _code(wanted, "text")]


def _table_rules(problem: Problem) -> list[str]:
    from judge.report.tables import declarations  # Few problems pay for this import.

    return declarations(problem)


def rules(problem: Problem) -> list[str]:
    """State what the judge itself will hold a solution to."""
    limits = problem.limits
    optional = {name for case in problem.cases for name in case.input if case.input[name] is None}
    types = ", ".join(
        f"`{name}`: {kind}{' or None' if name in optional else ''}"
        for name, kind in problem.parameters.items()
    )
    modules = tuple(map(dotted, problem.suite.answers)) if problem.suite else ()
    own = Case()  # It has only the problem's threshold, which no example may be there to show.
    target = "" if problem.examples or problem.is_blank(own) else expected_text(problem, own)
    stated = {
        f"The target is {target}.": target,
        f"All the steps of `{problem.project}` share one file, and may call the earlier ones.": (
            problem.project
        ),
        f"Inputs arrive as {types}.": types
        and not (problem.script or problem.module or problem.query),
        f"The arguments and weights are {types}.": problem.module,
        "Tensors of floats are float32.": problem.is_float32 and not problem.script,
        f"The gradients of {_listed(problem.gradients)} are checked too.": problem.gradients,
        f"These files lie in the folder where it runs: {_listed(problem.files)}.": problem.files,
        f"pytest imports your {_listed(modules)}.": modules,
        f"Leave your answer in {_listed(problem.variables)}.": problem.variables,
        f"Do not use {_listed(problem.forbid)}.": problem.forbid,
        "Use no `for`, `while` or comprehension.": not problem.loops,
        f"The starter is right, but far exceeds the {problem.starter_exceeds} limit.": (
            problem.starter_exceeds
        ),
        "To explore an example, `import judge` in your own Python and run its lines.": any(
            case.made for case in problem.examples
        ),
        "It earns its points only if every case passes.": problem.all_or_nothing,
        "Write a program that reads its input and prints the answer. Spacing does not count.": (
            problem.kind == "program"
        ),
    }
    are_tests = problem.cases and all(case.test_form for case in problem.cases)
    is_rounded = not (are_tests or problem.suite or target or problem.has_only_thresholds)
    is_rounded = is_rounded and not _is_exact(problem)
    rounding = f"Answers are compared to {problem.decimals} decimals. " if is_rounded else ""
    return [
        *(sentence for sentence, holds in stated.items() if holds),
        *(_table_rules(problem) if problem.declares_tables else ()),
        f"{rounding}Limits: {limits.seconds:g} s of CPU time for each case, "
        f"{limits.memory_mb} MB of memory.",
    ]


def _is_exact(problem: Problem) -> bool:
    """Say whether every answer is text or whole numbers, which examples alone cannot show."""
    answers = (problem.comparable(case.output) for case in problem.cases if not case.raises)
    kinds = (type(leaf) for answer in answers for leaf in leaves(answer))
    is_known = bool(problem.hidden) and not problem.checker
    return is_known and all(kind in (str, int, bool, type(None)) for kind in kinds)


def _listed(names: tuple[str, ...]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def teaching(problem: Problem) -> dict[str, str]:
    return {name.capitalize(): text for name, text in asdict(problem.teaching).items() if text}


def teaching_step(problem: Problem, step: int) -> str:
    sections = list(teaching(problem).items())
    if not 1 <= step <= len(sections):
        raise InputError(f"`{problem.id}` has {counted(len(sections), 'teaching section')}.")
    name, text = sections[step - 1]
    parts = [f"# {name} ({step} of {len(sections)})", text.strip()]
    if step < len(sections):
        parts.append(f"Next is {sections[step][0].lower()}: `judge teach {problem.id} {step + 1}`")
    return "\n\n".join(parts) + "\n"


def solutions_markdown(solutions: dict[str, str]) -> str:
    """`solutions` maps each file's name to its code."""
    return "\n\n".join(f"## `{name}`\n\n{_code(code)}" for name, code in solutions.items()) + "\n"


def _code(text: str, language: str = "python") -> str:
    fence = "```" + max(re.findall("`+", text), key=len, default="")
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"
