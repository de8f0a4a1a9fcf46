"""The commands and their options."""

import argparse
import os
import sys
from collections.abc import Callable
from typing import Any

Option = tuple[str, dict[str, Any]]
_COMMANDS: dict[str, tuple[str, str, tuple[Option, ...]]] = {}
_DIFFICULTIES = ("easy", "medium", "hard")


def _option(name: str, help: str, metavar: str | None = None, **settings: Any) -> Option:
    return name, {"help": help, "metavar": metavar, **settings}


def _flag(name: str, help: str) -> Option:
    return name, {"help": help, "action": "store_true"}


def _number(kind: Callable[[str], float], low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= (value := kind(text)) <= high:
            raise argparse.ArgumentTypeError(f"{text} is not between {low:,} and {high:,}")
        return value

    return number


def sizes(text: str) -> list[float]:
    return sorted({_number(int, 1, 10**6)(part) for part in text.split(",")})


def assignment(text: str) -> tuple[str, Any]:
    """Read `FIELD=VALUE`. A value that is not JSON is text."""
    import json

    name, value = text.split("=", 1)
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value


_PROBLEM = _option("problem", "the id or YAML file of a problem or an assignment", "PROBLEM")
_PROBLEMS = _option("problems", "default: the whole bank", "PROBLEM", nargs="*")
_JSON = _flag("--json", "print JSON")
_PYTHON = _option("--python", "the interpreter that runs solutions", "PATH")
_BANK = _option("--bank", "a folder with problems/ and solutions/", "DIR")
_WORKERS = _option(
    "--workers", "processes to use (default: one a core)", "N", type=_number(int, 1, 1024)
)
_UNCONFINED = _flag(
    "--allow-unconfined", "run other people's code even where it cannot be confined"
)
_SCHEDULER = _option("--scheduler", "a dask.distributed scheduler to run on", "ADDRESS")
_BATCH = (_PYTHON, _WORKERS, _UNCONFINED, _SCHEDULER)
_POINTS = _option(
    "--points",
    "what a full score is worth (default: an assignment's own points, or 100)",
    "N",
    type=_number(float, 0.001, 10**6),
)
_HIDDEN_RESULTS = _option(
    "--hidden-results",
    "when Gradescope shows the results of hidden cases (default: after_published)",
    choices=("after_published", "after_due_date", "visible", "hidden"),
    default="after_published",
)


def _out(metavar: str, help: str) -> Option:
    return _option("--out", help, metavar, required=True)


def _command(name: str, module: str, help: str, *options: Option) -> None:
    """The function `<name>_command` of that module gets the options as keywords."""
    _COMMANDS[name] = module, help, options


_command(
    "list",
    "browse",
    "list the problems by track, with your progress",
    _option("words", "only problems that have these words", "WORD", nargs="*"),
    _option("--topic", "only topics that hold this text"),
    _option("--collection", "only collections that hold this text"),
    _option("--difficulty", "only this difficulty", type=str.lower, choices=_DIFFICULTIES),
    _JSON,
)
_command(
    "next",
    "browse",
    "say which problem to solve next",
    _option("track", "words of a track's name, or interview, or review", "TRACK", nargs="*"),
    _JSON,
)
_command(
    "show",
    "browse",
    "show a problem or an assignment",
    _PROBLEM,
    _flag("--teach", "add the teaching sections"),
)
_command(
    "teach",
    "browse",
    "show a problem's teaching sections, one at a time",
    _PROBLEM,
    _option("step", "which one (default: 1)", "N", nargs="?", type=int, default=1),
)
_command(
    "solution",
    "browse",
    "show the right solutions of a problem that you have solved",
    _PROBLEM,
    _flag("--reveal", "show them even if it is not solved"),
)
_command(
    "start",
    "learn",
    "write a starter, <id>/solution.py",
    _PROBLEM,
    _flag("--again", "begin afresh, and keep the old code"),
)
_command(
    "run",
    "learn",
    "grade a solution",
    _PROBLEM,
    _option(
        "solution",
        "a .py file, a notebook, a folder or a zip (default: <id>/solution.py, else solution.py)",
        "SOLUTION",
        nargs="?",
    ),
    _flag("--examples", "check the examples only"),
    _flag("--reveal", "show hidden failures in full"),
    _flag("--script", "also show the script that runs a PyTorch case"),
    _flag("--watch", "grade again whenever the file is saved"),
    _JSON,
    _PYTHON,
)
_command(
    "serve",
    "serve",
    "solve problems in the browser",
    _option("--port", "default: 8765, or any free port", "N", type=_number(int, 0, 65535)),
    _option("--workspace", "where drafts and history are kept (default: this one)", "DIR"),
    _PYTHON,
)
_command("doctor", "doctor", "try each protection on this machine", _JSON, _PYTHON)
_command("new", "author", "scaffold a problem", _option("id", "letters, digits, - and _", "ID"))
_command("fill", "author", "write missing outputs and generated cases", _PROBLEM, _PYTHON)
_command(
    "verify",
    "author",
    "check that problems are sound",
    _PROBLEMS,
    _flag("--mutants", "also mutate each reference"),
    _JSON,
    _PYTHON,
    _WORKERS,
)
_command(
    "copy",
    "author",
    "copy a problem into a private bank, with fresh cases for the public ones",
    _PROBLEM,
    _out("BANK", "the private bank"),
    _PYTHON,
)
_command(
    "pack",
    "author",
    "export problems, or an assignment's handout, without hidden cases or solutions",
    _PROBLEMS,
    _out("DIR", "a new bank"),
)
_command("schema", "author", "print the JSON Schema of a problem file")
_command(
    "grade",
    "classroom",
    "grade a class",
    _PROBLEM,
    _option("submissions", "a folder, a zip, or one file", "SUBMISSIONS"),
    _out("DIR", "where the grades go"),
    _POINTS,
    _option("--assignment", "the Canvas column (default: the problem's title)", "NAME"),
    _option("--worksheet", "a Moodle offline grading worksheet to fill in", "FILE"),
    _flag("--one-student", "all the submitted files are one student's"),
    _option(
        "--depth",
        "each file or folder N levels down is a student's",
        "N",
        type=_number(int, 1, 100),
    ),
    _option("--late-penalty", "what late work loses, as 2, 20%% or 10%%/day", "AMOUNT"),
    _option("--due", 'the deadline, as "2026-03-14 23:59", or none', "TIME"),
    _HIDDEN_RESULTS,
    _option(
        "--time-limit", "stop grading after this long", "SECONDS", type=_number(float, 1, 10**7)
    ),
    _flag("--skip-references", "do not first check that each reference passes"),
    *_BATCH,
)
_command(
    "gradescope",
    "classroom",
    "make an autograder for Gradescope",
    _PROBLEM,
    _out("FILE.zip", "the zip to upload"),
    _POINTS,
    _HIDDEN_RESULTS,
    _option(
        "--minutes",
        "the time limit that is set on Gradescope (default: 10)",
        "N",
        type=_number(float, 0.1, 1000),
        default=10,
    ),
    _option(
        "--with",
        "one more package to install",
        "PACKAGE",
        action="append",
        default=[],
        dest="packages",
    ),
    _PYTHON,
)
_command(
    "host",
    "host",
    "take a class's or a contest's submissions live",
    _PROBLEM,
    _option("--data", "where the event is kept", "DIR", required=True),
    _option("--port", "default: 8770, or any free port", "N", type=_number(int, 0, 65535)),
    _option("--host", "where to listen (default: 127.0.0.1)", "ADDRESS", default="127.0.0.1"),
    _option("--certificate", "serve HTTPS with this PEM file", "FILE"),
    _option("--key", "the certificate's key, if it has a file of its own", "FILE"),
    _option("--url", "the address that people use, such as that of a proxy", "URL"),
    _flag("--plain-http", "allow HTTP without TLS beyond this machine"),
    _PYTHON,
    _WORKERS,
    _SCHEDULER,
)
_command(
    "join",
    "host",
    "join an event from this folder, and get its starters",
    _option("address", "the address that the organiser shared, or your own link", "ADDRESS"),
    _option("--name", "what the scoreboard calls you", "NAME"),
)
_command(
    "submit",
    "host",
    "submit to the event that this folder has joined, and wait for the report",
    _option("problem", "the id of a question, or of the assignment for all of them", "PROBLEM"),
    _option(
        "file",
        "a .py file, a notebook, a folder or a zip (default: the starters)",
        "FILE",
        nargs="?",
    ),
    _flag("--examples", "check the examples only, which uses no attempt"),
    _JSON,
)
_TASK_OPTIONS = (
    _option(
        "--timeout",
        "CPU seconds for a sample or for each of its cases (default: the benchmark's)",
        "SECONDS",
        type=_number(float, 0.001, 3600),
    ),
    _option(
        "--set",
        "give every task this field, as in tolerance=1e-4",
        "FIELD=VALUE",
        type=assignment,
        action="append",
        default=[],
        dest="fields",
    ),
    _JSON,
    *_BATCH,
)
_command(
    "samples",
    "evals",
    "score model-written code",
    _option("samples", "JSON Lines, with task_id and completion or solution", "SAMPLES"),
    _option(
        "--tasks",
        "a benchmark's tasks, a bank, or the output of `judge prompts`",
        "FILE",
        required=True,
    ),
    _out("FILE", "each record, with passed and result"),
    _option("--k", "the k of pass@k (default: 1,10,100)", type=sizes, default=[1, 10, 100]),
    _option("--by", "also group pass@k by this field of the tasks or the samples", "FIELD"),
    _flag("--extract", "take the code from a model's reply, past its reasoning"),
    _flag("--starts-in-reasoning", "the same, where the chat template has opened <think>"),
    *_TASK_OPTIONS,
)
_command(
    "tasks",
    "evals",
    "say which of a benchmark's tasks can be used, and why not",
    _option("tasks", "JSON, JSON Lines or Parquet", "FILE"),
    *_TASK_OPTIONS,
)
_command(
    "compare",
    "evals",
    "give the paired difference in pass@1 between two runs of `samples`",
    _option("a", "the results of one run", "A"),
    _option("b", "the results of the other", "B"),
    _JSON,
)
_command("prompts", "evals", "print a bank's prompts as JSON Lines", _PROBLEMS)
_command(
    "import",
    "author",
    "convert another tool's problems or assignment",
    _option("source", "the tool", choices=("deep-ml", "otter", "nbgrader", "pytest")),
    _option("clone", "your clone, notebook or folder", "PATH"),
    _out("BANK", "the bank to write"),
    _PYTHON,
    _WORKERS,
    _UNCONFINED,
)


def _formatter(prog: str) -> argparse.HelpFormatter:
    """Given no width, argparse imports shutil and all its compression modules on every run."""
    columns = os.get_terminal_size().columns if sys.stdout.isatty() else 0
    return argparse.HelpFormatter(prog, width=min(columns or 100, 100))


def parse(argv: list[str]) -> dict[str, Any]:
    """Build only the parser that is needed."""
    name = argv[0] if argv and argv[0] in _COMMANDS else _choose(argv)
    module, description, options = _COMMANDS[name]
    parser = argparse.ArgumentParser(
        f"judge {name}", description=description, formatter_class=_formatter
    )
    for option, settings in (*options, _BANK):
        parser.add_argument(option, **settings)
    parser.set_defaults(module=module, command=name)
    rest = list(argv)
    rest.remove(name)
    return vars(parser.parse_intermixed_args(rest))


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
