"""The two kinds of failure that are not verdicts."""


class InputError(Exception):
    """The user's input or command is wrong. The text names the cause. Exit status 2."""


class JudgeError(Exception):
    """The judge could not do its job, through no fault of a solution. Exit status 3."""
