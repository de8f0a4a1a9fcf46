"""The page's own files, and those that it borrows from installed packages."""

import mimetypes
from collections.abc import Awaitable, Callable
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from judge.errors import InputError
from judge.web.guard import refusal

_STATIC = Path(__file__).parent / "static"


def routes() -> list[BaseRoute]:
    return [
        Route("/", page(_STATIC / "list.html")),
        Route("/problems/{id}", page(_STATIC / "problem.html")),
        *files(),
    ]


def files() -> list[BaseRoute]:
    mimetypes.add_type("text/javascript", ".js")  # Windows may have it as plain text.
    return [
        Route("/fonts/maths.ttf", _maths_font),
        Mount("/static", StaticFiles(directory=_STATIC, follow_symlink=True)),
        Mount("/codemirror", StaticFiles(directory=_codemirror(), follow_symlink=True)),
    ]


def _installed(package: str) -> Path:
    """Find a package's folder. Only its files are used, so it is not imported."""
    spec = find_spec(package)
    return Path((spec and spec.origin) or "").parent


def _maths_font(request: Request) -> Response:
    font = _installed("ziamath") / "fonts" / "STIXTwoMath-Regular.ttf"
    return FileResponse(font) if font.is_file() else refusal(404, "ziamath is not installed.")


def _codemirror() -> Path:
    folder = _installed("nicegui") / "elements" / "codemirror" / "dist"
    if not (folder / "index.js").is_file():
        raise InputError(
            "The installed NiceGUI has no editor where judge looks for it. "
            "Install the `web` extra again, to get a version that does."
        )
    return folder


def page(path: Path) -> Callable[[Request], Awaitable[Response]]:
    read = cache(partial(path.read_text, encoding="utf-8"))

    async def respond(request: Request) -> Response:
        return HTMLResponse(read().replace("{nonce}", request.scope["nonce"]))

    return respond
