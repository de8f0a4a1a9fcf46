"""The `judge` command. `NAME` is the function `NAME_command`, of a `Judge` and the options."""

import atexit
import gc
import os
import sys
from importlib import import_module
from typing import Any

from judge.cli.arguments import parse
from judge.errors import InputError, JudgeError
from judge.text import printable

OK, FAILED, BAD_INPUT, JUDGE_FAULT, INTERRUPTED, PIPE_CLOSED = 0, 1, 2, 3, 130, 141
_WRONG_PATH = (
    FileNotFoundError,
    FileExistsError,
    IsADirectoryError,
    NotADirectoryError,
    PermissionError,
)


def main(argv: list[str]) -> int:
    options = parse(argv)
    try:
        status = _dispatch(**options)
        sys.stdout.flush()
        return status
    except InputError as error:
        return complain(error, BAD_INPUT)
    except JudgeError as error:
        return complain(error, JUDGE_FAULT)
    except BrokenPipeError:
        return PIPE_CLOSED
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}." if error.filename else error
        return complain(cause, BAD_INPUT if isinstance(error, _WRONG_PATH) else JUDGE_FAULT)
    except KeyboardInterrupt:
        _flush()
        return INTERRUPTED
    except Exception:  # Python's own status would be 1, which means "not accepted".
        import traceback

        return complain(f"This is a bug in judge.\n{traceback.format_exc()}", JUDGE_FAULT)


def _dispatch(
    command: str, module: str, bank: str | None, python: str | None = None, **options: Any
) -> int:
    sandbox = None
    if command == "run":
        from judge.cli.launch import warm_sandbox

        sandbox = warm_sandbox(bank, python, options["problem"], options["solution"])
        _import_msgspec_quickly()
    elif command == "new" and bank:
        os.makedirs(os.path.join(bank, "problems"), exist_ok=True)
    from judge.api import Judge

    function = getattr(import_module(f"judge.cli.{module}"), f"{command}_command")
    with Judge(bank, python) as judge:
        judge.sandbox = sandbox or judge.sandbox
        return function(judge, **options) or OK


def _import_msgspec_quickly() -> None:
    """It would import `typing_extensions`, a twentieth of a cold run, which no type here needs."""
    if "typing_extensions" not in sys.modules:
        sys.modules["typing_extensions"] = None  # type: ignore[assignment]
        __import__("msgspec")
        del sys.modules["typing_extensions"]


def say(*lines: str) -> None:
    print(printable("\n".join(lines)), flush=True)


def remark(text: str) -> None:
    """Say something that is no part of the result."""
    _flush()
    print(printable(text), file=sys.stderr)


def complain(cause: object, status: int = BAD_INPUT) -> int:
    remark(f"judge: {cause}")
    return status


def _flush() -> None:
    """What was printed before a command broke off is still wanted, and `os._exit` drops it."""
    try:  # noqa: SIM105 (contextlib is slow to import)
        sys.stdout.flush()
    except OSError:
        pass


def in_colour() -> bool:
    understood = os.name != "nt" or "WT_SESSION" in os.environ
    return sys.stdout.isatty() and understood and not os.environ.get("NO_COLOR")


def print_json(value: object) -> None:
    import msgspec

    sys.stdout.buffer.write(msgspec.json.encode(value) + b"\n")
    sys.stdout.flush()


def run() -> None:
    """Be the process's whole life: collect rarely, and skip the interpreter's slow teardown."""
    gc.set_threshold(100_000)
    sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: SIM115 (it was closed)
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    status = main(sys.argv[1:])
    atexit._run_exitfuncs()  # Else a pool's semaphores may be left behind, with a warning.
    os._exit(status)
