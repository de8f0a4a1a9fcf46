"""Wording that every layer shares."""

from collections.abc import Iterable

# What a terminal would obey, what reorders a line, and what UTF-8 cannot hold.
_UNSAFE = (*range(32), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A))
_ESCAPES = {code: ascii(chr(code))[1:-1] for code in _UNSAFE if chr(code) not in "\n\t"}


def printable(text: str) -> str:
    """Spell out control characters, so that text from a user stays text."""
    if text.isprintable():
        return text
    return text.replace("\r\n", "\n").translate(_ESCAPES).encode(errors="backslashreplace").decode()


def nearest(word: str, choices: Iterable[str]) -> str:
    """Return a sentence that suggests what a mistyped word meant, or nothing."""
    from difflib import get_close_matches

    word, by_lower = word.lower(), {choice.lower(): choice for choice in choices}
    close = get_close_matches(word, by_lower, 1) or [
        key for key in by_lower if word and word in key
    ]
    return f" Did you mean `{by_lower[close[0]]}`?" if close else ""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
