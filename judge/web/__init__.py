"""The web page of `judge serve`. It needs the `web` extra."""

from importlib.util import find_spec

from judge.errors import InputError

_WEB_EXTRA = ("nicegui", "starlette", "uvicorn", "ziamath")


def require_web() -> None:
    if missing := [name for name in _WEB_EXTRA if find_spec(name) is None]:
        raise InputError(
            f"The web page needs the `web` extra (missing: {', '.join(missing)}). "
            "Install it with: pip install 'judge-harness[web]', "
            "or in a checkout: pip install '.[web]'"
        )
