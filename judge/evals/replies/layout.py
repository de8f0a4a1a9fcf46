"""How a model's reply is laid out: its reasoning, its prose and its blocks of code."""

import html
import re
from collections.abc import Iterable, Iterator

from judge.core.syntax import parse

# A tag is only mentioned if it is between a pair of quotes, or a sentence calls it a tag.
_STRING = re.compile(r"""(?<!\w)[rfb]{0,2}(?:"[^"\n]*+"|'[^'\n]*+')(?!\w)""")
_MENTION = re.compile(
    _STRING.pattern + r"|(?<![`\w])`[^`\n]++`(?![`\w])"
    r"|(?<=\w )(?:</?\w{1,9}>[ .]{0,5}(?:and )?){1,2}(?:tag|block|section)s?\b"
)
_THOUGHT = "think|thinking|thought|reasoning"
# Without its special tokens, gpt-oss writes `analysis...assistantfinal...`.
_BARE_ANALYSIS = re.compile(r"\A\s{0,9}analysis(?!\w*+(?:\.\w++)*+(?:[(\[]| *=))")
_REASONING_STARTS = re.compile(rf"<(?:{_THOUGHT})>|\[THINK\]|<\|channel\|>analysis")
_REASONING_ENDS = re.compile(
    rf"</(?:{_THOUGHT})>|\[/THINK\]|<\|channel\|>final<\|message\|>|assistantfinal"
)
_ANSWER_STARTS = re.compile("<answer>")
_ANSWER_ENDS = re.compile(
    r"(?:</answer>|</s>|<eos>|<end_of_turn>"
    r"|<[|\uff5c](?:\w{0,9}end|eo|return)[\w\u2581]{0,20}[|\uff5c]>)(?![\"']{3})"
)
_FENCE = re.compile(r"`{3,}|~{3,}")
_QUOTED_FENCE = re.compile(r"[ \t]*+(?:> ?)++(?=[ \t]*(?:```|~~~))")
_CODE_AFTER_FENCE = re.compile(r"(?:py(?:thon)?3? +)?(?=(?:def|class|import|from) )")
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_LABEL = re.compile(r"[ \t]*+([\w+#.-]{0,20})(?:[:{ ][\w ./=\"'{}-]{0,60})?\s*")
_SPAN = re.compile(
    r"(?:<pre>\s{0,9})?<code(?: [^<>\n]{0,60})?>(?s:(?P<tagged>.*?))(?:</code>(?:</pre>)?|\Z)"
    r"|(?<!`)`{3,}+(?:py(?:thon)?3?\b)?(?P<fenced>[^\n]+?)`{3,}+"
)
# Valid or not, so that a broken answer is not taken for prose and replaced by its draft.
_LIKE_CODE = re.compile(
    r"""[@#)\]}]|["']{3}|[(\[].*(?:\w\(| for |\] *=)"""
    r"|(?:def|class|import|print|return|yield|assert|raise|del|async|else|elif|pass|global)\b"
    r"|from [\w.]++ import|(?:for|while|if|with|try|except|finally|match)\b.*[:(\[\\]"
    r"|[^\W\d][\w.]*+[(\[]|(?:[\w.*()[\]]++, ?)*+[\w.*()[\]]*+ *+[-+*/|&%^<>]{0,2}=(?![=>])"
    r"|\w++: *+[\w.]++(?:\[.*\])? *+=[^=]"
)
_PROSE = re.compile(rf"(?m)^(?!\s|\Z|{_LIKE_CODE.pattern})")
# A prompt in the style of DS-1000 has opened a tag, and the model may write on after closing it.
_SOLUTION_ENDS = re.compile(r"\A(?:(?!<code\b)[\s\S])*?(?=</code>)|(?m:^)(?=END SOLUTION)")
_SNIPPET_ENDS = re.compile(r"</code>|```|\nEND SOLUTION")
_MOST_BLOCKS = 200


def is_plain(text: str) -> bool:
    """Say quickly whether it has no mark and no prose at all, as most samples have not."""
    marks = "```", "~~~", "<", "THINK]", "assistantfinal"
    return not (any(mark in text for mark in marks) or _PROSE.search(text))


def is_reasoning_open(text: str) -> bool:
    return _is_open(without_mentions(text))


def _is_open(tags: str) -> bool:
    *ended, last = _REASONING_ENDS.split(tags)
    return bool(_REASONING_STARTS.search(last) or (not ended and _BARE_ANALYSIS.match(last)))


def without_mentions(text: str) -> str:
    return _MENTION.sub(lambda found: " " * len(found[0]), text)


def final_answer(text: str) -> str:
    tags, start = without_mentions(text), 0
    if _is_open(tags):
        return ""
    for opener in _REASONING_ENDS, _ANSWER_STARTS:
        start = max((found.end() for found in opener.finditer(tags, start)), default=start)
    end = _ANSWER_ENDS.search(tags, start)
    return text[start : end.start() if end else None]


def bare_snippet(answer: str) -> str:
    """Drop the prompt's tags and the fences, as DS-1000's own tool does."""
    return _SNIPPET_ENDS.split(answer.replace("```python", ""), maxsplit=1)[0].replace("<code>", "")


def blocks_in(answer: str) -> tuple[str, list[str]]:
    """Return what precedes the first fence, and each block that may be Python."""
    (_, before), *found = _pieces(_unquoted(answer))
    python = [code for label, code in found if label.startswith("py") or not label]
    blocks = [code for code in python if code.strip() and not code.lstrip().startswith(">>>")]
    return before, blocks[-_MOST_BLOCKS:]


def is_only_code(text: str) -> bool:
    return _starts_like_code(text) and not (_PROSE.search(text) and not parse(text))


def _unquoted(text: str) -> Iterator[str]:
    """Yield its lines, with no `>` before those of a block quote, from its first fence on."""
    margin = ""
    for line in _LINE.findall(text):
        if not (margin and line.startswith(margin.rstrip())):
            margin = found[0] if (found := _QUOTED_FENCE.match(line)) else ""
        yield line.removeprefix(margin if line.startswith(margin) else margin.rstrip())


def _closes(line: str, mark: re.Match[str]) -> bool:
    """After code, a fence may be in a string or a comment, and else a sentence goes on."""
    code, rest = line[: mark.start()], line[mark.end() :].strip()
    if not (code.strip() and rest) or rest.startswith("<"):
        return True
    return not re.search("[#\"']", _STRING.sub("", code))


def _pieces(text: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yield the text before any fence, and then each block, with its label."""
    lines: list[str] = []
    label, fence, indent, quotes, is_first = "", "", 0, 0, True
    for line in text:
        marks = list(_FENCE.finditer(line))
        last = marks[-1] if marks else None
        opens = last and len(marks) % 2 and _LABEL.fullmatch(line, last.end())
        inline = _CODE_AFTER_FENCE.match(line, last.end()) if last and len(marks) % 2 else None
        # In a sentence, only a fence with a language's name, or after a colon, opens a block.
        lead = line[: last.start()].strip() if last else ""
        if opens and lead and (line[opens.end(1) :].strip() or not (opens[1] or lead[-1] == ":")):
            opens = None
        if fence and marks and marks[0][0].startswith(fence):
            start, rest = marks[0].start(), line[marks[0].end() :].strip()
            quotes_before = quotes + line.count('"""', 0, start) + line.count("'''", 0, start)
            if not (quotes_before % 2 and start > indent) and _closes(line, marks[0]):
                yield label, "".join(lines) + (line[:start] if line[:start].strip() else "")
                lines, quotes = [], 0
                # A block that was left open ends where the next begins.
                label, fence = (rest, fence) if rest in ("python", "py") else ("", "")
                continue
        elif not fence and last and (opens or inline):
            if is_first:
                yield "", "".join(lines)
            # A bare fence after nothing but code closes a block that the prompt opened.
            is_closing = is_first and line.strip() == last[0] and is_only_code("".join(lines))
            label = opens[1].lower() if opens and not inline else ""
            fence, indent = "" if is_closing else last[0], 0 if lead else last.start()
            lines, quotes, is_first = [line[inline.end() :]] if inline else [], 0, False
            continue
        lines.append(line)
        quotes += line.count('"""') + line.count("'''")
    if fence or is_first:
        yield label, "".join(lines)


def loose_blocks_in(text: str) -> tuple[str, list[str]]:
    """Do the same for code that is in tags, in a fence on one line, or between lines of prose."""
    parts, done, marks = [], 0, _STRING.sub(lambda found: " " * len(found[0]), text)
    if end := _SOLUTION_ENDS.search(marks):
        text = text[: end.end()]
    for span in _SPAN.finditer(marks, 0, len(text)):
        code = text[slice(*span.span(span.lastgroup or 0))]
        is_escaped = span["tagged"] and "<" not in code and re.search("&(?:lt|gt|quot);", code)
        code = html.unescape(code) if is_escaped else code
        parts += _runs_of_code(text[done : span.start()], is_first=not done)
        parts.append(f"{code}\n" if "\n" in code else f"{code.strip()}\n")
        done = span.end()
    parts += _runs_of_code(text[done:], is_first=not done)
    return parts[0], list(filter(_starts_like_code, parts))[-_MOST_BLOCKS:]


def _runs_of_code(text: str, *, is_first: bool) -> list[str]:
    """Split at each line of prose. The first run is empty if the text starts with one."""
    runs: list[list[str]] = [[]]
    quotes, is_continued = 0, False
    for line in _LINE.findall(text if is_first else text.lstrip(" ")):
        if quotes % 2 or is_continued or line[0].isspace() or _LIKE_CODE.match(line):
            runs[-1].append(line)
            quotes += line.count('"""') + line.count("'''")
            if code := line.partition("#")[0].rstrip():
                is_continued = code[-1] in "([{,\\"
        elif runs[-1] or len(runs) == 1:
            runs.append([])
    return list(map("".join, runs))


def _starts_like_code(text: str) -> bool:
    lines = (line.strip() for line in text.splitlines())
    return bool(_LIKE_CODE.match(next((line for line in lines if line[:1] not in "#"), "")))
