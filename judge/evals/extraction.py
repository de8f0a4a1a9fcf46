"""Get the code out of a model's reply: past its reasoning, and out of its Markdown."""

import ast
import re
import textwrap
from collections.abc import Iterator

from judge.core.syntax import names_in, parse
from judge.evals.task import joined

# A tag in quotes is only mentioned.
_TAG = r"(?<![\"'])(?<!(?<!`)`)(?:{})(?![\"'])"
_THOUGHT = "think|thinking|thought|reasoning"
_REASONING_STARTS = re.compile(_TAG.format(rf"<(?:{_THOUGHT})>|\[THINK\]|<\|channel\|>analysis"))
_REASONING_ENDS = re.compile(
    _TAG.format(rf"</(?:{_THOUGHT})>|\[/THINK\]|<\|channel\|>final<\|message\|>")
)
_ANSWER_STARTS = re.compile(_TAG.format("<answer>"))
_ANSWER_ENDS = re.compile(
    _TAG.format(
        r"</answer>|</s>|<eos>|<end_of_turn>|<[|\uff5c](?:\w{0,9}end|eo|return)[\w\u2581]{0,20}[|\uff5c]>"
    )
)
_FENCE = re.compile(r"`{3,}|~{3,}")
_LABEL = re.compile(r"[ \t]*+([\w+#.-]{0,20})(?:[:{ ][\w ./=\"'{}-]{0,60})?\s*")
_READS_INPUT = re.compile(r"\binput\b|\bstdin\b|\bopen\(0|\bos\.read\b")
_MOST_BLOCKS = 200
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def is_reasoning_open(text: str) -> bool:
    return bool(_REASONING_STARTS.search(_REASONING_ENDS.split(text)[-1]))


def unfenced(prompt: str, text: str, *names: str) -> str | None:
    """Return the final answer's code, or None if the text is code as it stands.

    The code follows `prompt`, and is to define `names`. Without any, it is a program or a snippet.
    """
    if not any(mark in text for mark in ("```", "~~~", "<", "[THINK]", "[/THINK]")):
        return None
    answer = _final_answer(text)
    if (answer == text and not _FENCE.search(text)) or parse(joined(prompt, text)):
        return None
    before, blocks = _blocks(answer)
    defining = [code for code in blocks if names and _defines(code, names[0])]
    # The model may go on from the prompt, and use fences only to close it or to add an example.
    is_answer = prompt or (names and _defines(before, names[0]))
    goes_on = is_answer and not defining and before.strip() and parse(joined(prompt, before))
    if goes_on or (before.strip() and not blocks):
        return placed(prompt, before)
    if not blocks:
        return ""
    if defining:
        # A later block may show a part of the answer again, but only its signature.
        main = next((code for code in reversed(defining) if not _is_stub(code)), defining[-1])
    elif prompt and names:
        return next((code for code in reversed(blocks) if code[:1] in " \t"), blocks[0])
    else:
        whole = [code for code in blocks if _is_code(code)] or blocks
        main = next(filter(_READS_INPUT.search, reversed(whole)), whole[-1])
        if names:
            main = next((code for code in reversed(whole) if names[0] in _bound_by(code)), main)
    others = [code for code in blocks if code is not main]
    return placed(prompt, _gathered(_dedented(main), others, names))


def _final_answer(text: str) -> str:
    if is_reasoning_open(text):
        return ""
    *_, answer = _REASONING_ENDS.split(text)
    answer = _ANSWER_STARTS.split(answer)[-1]
    return _ANSWER_ENDS.split(answer, maxsplit=1)[0]


def placed(prompt: str, code: str) -> str:
    """A whole definition may have to follow a prompt that stops after its signature."""
    code = code[1:] if code.startswith((" def ", " import ", " from ", " class ")) else code
    if prompt and not parse(joined(prompt, code)):
        return next(
            (lead + code for lead in ("\n", "\n    pass\n") if parse(joined(prompt, lead + code))),
            code,
        )
    return code


def _blocks(text: str) -> tuple[str, list[str]]:
    """Return what precedes the first fence, and each block that may be Python."""
    found = list(_pieces(text))
    python = [code for label, code in found[1:] if label.startswith("py") or not label]
    return found[0][1], [code for code in python if code.strip()][-_MOST_BLOCKS:]


def _pieces(text: str) -> Iterator[tuple[str, str]]:
    """Yield the text before any fence, and then each block, with its label."""
    lines: list[str] = []
    label, fence, indent, quotes, is_first = "", "", 0, 0, True
    for line in re.findall(r"[^\n]*\n|[^\n]+", text):
        marks = list(_FENCE.finditer(line))
        last = marks[-1] if marks else None
        opens = last and len(marks) % 2 and _LABEL.fullmatch(line, last.end())
        # In a sentence, only a fence with a language's name, or after a colon, opens a block.
        lead = line[: last.start()].strip() if last else ""
        if opens and lead and (line[opens.end(1) :].strip() or not (opens[1] or lead[-1] == ":")):
            opens = None
        if fence and marks and marks[0][0].startswith(fence):
            start, rest = marks[0].start(), line[marks[0].end() :].strip()
            is_quoted = quotes % 2 and start > indent
            if not is_quoted and not (line[:start].strip() and rest and not rest.startswith("<")):
                yield label, "".join(lines) + (line[:start] if line[:start].strip() else "")
                lines, quotes = [], 0
                # A block that was left open ends where the next begins.
                label, fence = (rest, fence) if rest in ("python", "py") else ("", "")
                continue
        elif not fence and last and opens:
            if is_first:
                yield "", "".join(lines)
            label, fence, indent = opens[1].lower(), last[0], 0 if lead else last.start()
            lines, quotes, is_first = [], 0, False
            continue
        lines.append(line)
        quotes += line.count('"""') + line.count("'''")
    if fence or is_first:
        yield label, "".join(lines)


def _defines(code: str, name: str) -> bool:
    return bool(re.search(rf"\b(?:def|class) +{re.escape(name)}\b", code))


def _dedented(code: str) -> str:
    """`dedent` would also empty the blank lines inside a string."""
    return textwrap.dedent(code) if code.lstrip("\r\n")[:1] in " \t" else code


def _statements(code: str) -> list[ast.stmt]:
    return tree.body if (tree := parse(_dedented(code))) else []


def _is_stub(code: str) -> bool:
    bodies = [getattr(node, "body", [node]) for node in _statements(code)]
    return bool(bodies) and all(
        isinstance(node, ast.Pass) or _is_constant(node) for body in bodies for node in body
    )


def _is_constant(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _is_code(code: str) -> bool:
    """A block of sample input or output may happen to be valid Python."""
    return any(
        not isinstance(node, ast.Expr) or isinstance(node.value, ast.Call)
        for node in _statements(code)
    )


def _bound(node: ast.stmt) -> set[str]:
    if isinstance(node, _DEFINITIONS):
        return {node.name}
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        return {(alias.asname or alias.name).partition(".")[0] for alias in node.names}
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def _bound_by(code: str) -> set[str]:
    return {name for node in _statements(code) for name in _bound(node)}


def _needed(node: ast.stmt) -> set[str]:
    """The names that a statement reads, less a function's own."""
    inner = list(ast.walk(node)) if isinstance(node, _DEFINITIONS) else []
    own = {each.arg for each in inner if isinstance(each, ast.arg)}
    own |= {n.id for n in inner if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    shared = {name for each in inner if isinstance(each, ast.Global) for name in each.names}
    return names_in(node) - (own - shared)


def _gathered(main: str, others: list[str], names: tuple[str, ...]) -> str:
    """Put before `main` the imports, definitions and constants that it takes from other blocks."""
    kinds = (*_DEFINITIONS, ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)
    spare = [node for code in others for node in _statements(code) if isinstance(node, kinds)]
    sources = {name: number for number, node in enumerate(spare) for name in _bound(node)}
    seen = _bound_by(main)
    pending = [*names, *(name for node in _statements(main) for name in _needed(node))]
    taken = {number for number, node in enumerate(spare) if "*" in _bound(node)}
    while pending:
        if (name := pending.pop()) not in seen and name in sources:
            seen.add(name)
            if sources[name] not in taken:
                taken.add(sources[name])
                pending += _needed(spare[sources[name]])
    try:
        return joined("".join(f"{ast.unparse(spare[number])}\n" for number in sorted(taken)), main)
    except (RecursionError, ValueError):
        return main
