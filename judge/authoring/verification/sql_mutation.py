"""Small changes to the SQL in a reference's strings."""

import re
from collections.abc import Iterator

_SWAPS = {
    "<": ("<=", ">="),
    "<=": ("<", ">"),
    ">": (">=", "<="),
    ">=": (">", "<"),
    "=": ("<>",),
    "<>": ("=",),
    "!=": ("=",),
    "+": ("-",),
    "-": ("+",),
    "/": ("*",),
    "AND": ("OR",),
    "OR": ("AND",),
    "NOT": ("",),
    "DISTINCT": ("",),
    "LEFT": ("",),
    "MIN": ("MAX",),
    "MAX": ("MIN",),
    "SUM": ("AVG",),
    "AVG": ("SUM",),
    "DESC": ("ASC",),
    "ASC": ("DESC",),
    "ALL": ("",),
    "LAG": ("LEAD",),
    "LEAD": ("LAG",),
    "RANK": ("ROW_NUMBER",),
    "DENSE_RANK": ("ROW_NUMBER",),
    "ROW_NUMBER": ("RANK",),
}
# Comments and quoted text come first, so that nothing within them is taken for a word.
_TOKEN = re.compile(rb"--.*|/\*[\s\S]*?\*/|'[^'\n]*'|\d+\.\d*|\w+|[<>!]=|<>|[-+/<>=]")
_OFFSET = re.compile(rb"'[-+]?(\d+) \w+'")  # As in date(day, '+30 days').


def sql_edits(source: bytes, start: int, end: int) -> Iterator[tuple[int, int, str]]:
    """Yield each change to the string literal between these positions."""
    opening = re.compile(rb"""\w*("{3}|'{3}|["'])""").match(source, start)
    for token in _TOKEN.finditer(source, opening.end() if opening else start, end):
        for other in _SWAPS.get(token[0].decode().upper(), ()):
            yield *token.span(), other
        if token[0].isdigit():
            yield *token.span(), str(int(token[0]) + 1)
        elif offset := _OFFSET.fullmatch(source, *token.span()):
            yield from ((*offset.span(1), str(abs(int(offset[1]) + step))) for step in (-1, 1))
