import pytest

from judge.evals.extraction import unfenced
from judge.evals.task import joined

RIGHT, WRONG = "def f(x):\n    return 2 * x\n", "def f(x):\n    return 0\n"


def fenced(code, label="python"):
    return f"```{label}\n{code}```"


def answer(text, prompt):
    """Return what the extracted `f` makes of 2, or None."""
    code, scope = unfenced(prompt, text, "f"), {}
    exec(joined(prompt, text if code is None else code), scope)
    return scope["f"](2) if "f" in scope else None


PROMPTS = pytest.mark.parametrize("prompt", ["", 'def f(x):\n    """Double."""\n'])


@PROMPTS
@pytest.mark.parametrize(
    "text",
    [
        f"<think>{fenced(WRONG)}</think>{fenced(RIGHT)}",
        f"{fenced(WRONG)}\n</think>\n\n{RIGHT}",
        f"<think>I will use a ```python block.</think>\n{fenced(RIGHT)}",
        f"<think>\n```python\n{WRONG}</think>\n{fenced(RIGHT)}",
        f"I will use a ```python block, and no `<think>` tag.\n{fenced(RIGHT)}",
        f"<answer>{fenced(RIGHT)}</answer>",
        f"<answer>\n{RIGHT}</answer>",
        f"{fenced(RIGHT)}<|im_end|>",
        f"{RIGHT}<|endoftext|>",
        f"{fenced(RIGHT)} That doubles it.",
        f"Here:\n```python\n{RIGHT}",
        f"```python\n{WRONG}```python\n{RIGHT}```",
        f"{RIGHT}```\nDone.",
        fenced(RIGHT).replace("\n", "\r\n"),
        fenced(RIGHT, "python title=f.py"),
        fenced("from __future__ import annotations\n" + RIGHT),
        fenced("def f(x): return len('''\n  \n''')\n"),
        fenced(RIGHT + "TAG = '</think>'\n"),
        fenced("def f(x):\n    '''\n    ```\n    f(1)\n    ```\n    '''\n    return 2 * x\n"),
        fenced("import math\n") + "\nThen:\n" + fenced("def f(x): return math.isqrt(16)\n"),
        fenced("N = 2\ndef g(x): return N * x\n1 / 0\n") + "\n" + fenced("def f(x): return g(x)\n"),
        fenced(RIGHT) + "\nUse:\n" + fenced("x = input()\nassert f(x) == 0\n"),
        fenced(RIGHT) + "\nIts signature is:\n" + fenced("def f(x): ...\n"),
        f"{fenced(WRONG)}\nNo, rather:\n{fenced(RIGHT)}\n{fenced('4', 'text')}",
    ],
)
def test_the_final_answer_is_found(text, prompt):
    assert answer(text, prompt) == 4


@PROMPTS
@pytest.mark.parametrize(
    ("after", "value"),
    [(f"</think>{fenced(WRONG)}", 0), ("</think>", None), ("", None), ("\nHmm, or", None)],
)
def test_a_draft_in_the_reasoning_earns_nothing(after, value, prompt):
    assert answer(f"<think>\n{fenced(RIGHT)}{after}", prompt) == value


def test_a_program_is_told_from_its_sample_output():
    program = "print(2 * int(input()))\n"
    assert unfenced("", f"{fenced(program)}\nFor 2:\n{fenced('4' + chr(10), '')}") == program


@pytest.mark.timeout(60)
@pytest.mark.parametrize(
    "unit", ["`", "``` ", "```\n", "<think>", "</think>", "<|end", "```python\n"]
)
def test_a_flood_of_marks_is_read_in_linear_time(unit):
    """Quadratic work on this much would take hours."""
    code = unfenced("", f"{fenced(RIGHT)}\n" + unit * (1_000_000 // len(unit)), "f")
    assert code == ("" if "think" in unit else RIGHT)
