"""The commands and their options."""

import argparse
import os
import sys
from collections.abc import Callable
from typing import Any

Option = tuple[str, dict[str, Any]]


def _option(name: str, help: str, **settings: Any) -> Option:
    return name, {"help": help, **settings}


def _flag(name: str, help: str) -> Option:
    return _option(name, help, action="store_true")


def _number(kind: Callable[[str], float], low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= (value := kind(text)) <= high:
            raise argparse.ArgumentTypeError(f"{text} is not between {low:,} and {high:,}")
        return value

    return number


def sizes(text: str) -> list[float]:
    return sorted({_number(int, 1, 10**6)(part) for part in text.split(",")})


_PROBLEM = _option(
    "problem", "the id or YAML file of a problem or an assignment", metavar="PROBLEM"
)
_PROBLEMS = _option("problems", "default: the whole bank", nargs="*", metavar="PROBLEM")
_JSON = _flag("--json", "print JSON")
_PYTHON = _option("--python", "the interpreter that runs solutions", metavar="PATH")
_BANK = _option("--bank", "a folder with problems/ and solutions/", metavar="DIR")
_WORKERS = _option(
    "--workers", "processes to use (default: one a core)", type=_number(int, 1, 1024), metavar="N"
)
_UNCONFINED = _flag(
    "--allow-unconfined", "run other people's code even where it cannot be confined"
)
_BATCH = (
    _PYTHON,
    _WORKERS,
    _UNCONFINED,
    _option("--scheduler", "a dask.distributed scheduler to run on", metavar="ADDRESS"),
)
_POINTS = _option(
    "--points",
    "what a full score is worth (default: an assignment's own points, or 100)",
    type=_number(float, 0.001, 10**6),
    metavar="N",
)
_HIDDEN_RESULTS = _option(
    "--hidden-results",
    "when Gradescope shows the results of hidden cases (default: after_published)",
    choices=("after_published", "after_due_date", "visible", "hidden"),
    default="after_published",
)


def _out(metavar: str, help: str) -> Option:
    return _option("--out", help, metavar=metavar, required=True)


# Each command's module, its help, and its options. Its function is `<command>_command`.
_COMMANDS: dict[str, tuple[str, str, tuple[Option, ...]]] = {
    "list": (
        "browse",
        "list the problems by track, with your progress",
        (
            _option("words", "only problems that have these words", nargs="*", metavar="WORD"),
            _option("--topic", "only topics that hold this text"),
            _option("--collection", "only collections that hold this text"),
            _option(
                "--difficulty",
                "only this difficulty",
                type=str.lower,
                choices=("easy", "medium", "hard"),
            ),
            _JSON,
        ),
    ),
    "next": ("browse", "say which problem to solve next", (_JSON,)),
    "show": (
        "browse",
        "show a problem or an assignment",
        (_PROBLEM, _flag("--teach", "add the teaching sections")),
    ),
    "teach": (
        "browse",
        "show a problem's teaching sections, one at a time",
        (
            _PROBLEM,
            _option("step", "which one (default: 1)", nargs="?", type=int, default=1, metavar="N"),
        ),
    ),
    "solution": (
        "browse",
        "show the right solutions of a problem that you have solved",
        (_PROBLEM, _flag("--reveal", "show them even if it is not solved")),
    ),
    "start": ("learn", "write a starter, <id>/solution.py", (_PROBLEM,)),
    "run": (
        "learn",
        "grade a solution",
        (
            _PROBLEM,
            _option(
                "solution",
                "a .py file or a notebook (default: <id>/solution.py, else solution.py)",
                nargs="?",
                metavar="SOLUTION",
            ),
            _flag("--examples", "check the examples only"),
            _flag("--reveal", "show hidden failures in full"),
            _flag("--watch", "grade again whenever the file is saved"),
            _JSON,
            _PYTHON,
        ),
    ),
    "serve": (
        "learn",
        "solve problems in the browser",
        (
            _option(
                "--port",
                "default: 8765, or any free port",
                type=_number(int, 0, 65535),
                metavar="N",
            ),
            _option("--workspace", "where drafts and history are kept", default=".", metavar="DIR"),
            _PYTHON,
        ),
    ),
    "doctor": ("doctor", "try each protection on this machine", (_JSON, _PYTHON)),
    "new": (
        "author",
        "scaffold a problem",
        (_option("id", "letters, digits, - and _", metavar="ID"),),
    ),
    "fill": ("author", "write missing outputs and generated cases", (_PROBLEM, _PYTHON)),
    "verify": (
        "author",
        "check that problems are sound",
        (_PROBLEMS, _flag("--mutants", "also mutate each reference"), _JSON, _PYTHON, _WORKERS),
    ),
    "copy": (
        "author",
        "copy a problem into a private bank, with fresh cases for the public ones",
        (_PROBLEM, _out("BANK", "the private bank"), _PYTHON),
    ),
    "pack": (
        "author",
        "export problems, or an assignment's handout, without hidden cases or solutions",
        (_PROBLEMS, _out("DIR", "a new bank")),
    ),
    "schema": ("author", "print the JSON Schema of a problem file", ()),
    "grade": (
        "bulk",
        "grade a class",
        (
            _PROBLEM,
            _option("submissions", "a folder, a zip, or one file", metavar="SUBMISSIONS"),
            _out("DIR", "where the grades go"),
            _POINTS,
            _option(
                "--assignment", "the Canvas column (default: the problem's title)", metavar="NAME"
            ),
            _option("--worksheet", "a Moodle offline grading worksheet to fill in", metavar="FILE"),
            _flag("--one-student", "all the submitted files are one student's"),
            _option(
                "--depth",
                "each file or folder N levels down is a student's",
                type=_number(int, 1, 100),
                metavar="N",
            ),
            _option(
                "--late-penalty", "points or a share, as 2 or 20%%, off late work", metavar="AMOUNT"
            ),
            _HIDDEN_RESULTS,
            *_BATCH,
        ),
    ),
    "gradescope": (
        "bulk",
        "make an autograder for Gradescope",
        (
            _PROBLEM,
            _out("FILE.zip", "the zip to upload"),
            _POINTS,
            _HIDDEN_RESULTS,
            _option(
                "--with",
                "one more package to install",
                action="append",
                default=[],
                dest="packages",
                metavar="PACKAGE",
            ),
            _PYTHON,
        ),
    ),
    "samples": (
        "bulk",
        "score model-written code",
        (
            _option(
                "samples", "JSON Lines, with task_id and completion or solution", metavar="SAMPLES"
            ),
            _option(
                "--tasks",
                "a benchmark's tasks, a bank, or the output of `judge prompts`",
                metavar="FILE",
                required=True,
            ),
            _out("FILE", "each record, with passed and result"),
            _option("--k", "the k of pass@k (default: 1,10,100)", type=sizes, default=[1, 10, 100]),
            _option(
                "--timeout",
                "CPU seconds for a sample or for each of its cases (default: the benchmark's)",
                type=_number(float, 0.001, 3600),
                metavar="SECONDS",
            ),
            _flag("--extract", "take the code from a model's reply, past its reasoning"),
            _JSON,
            *_BATCH,
        ),
    ),
    "prompts": ("bulk", "print a bank's prompts as JSON Lines", (_PROBLEMS,)),
    "import": (
        "importing",
        "convert another project's problems",
        (
            _option("source", "the project", choices=("deep-ml",)),
            _option("clone", "your clone of it", metavar="CLONE"),
            _out("BANK", "the bank to write"),
            _PYTHON,
            _WORKERS,
            _UNCONFINED,
        ),
    ),
}


def _formatter(prog: str) -> argparse.HelpFormatter:
    """Given no width, argparse imports shutil and all its compression modules on every run."""
    columns = os.get_terminal_size().columns if sys.stdout.isatty() else 0
    return argparse.HelpFormatter(prog, width=min(columns or 100, 100))


def parse(argv: list[str]) -> argparse.Namespace:
    """Build only the parser that is needed."""
    name = argv[0] if argv and argv[0] in _COMMANDS else _choose(argv)
    module, description, options = _COMMANDS[name]
    parser = argparse.ArgumentParser(
        f"judge {name}", description=description, formatter_class=_formatter
    )
    for option, settings in (*options, _BANK):
        parser.add_argument(option, **settings)
    parser.set_defaults(module=module, function=f"{name}_command")
    rest = list(argv)
    rest.remove(name)
    return parser.parse_intermixed_args(rest)


def _choose(argv: list[str]) -> str:
    from importlib.metadata import version

    parser = argparse.ArgumentParser(
        "judge", description="Grade coding challenges in machine learning."
    )
    parser.add_argument("--version", action="version", version=version("judge-harness"))
    parser.add_argument(_BANK[0], **_BANK[1])
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, (_, description, _) in _COMMANDS.items():
        commands.add_parser(name, help=description, add_help=False)
    return str(parser.parse_known_args(argv or ["--help"])[0].command)
