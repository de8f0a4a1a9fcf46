"""Markdown with maths, for a terminal."""

import logging
import re

from pylatexenc.latex2text import LatexNodes2Text, get_default_latex_context_db
from rich.console import Console
from rich.markdown import Markdown

from judge.report.markdown.reader import reader
from judge.text import printable

_SIMPLE = r"\s*(?:\\[a-zA-Z]+|[^\W_]|[\d.]+)\s*"
logging.getLogger("pylatexenc").addHandler(logging.NullHandler())
_MACROS = get_default_latex_context_db()
_GROUP = r"\{(?:[^{}]|\{[^{}]*\})*\}"
_FUNCTION_OF_A_FRACTION = re.compile(rf"(\\(?:ln|log|exp))\s*(\\[dt]?frac{_GROUP}{_GROUP})")
_LAYOUT = (
    r"[bB]igg?[lr]?|left|right|begin|end|\w*style|limits|operatorname|math\w+|text\w*|boldsymbol"
)
_TAKES_THE_NEXT = r"\\(\w*hat|bar|\w*tilde|vec|d?dot|sqrt|overline|left|right|math\w+|text\w*)"
# What pylatexenc lacks. It would drop any such macro in silence.
_SYMBOLS = dict.fromkeys(("lVert", "rVert", "Vert", "|"), "‖") | {"lvert": "|", "rvert": "|"}
_SYMBOLS |= {"top": "T", "ne": "≠", "quad": " ", "le": "≤", "ge": "≥"}
_SYMBOLS |= {"odot": "⊙", "gets": "←", "bmod": " mod ", "dfrac": r"\frac", "tfrac": r"\frac"}


def show_markdown(source: str) -> None:
    console, page = Console(), Markdown("", hyperlinks=False)
    page.parsed = reader().parse(printable(source))
    for token in (each for block in page.parsed for each in (block, *(block.children or ()))):
        if token.type.startswith("math_"):
            token.content = printable(plain_maths(token.content))
            if token.type == "math_inline_double":
                token.content = f"\n{token.content}\n"
            token.type, token.tag = ("fence", "code") if token.block else ("text", "")
    console.print(page, width=min(console.width, 100))


def plain_maths(latex: str) -> str:
    """Turn LaTeX into Unicode text. Braces that group become brackets, or a/b+c would mislead."""
    typed = latex
    latex = re.sub(r"([,;]?)\s*\\qquad", lambda match: (match[1] or ";") + " ", latex)
    latex = _FUNCTION_OF_A_FRACTION.sub(r"\1(\2)", latex)
    latex = re.sub(r"\\([a-zA-Z]+|.)", _known_macro, latex)
    try:
        text = LatexNodes2Text(_MACROS).latex_to_text(_bracketed(latex))
    except Exception:  # pylatexenc's errors share no narrower class.
        return typed.strip()
    if "%s" in text and "%" not in typed:  # A macro lacks an argument, so its template is left.
        return typed.strip()
    return "\n".join(" ".join(line.split()) for line in text.strip().splitlines())


def _known_macro(match: re.Match[str]) -> str:
    """An operator such as \\max that has no symbol is shown by its name."""
    name = match[1]
    if name in _SYMBOLS:
        return _SYMBOLS[name]
    is_kept = not name.isalpha() or re.fullmatch(_LAYOUT, name) or _MACROS.get_macro_spec(name)
    return match[0] if is_kept else f"{{}}{name}"


def _bracketed(latex: str) -> str:
    """Give each operand of a fraction, power or index its brackets, where it needs them."""
    out, operands, closers = list[str](), [0], []
    for token in re.finditer(r"\\[a-zA-Z]+|\\.|.", latex, re.DOTALL):
        text = token[0]
        if text == "{":
            simple = re.match(rf"{_SIMPLE}\}}|\([^(){{}}]*\)\}}", latex[token.end() :])
            closers.append(")}" if operands[-1] and not simple else "}")
            operands[-1] = max(0, operands[-1] - 1)
            operands.append(0)
            text = "{(" if closers[-1] == ")}" else "{"
        elif text == "}" and closers:
            operands.pop()
            text = closers.pop()
        elif not text.isspace():
            operands[-1] = {r"\frac": 2, "^": 1, "_": 1}.get(text, 0)
        elif not operands[-1] and not re.fullmatch(_TAKES_THE_NEXT, "".join(out[-1:])):
            text = "\\ "  # LaTeX would swallow a plain space after a macro.
        out.append(text)
    return "".join(out)
