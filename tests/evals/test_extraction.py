import pytest

from judge.evals.extraction import unfenced
from judge.evals.task import joined

RIGHT, WRONG = "def f(x):\n    return 2 * x\n", "def f(x):\n    return 0\n"


def fenced(code, label="python"):
    return f"```{label}\n{code}```"


def several(*blocks):
    return "\nAnd:\n".join(fenced(f"{code}\n") for code in blocks)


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
        f"<think>So `2*x`</think>\n{fenced(RIGHT)}",
        f"<think>{fenced(WRONG)}It's `2*x`</think>{fenced(RIGHT)}",
        fenced(RIGHT + "TAGS = r'<think>.*</think>', f'<s>{1}</s> '\n"),
        fenced(RIGHT) + "\nI put it in <answer> tags.",
        fenced(RIGHT) + "\nI put it in <answer> and </answer> tags, with no <think> block.",
        several(RIGHT, "def f(x):"),
        several(RIGHT, "def f(x):\n    # ..."),
        several(RIGHT, "from typing import List\ndef f(x): ..."),
        several(RIGHT, ">>> def f(x): return 2 * x"),
        several("def f(x):\n    x *= 2\n    return x", "def f(x):\n    x *= 2  # Double."),
        several("def f(x):\n    x += 1\n    return 2 * x", RIGHT),
        several(RIGHT + "assert f(2) == 5", RIGHT),
        several(
            "try:\n    from math import isqrt\nexcept ImportError:\n    pass",
            "def f(x): return isqrt(16)",
        ),
        several("T = {}\nfor i in range(3):\n    T[i] = 2 * i", "def f(x): return T[x]"),
        several("T = [1]\nT.append(3)\nT = T + [0]", "def f(x): return sum(T)"),
        several("K = 2", "def f(x): return K * x", "K = 3\nprint(f(2))"),
        several("T = [4]\nT.append(f(1))", "def f(x): return T[-1]"),
        several("def g(x): return 0", "def f(x): return g(x)", "def g(x): return 2 * x"),
        several("import sys\nsys.exit(1)", "def f(x): return sys and 4"),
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


@PROMPTS
@pytest.mark.parametrize(
    "text",
    [
        f'<think>"double" means twice\n{fenced(RIGHT)}',
        f"<think>`f` doubles\n{fenced(RIGHT)}",
        f"{fenced(RIGHT)}\nThat's 'it'</think>Sorry, I can't.",
    ],
)
def test_a_quote_beside_a_tag_does_not_hide_it(text, prompt):
    assert unfenced(prompt, text, "f") in ("", "Sorry, I can't.")


READ = "a, b = map(int, input().split())\n"
ADD, MAIN = READ + "print(a + b)\n", "def main():\n    print(sum(map(int, input().split())))\n"


@pytest.mark.parametrize(
    "blocks",
    [
        (ADD, "a,b = map(int,input().split())  # Read.", "print(a + b)"),
        (ADD, "# For input() 1 2\nprint(0)"),
        (ADD, "import sys\ninput = sys.stdin.readline"),
        (MAIN, "main()"),
        (MAIN + "main()", "main()"),
        (READ + "print(a)\nprint(a + b)", ADD),
    ],
)
def test_an_explanation_does_not_replace_a_program(blocks, capsys):
    exec(unfenced("", several(*blocks)), {"input": lambda: "1 2"})
    assert capsys.readouterr().out == "3\n"


@pytest.mark.parametrize(
    ("draft", "final", "names"),
    [(RIGHT, "def f(x):\n    return (2 *", ["f"]), (ADD, READ + "print(a +", [])],
)
def test_a_broken_answer_is_not_replaced_by_its_draft(draft, final, names):
    assert unfenced("", several(draft, final), *names).endswith(f"{final}\n")


@pytest.mark.parametrize(
    "setup", ["import xml.dom\nimport xml.sax\n", "import sys\nsys.setrecursionlimit(9999)\n"]
)
def test_earlier_setup_is_kept(setup):
    main = "import sys\ndef f(x): return xml.dom"
    assert unfenced("", several(setup, main), "f") == f"{setup}{main}\n"


def test_a_program_is_told_from_its_sample_output():
    program = "print(2 * int(input()))\n"
    assert unfenced("", f"{fenced(program)}\nFor 2:\n{fenced('4' + chr(10), '')}") == program


@pytest.mark.timeout(60)
@pytest.mark.parametrize(
    "unit", ["`", "``` ", "```\n", "<think>", "</think>", "<|end", "```python\n", " '", "a <b> "]
)
def test_a_flood_of_marks_is_read_in_linear_time(unit):
    """Quadratic work on this much would take hours."""
    code = unfenced("", f"{fenced(RIGHT)}\n" + unit * (1_000_000 // len(unit)), "f")
    assert code == ("" if "think" in unit else RIGHT)
