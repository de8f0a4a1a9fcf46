"""The serve command."""

from judge.api import Judge


def serve_command(judge: Judge, workspace: str | None, port: int | None) -> None:
    judge.serve(workspace, port)
