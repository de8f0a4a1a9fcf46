"""`judge serve`: solve problems in the browser."""

from argparse import Namespace
from importlib.util import find_spec

from judge.api import Judge
from judge.cli import OK
from judge.errors import InputError

_EXTRA = ("latex2mathml", "nicegui", "starlette", "uvicorn")


def serve_command(arguments: Namespace) -> int:
    if missing := [name for name in _EXTRA if find_spec(name) is None]:
        raise InputError(
            f"The web page needs the `web` extra (missing: {', '.join(missing)}). "
            "Install it with: pip install 'judge-harness[web]', "
            "or in a checkout: pip install '.[web]'"
        )
    from judge.web.server import serve

    with Judge(arguments.bank, arguments.python) as judge:
        serve(judge, arguments.workspace, arguments.port)
    return OK
