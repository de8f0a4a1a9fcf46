"""Get the code out of a model's reply: past its reasoning, and out of its Markdown."""

import ast
import re
from collections.abc import Iterator

from judge.core.syntax import names_in, parse, words_in
from judge.evals.gathering import DEFINITIONS, IMPORTS, bound_by, dedented, gathered, statements
from judge.evals.task import joined

# A tag is only mentioned if it is between a pair of quotes, or a sentence calls it a tag.
_MENTION = re.compile(
    r"""(?<!\w)[rfb]{0,2}(?:"[^"\n]*+"|'[^'\n]*+')(?!\w)|(?<![`\w])`[^`\n]++`(?![`\w])"""
    r"|(?<=\w )(?:</?\w{1,9}>[ .]{0,5}(?:and )?){1,2}(?:tag|block|section)s?\b"
)
_THOUGHT = "think|thinking|thought|reasoning"
_REASONING_STARTS = re.compile(rf"<(?:{_THOUGHT})>|\[THINK\]|<\|channel\|>analysis")
_REASONING_ENDS = re.compile(rf"</(?:{_THOUGHT})>|\[/THINK\]|<\|channel\|>final<\|message\|>")
_ANSWER_STARTS = re.compile("<answer>")
_ANSWER_ENDS = re.compile(
    r"(?:</answer>|</s>|<eos>|<end_of_turn>"
    r"|<[|\uff5c](?:\w{0,9}end|eo|return)[\w\u2581]{0,20}[|\uff5c]>)(?![\"']{3})"
)
_FENCE = re.compile(r"`{3,}|~{3,}")
_LABEL = re.compile(r"[ \t]*+([\w+#.-]{0,20})(?:[:{ ][\w ./=\"'{}-]{0,60})?\s*")
_READS_INPUT = re.compile(r"\binput *\(|\bsys\.stdin\b|\bopen\(0|\bos\.read\b")
_PRINTS = re.compile(r"\bprint\b|\bstdout\b|\bwrite\b")
_MOST_BLOCKS = 200


def is_reasoning_open(text: str) -> bool:
    return bool(_REASONING_STARTS.search(_REASONING_ENDS.split(_without_mentions(text))[-1]))


def _without_mentions(text: str) -> str:
    return _MENTION.sub(lambda found: " " * len(found[0]), text)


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
    if prompt and names and not defining:
        return next((code for code in reversed(blocks) if code[:1] in " \t"), blocks[0])
    main, start = (_definition(defining), "") if defining else _program(blocks, names)
    place = max(number for number, code in enumerate(blocks) if code is main)
    code = gathered(dedented(main) + start, blocks[:place], blocks[place + 1 :], names)
    return placed(prompt, code)


def _definition(blocks: list[str]) -> str:
    """A later block may show the answer's signature again, or its first lines."""
    for place, code in reversed(list(enumerate(blocks))):
        if not _is_stub(code) and not _is_cut_from(code, blocks[:place]):
            return code
    return blocks[-1]


def _program(blocks: list[str], names: tuple[str, ...]) -> tuple[str, str]:
    """Return the block that is the answer, and any other that it needs in order to start."""
    whole = [code for code in blocks if _is_code(code)] or blocks
    if binding := [code for code in whole if names and names[0] in bound_by(code)]:
        return binding[-1], ""
    for place, code in reversed(list(enumerate(blocks))):
        if _reads_input(code) and not _is_quoted_from(code, blocks[:place]):
            is_idle = not names and not _runs(code, code)
            starts = (later for later in blocks[place + 1 :] if is_idle and _runs(later, code))
            start = next(starts, "")
            return code, start and "\n" + dedented(start)
    return whole[-1], ""


def _final_answer(text: str) -> str:
    if is_reasoning_open(text):
        return ""
    tags, start = _without_mentions(text), 0
    for opener in _REASONING_ENDS, _ANSWER_STARTS:
        start = max((found.end() for found in opener.finditer(tags, start)), default=start)
    end = _ANSWER_ENDS.search(tags, start)
    return text[start : end.start() if end else None]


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
    blocks = [code for code in python if code.strip() and not code.lstrip().startswith(">>>")]
    return found[0][1], blocks[-_MOST_BLOCKS:]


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


def _is_stub(code: str) -> bool:
    nodes = statements(code) or statements(f"{code}\n{' ' * 40}pass")
    return bool(nodes) and all(map(_does_nothing, nodes))


def _does_nothing(node: ast.stmt) -> bool:
    if isinstance(node, DEFINITIONS):
        return all(map(_does_nothing, node.body))
    is_constant = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_constant or isinstance(node, (ast.Pass, *IMPORTS))


def _is_code(code: str) -> bool:
    """A block of sample input or output may happen to be valid Python."""
    return any(
        not isinstance(node, ast.Expr) or isinstance(node.value, ast.Call)
        for node in statements(code)
    )


def _reads_input(code: str) -> bool:
    """A broken program counts too, or an earlier draft would be judged in its place."""
    if not (tree := parse(dedented(code))):
        return bool(_READS_INPUT.search(code))
    reads = words_in(tree) & {"input", "stdin"} or _READS_INPUT.search(
        _without_mentions(_bare(code))
    )
    return bool(reads) and any(isinstance(node, ast.Call) for node in ast.walk(tree))


def _runs(code: str, library: str) -> bool:
    """Whether the code's top level uses something that `library` defines."""
    defined = {node.name for node in statements(library) if isinstance(node, DEFINITIONS)}
    top = (node for node in statements(code) if not isinstance(node, DEFINITIONS))
    return any(names_in(node) & defined for node in top)


def _bare(code: str) -> str:
    """Without its margin, comments and empty lines."""
    lines = (line.partition("#")[0].rstrip() for line in dedented(code).splitlines())
    return "".join(f"{line}\n" for line in lines if line)


def _is_cut_from(code: str, earlier: list[str]) -> bool:
    """It repeats a part of an earlier block, and stops in the middle of a statement."""
    part = f"\n{_bare(code)} "
    return any(part in f"\n{_bare(other)}" for other in earlier)


def _is_quoted_from(code: str, earlier: list[str]) -> bool:
    """A whole program may have only lines of its draft, if it corrects their order or drops one."""
    if _PRINTS.search(_bare(code)):
        return _is_cut_from(code, earlier)
    lines = set(_bare(code).replace(" ", "").split())
    return any(lines <= set(_bare(other).replace(" ", "").split()) for other in earlier)
