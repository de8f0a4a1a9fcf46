"""The two kinds of failure that are not verdicts."""


class InputError(Exception):
    """The user's input or command is wrong. The text names the cause. Exit status 2."""


class JudgeError(Exception):
    """The judge could not do its job, through no fault of a solution. Exit status 3."""


def nearest(word: str, choices: list[str]) -> str:
    """Return a sentence that suggests what a mistyped word meant, or nothing."""
    from difflib import get_close_matches

    close = get_close_matches(word.lower(), choices, 1) or [c for c in choices if word in c]
    return f" Did you mean `{close[0]}`?" if close else ""
