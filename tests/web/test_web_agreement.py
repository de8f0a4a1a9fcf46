"""The page gives the verdicts that the API does, whatever it has graded before."""

import random

from judge import Solution

LINES = [
    "pass",
    "x = abs(x)",
    "calls.append(x); x *= len(calls)",
    "assert x < 9",
    "x = (",
    "print(x)",
]
PROBLEM = """\
title: T
difficulty: easy
statement: S
function: f
parameters: {x: int}
examples: [{input: {x: 1}, output: 2}]
hidden: [{input: {x: -3}, output: -6}, {input: {x: 10}, output: 20, weight: 2}]
"""


def test_the_page_agrees_with_the_api(judge, own_server):
    (path := own_server.bank / "problems/twice.yaml").write_text(PROBLEM)
    rng, verdicts = random.Random(0), set()
    for _ in range(12):
        source = "calls = []\ndef f(x):\n    " + "\n    ".join(
            [*rng.sample(LINES, 2), "return 2 * x"]
        )
        shown = own_server.grade("submit", source, "twice")[1]["report"]
        report = judge.run(path, Solution(source))
        assert (shown["verdict"], shown["score"], shown["message"]) == (
            report.verdict,
            report.score,
            report.message,
        )
        assert [case["verdict"] for case in shown["cases"]] == [
            case.verdict for case in report.cases
        ]
        verdicts.add(report.verdict)
    assert len(verdicts) >= 3
