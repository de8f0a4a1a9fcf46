"""Whole replies, in which more than the answer would run."""

import pytest

from judge.evals.benchmarks.formats import task_of
from judge.evals.replies.extraction import code_of
from judge.formats.bank import Banks

RIGHT, WRONG = "def f(x):\n    return 2 * x\n", "def f(x):\n    return 0\n"
STUB = {"prompt": 'def f(x):\n    """Double."""\n', "entry_point": "f"}
FUNCTION = {"test": "assert f(2) == 4"}


def fenced(*blocks):
    return "\nAnd:\n".join(f"```python\n{code}```" for code in blocks)


def quoted(text):
    return "".join(f"> {line}".rstrip() + "\n" for line in text.splitlines())


def value(record, reply, **options):
    scope = {}
    exec(code_of(task_of(record, Banks(None)), reply, **options), scope)
    return scope["f"](2) if "f" in scope else None


EITHER = pytest.mark.parametrize("record", [FUNCTION, FUNCTION | STUB])


@EITHER
@pytest.mark.parametrize("form", ["{}", "```python\n{}"])
@pytest.mark.parametrize(
    "after",
    [
        "print(f(int(input())))\n",
        "import sys\nsys.exit(0)\n",
        "class T(unittest.TestCase): pass\nunittest.main()\n",
        "f(your_number)\n",
        "f(<your number>)\n",
        "\nprint(f(",
        "if __name__ == '__main__':\n    print(f(",
    ],
)
def test_what_follows_a_function_cannot_fail_it(record, form, after):
    assert value(record, form.format(RIGHT + after)) == 4


def test_what_follows_a_function_still_runs():
    assert value(FUNCTION, "def f(x): return T[x]\nf(0)\nT = {}\nT[2] = 4\n") == 4


@pytest.mark.parametrize("after", ["def f(x):\n    return (", "@missing\n" + WRONG, "f = missing"])
def test_a_broken_correction_does_not_leave_its_draft_standing(after):
    with pytest.raises((SyntaxError, NameError)):
        value(FUNCTION, fenced(RIGHT + after + "\n"))


@EITHER
@pytest.mark.parametrize(
    "reply",
    [
        f"It is ```python\n{RIGHT.rstrip()}``` which doubles.",
        f"Use ```python {RIGHT}``` here.",
        f"It is ```\n{RIGHT}``` which doubles.",
        quoted("Here:\n\n" + fenced("import math\n\n" + RIGHT)),
        f"{RIGHT}```\nIt doubles:\n" + fenced("print(f(2))\n"),
        fenced(RIGHT + "A = 'x ``` y'  # or ``` z\n"),
        f"analysisWe need{fenced(WRONG)}assistantfinal{fenced(RIGHT)}",
        f"analysisWe need x = 2.assistantfinal{RIGHT}",
        f"analysis = 1\n{RIGHT}",
    ],
)
def test_the_answer_is_found(record, reply):
    assert value(record, reply) == 4


@pytest.mark.parametrize("form", ["{}", "```python\n{}```", "{}\nThat doubles it.", "{}```\nDone"])
@pytest.mark.parametrize(
    "body", ["  if x:\n    return 4\n", "\treturn 4\n", "  return g(x)\n\ndef g(x):\n  return 4\n"]
)
def test_a_body_may_have_another_margin(form, body):
    assert value(FUNCTION | STUB, form.format(body)) == 4


@pytest.mark.parametrize("start", ["analysisWe need x = 2.\n", "analysis\n", "analysis..."])
def test_an_analysis_that_never_ends_is_no_answer(start):
    assert value(FUNCTION, start + fenced(RIGHT)) is None


@pytest.mark.confined
def test_a_reply_may_start_inside_its_reasoning(passes):
    cut, whole = f"Let me try:\n{fenced(RIGHT)}\nHmm", f"{fenced(WRONG)}</think>{fenced(RIGHT)}"
    assert passes(FUNCTION, cut, whole, extract=True) == [True, True]
    assert passes(FUNCTION, cut, whole, starts_in_reasoning=True) == [False, True]


READ = "a, b = map(int, input().split())\n"
ADD, MAIN = READ + "print(a + b)\n", "def main():\n    print(sum(map(int, input().split())))\n"
FAKE = "import sys\nfrom io import StringIO\nsys.stdin = StringIO('5 5')\n"


@pytest.mark.confined
def test_a_program_is_told_from_its_trials_and_put_together_from_its_parts(passes):
    replies = [
        fenced(ADD, FAKE),
        fenced(ADD, FAKE + ADD),
        fenced(MAIN + "main()\n", FAKE + "main()\n"),
        fenced(
            "print(input())\n", "import sys, io\nsys.stdin = io.StringIO(sys.stdin.read())\n" + ADD
        ),
        fenced(READ, "print(a + b)\n"),
        fenced(READ, "c = a + b\n", "1 2\n", "print(c)\n", "print(a)\n"),
        fenced(
            "def read(): return map(int, input().split())\n", "a, b = read()\n", "print(a + b)\n"
        ),
        f"{ADD}```\nIt adds.",
        f"{MAIN}main()\n```\nExample:\n" + fenced("print(0)\n"),
        quoted(fenced(ADD)),
    ]
    assert passes({"inputs": ["1 2"], "outputs": ["3"]}, *replies, extract=True) == [True] * 10
