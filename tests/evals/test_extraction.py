import pytest

from judge.evals.replies.extraction import MAX_ANSWER, unfenced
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
        f"Here is the code:\n\n{RIGHT}\nThat doubles it.",
        f"<think>{WRONG}</think>\nSure, it's this:\n{RIGHT}Output: 4\n",
        f"# Answer\nFirst, a draft:\n{WRONG}No, rather:\n{RIGHT}Example:\nprint(f(input()))",
        "We need:\nimport math\nK, N = 2, [\n1,\n]\nThen:\ndef f(x): return K * math.ceil(x)\nDone",
        'Here:\ndef f(x):\n    return len("""\nIs\n""")\n- It counts.\n  - All of it.',
        "Indented:\n\n    def f(x):\n        return 2 * x\n\nThat is all.",
        "Here:\ndef f(x): return len('<code>') - 2\nBye.",
        "```python def f(x): return 2 * x```",
        "Use ```def f(x): return 2 * x``` and call ```f(2)```.",
        f"<code>\n{RIGHT}</code>",
        f"Here:\n{RIGHT}Call it so:\n" + fenced("print(f(input()))\n"),
        f"Call <code>f(2)</code> after:\n{RIGHT}It gives <code>4</code>.",
        '<pre><code class="language-python">def f(x):\n    return 4 * (x &lt; 3)</code></pre>',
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


@pytest.mark.parametrize("prompt", ["def f(x):\n", 'def f(x):\n  """Double."""\n'])
@pytest.mark.parametrize(
    "form", ["{}", "```python\n{}\n```", "Here:\n{}\nDone.", "<code>{}</code>"]
)
@pytest.mark.parametrize(
    "body", ["return 2 * x", "if x:\n    return 4\nreturn 0", "s = '''\nab\n'''\nreturn len(s)"]
)
def test_a_body_without_its_margin_is_indented(prompt, form, body):
    assert answer(form.format(body), prompt) == 4


@pytest.mark.parametrize(
    "body", ["y = 2 * x\n    return y", "    return 2 * x\n\nThat doubles it."]
)
def test_a_body_may_be_stripped_or_followed_by_prose(body):
    assert answer(body, 'def f(x):\n    """Double."""\n') == 4


@pytest.mark.parametrize("text", [RIGHT, RIGHT + "x = (", "def f(x)\n    return 2", "I cannot."])
def test_code_alone_or_prose_alone_stays_as_it_is(text):
    assert unfenced("", text, "f") is None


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
    assert unfenced("", f"First:\n{draft}No, rather:\n{final}", *names).endswith(final)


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


@pytest.mark.timeout(60)
@pytest.mark.parametrize("unit", ["<code>", "<code ", "<pre> ", "a, ", "if ", "a: b[", "No\nx=1\n"])
def test_a_flood_without_fences_is_read_in_linear_time(unit):
    flood = unit * (300_000 // len(unit))
    assert answer(f"<code>So</code>\n{flood}</code>\nHere:\n{RIGHT}", "") == 4


@pytest.mark.parametrize("start", ["", "<code>\n"])
def test_what_follows_the_end_of_a_snippet_is_not_its_answer(start):
    reply = f"{start}result = 1\n</code>\nEND SOLUTION\n<code>\nprint(result)\n</code>"
    assert unfenced("", reply).strip() == "result = 1"


def test_a_program_between_prose_keeps_all_its_lines():
    program = (
        "n = int(input())\n[print(i) for i in range(n)]\n(a, b) = 1, 2\nk, *s = 1, 2\nn //= 2\n"
    )
    assert unfenced("", f"Read n, then print:\n\n{program}It is linear.").strip() == program.strip()


def test_an_answer_has_a_limit_and_its_reasoning_has_none():
    filler = "Hmm.\n" * (MAX_ANSWER // 5 + 1)
    assert unfenced("", f"<think>{filler}</think>{fenced(RIGHT)}", "f") == RIGHT
    assert unfenced("", filler + fenced(RIGHT), "f") is None
