"""The serve command."""

from judge.api import Judge
from judge.web import require_web
from judge.workspace import location


def serve_command(judge: Judge, workspace: str | None, port: int | None) -> None:
    require_web()
    from judge.web.server import serve

    serve(judge, location.around() if workspace is None else workspace, port)
