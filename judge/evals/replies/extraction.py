"""Choose the code of a model's final answer, and fit it to the task's prompt."""

import ast
import re
import textwrap

from judge.core.syntax import DEFINITIONS, IMPORTS, names_in, parse, words_in
from judge.evals.replies.layout import (
    bare_snippet,
    blocks_in,
    final_answer,
    is_only_code,
    is_plain,
    is_reasoning_open,
    loose_blocks_in,
    without_mentions,
)
from judge.evals.replies.other_blocks import bound_by, dedented, statements, with_its_needs
from judge.evals.replies.trimming import defines, forgiving
from judge.evals.task import Task, joined

MAX_ANSWER = 1 << 20  # Characters. To parse that many takes seconds, and no limit binds the judge.
_READS_INPUT = re.compile(r"\binput *\(|\bsys\.stdin\b|\bopen\(0|\bos\.read\b")
_FAKES_INPUT = re.compile(
    r"^([ \t]*)(?:sys\.stdin *= *(?:io\.)?StringIO\((?!.*\b(?:stdin|read)\b)"
    r"|(?:with |@)[\w.]*patch\([\"'](?:sys\.stdin|builtins\.input)).*",
    re.MULTILINE,
)
_PRINTS = re.compile(r"\bprint\b|\bstdout\b|\bwrite\b")


def code_of(task: Task, reply: str, *, starts_in_reasoning: bool = False) -> str:
    """Return the whole program that a model's reply gives for the task.

    With `starts_in_reasoning`, the chat template has opened the model's reasoning.
    """
    reply = "<think>" + reply if starts_in_reasoning else reply
    return extracted(task, task.prompt, reply, unfenced(task.prompt, reply, *task.names))


def extracted(task: Task, prompt: str, reply: str, code: str | None) -> str:
    """The same, once `unfenced` has given `code`."""
    if task.form == "expression":
        return final_answer(reply)
    if code is None:
        code = bare_snippet(reply) if task.form == "snippet" else placed(prompt, reply)
    program = joined(prompt, code)
    return forgiving(program, task.names) if len(program) <= MAX_ANSWER else program


def lack_of_code(reply: str) -> str:
    """Say why `unfenced` found none."""
    if is_reasoning_open(reply):
        return "the reply's reasoning never ends, so it has no answer"
    return "the reply's final answer has no Python code"


def unfenced(prompt: str, text: str, *names: str) -> str | None:
    """Return the final answer's code, or None if the text is code as it stands.

    The code follows `prompt`, and is to define `names`. Without any, it is a program or a snippet.
    """
    may_lack_margin = prompt and text.lstrip("\r\n")[:1].strip()
    if (is_plain(text) and not may_lack_margin) or _is_whole(prompt, text):
        return None
    if len(answer := final_answer(text)) > MAX_ANSWER:
        return None
    before, blocks = blocks_in(answer)
    is_unfenced = not blocks or any(
        defines(before, name) and not defines("".join(blocks), name) for name in names[:1]
    )
    if is_unfenced and not _is_whole(prompt, before) and not _as_body(prompt, before):
        first, loose = loose_blocks_in(before)
        if first == text or (before == text and not loose):
            return None
        before, blocks = (first, loose + blocks) if loose else (before, blocks)
    if not (names or prompt):
        blocks = _without_trials([before, *blocks] if blocks and is_only_code(before) else blocks)
    defining = [code for code in blocks if names and defines(code, names[0])]
    # The model may go on from the prompt, and use fences only to close it or to add an example.
    is_answer = prompt or (names and defines(before, names[0]))
    may_go_on = is_answer and not defining and before.strip()
    goes_on = may_go_on and (parse(joined(prompt, before)) or _as_body(prompt, before))
    if goes_on or (before.strip() and not blocks):
        return placed(prompt, before)
    if not blocks:
        return ""
    if prompt and names and not defining:
        bodies = (
            placed(prompt, code) if code[:1] in " \t" else _as_body(prompt, code)
            for code in reversed(blocks)
        )
        return next(filter(None, bodies), blocks[0])
    main, start = (_definition(defining), "") if defining else _program(blocks, names)
    place = max(number for number, code in enumerate(blocks) if code is main)
    code = with_its_needs(dedented(main) + start, blocks[:place], blocks[place + 1 :], names)
    return placed(prompt, code)


def _is_whole(prompt: str, code: str) -> bool:
    """`parse` lets a `return` outside a function pass."""
    tree = parse(joined(prompt, code)) if len(code) <= MAX_ANSWER else None
    return bool(tree and not (prompt and _returns(tree)))


def _returns(tree: ast.Module) -> bool:
    """Say whether the code returns or yields from its top level."""
    pending: list[ast.AST] = [tree]
    while pending:
        if isinstance(node := pending.pop(), (ast.Return, ast.Yield, ast.YieldFrom)):
            return True
        if not isinstance(node, (*DEFINITIONS, ast.Lambda)):
            pending += ast.iter_child_nodes(node)
    return False


def _as_body(prompt: str, code: str) -> str | None:
    """Indent a body that has another margin, or has lost it on every line or on the first."""
    if not prompt or len(code) > MAX_ANSWER:
        return None
    margin = re.split(r"\S", prompt.rstrip().rpartition("\n")[2], maxsplit=1)[0] or "    "
    after: list[ast.stmt] = []
    if not (tree := parse(code)) and code.lstrip("\r\n")[:1] in " \t":
        match parse(f"def _():\n{code}"):
            case ast.Module([ast.FunctionDef(body=inside), *after]):
                tree = ast.Module(inside, [])
    if tree and _returns(tree):
        try:
            body = textwrap.indent(ast.unparse(tree), margin)  # It puts each string on one line.
            body += "".join(f"\n{ast.unparse(node)}" for node in after)
        except (RecursionError, ValueError):
            return None
    elif not tree and code[:1].strip():
        body = margin + code
    else:
        return None
    return f"\n{body}\n" if _is_whole(prompt, f"\n{body}") else None


def _definition(blocks: list[str]) -> str:
    """A later block may show the answer's signature again, or its first lines."""
    for place, code in reversed(list(enumerate(blocks))) if len(blocks) > 1 else ():
        if not _is_stub(code) and not _is_cut_from(code, blocks[:place]):
            return code
    return blocks[-1]


def _program(blocks: list[str], names: tuple[str, ...]) -> tuple[str, str]:
    """Return the block that is the answer, and those that go on from it."""
    if len(blocks) == 1:
        return blocks[0], ""
    whole = [code for code in blocks if _is_code(code)] or blocks
    if binding := [code for code in whole if names and names[0] in bound_by(code)]:
        return binding[-1], ""
    for place, code in reversed(list(enumerate(blocks))):
        if _reads_input(code) and not _is_quoted_from(code, blocks[:place]):
            return code, "" if names else _rest_of(code, blocks[place + 1 :])
    return whole[-1], ""


def _rest_of(code: str, later: list[str]) -> str:
    """A program goes on in later blocks until it has been started, and prints."""
    rest, made = "", bound_by(code)
    prints, is_started = bool(_PRINTS.search(_bare(code))), _runs(code, code)
    for block in later:
        starts = not is_started and _runs(block, code)
        if starts or (not prints and any(names_in(node) & made for node in statements(block))):
            rest += "\n" + dedented(block)
            made |= bound_by(block)
            prints, is_started = prints or bool(_PRINTS.search(_bare(block))), is_started or starts
    return rest


def _without_trials(blocks: list[str]) -> list[str]:
    """A block that replaces standard input tries a program out, unless it does so only at times."""

    def is_trial(code: str) -> bool:
        fake = _FAKES_INPUT.search(code := dedented(code))
        return bool(fake and not (fake[1] and _READS_INPUT.search(code.replace(fake[0], ""))))

    kept = [code for code in blocks if not is_trial(code)]
    return kept if any(map(_READS_INPUT.search, kept)) else blocks


def placed(prompt: str, code: str) -> str:
    """A whole definition may have to follow a prompt that stops after its signature."""
    code = code[1:] if code.startswith((" def ", " import ", " from ", " class ")) else code
    if not prompt or _is_whole(prompt, code):
        return code
    led = (lead + code for lead in ("\n", "\n    pass\n") if _is_whole(prompt, lead + code))
    return next(led, None) or _as_body(prompt, code) or code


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
        without_mentions(_bare(code))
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
