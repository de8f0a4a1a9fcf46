"""What a learner may read of a problem, as Markdown."""

import re

from msgspec.structs import asdict

from judge.compare.display import call_text, expected_text
from judge.model import Problem


def markdown(problem: Problem, *, teach: bool = False, starter: bool = True) -> str:
    facts = " · ".join(filter(None, (problem.difficulty, problem.topic, problem.collection)))
    parts = [f"# {problem.title}", facts, problem.statement.strip()]
    for number, case in enumerate(problem.examples, 1):
        shown = f"{call_text(problem, case)}\n# -> {expected_text(case)}"
        parts += [f"## Example {number}", _code(shown), case.reasoning]
    parts += [
        "## Constraints",
        "\n".join(f"- {line}" for line in (*problem.constraints, *rules(problem))),
    ]
    parts += ["## Starter", _code(problem.starter_code)] * starter
    if teach:
        for name, text in teaching(problem).items():
            parts += [f"## {name}", text]
    if problem.related:
        parts.append("Related: " + ", ".join(f"`{other}`" for other in problem.related))
    return "\n\n".join(part.strip() for part in parts if part) + "\n"


def rules(problem: Problem) -> list[str]:
    """State what the judge itself will hold a solution to."""
    limits = problem.limits
    optional = {name for case in problem.cases for name in case.input if case.input[name] is None}
    types = ", ".join(
        f"`{name}`: {kind}" + " or None" * (name in optional)
        for name, kind in problem.parameters.items()
    )
    return [
        *([f"Inputs arrive as {types}."] if types and not problem.script else []),
        f"Answers are compared to {problem.decimals} decimals. "
        f"Limits: {limits.seconds:g} s of CPU time for each case, {limits.memory_mb} MB of memory.",
    ]


def teaching(problem: Problem) -> dict[str, str]:
    return {name.capitalize(): text for name, text in asdict(problem.teaching).items() if text}


def _code(text: str) -> str:
    fence = "```" + max(re.findall("`+", text), key=len, default="")
    return f"{fence}python\n{text.rstrip()}\n{fence}"
