"""The table of routes, and what every request must show."""

from collections import Counter
from collections.abc import Awaitable, Callable
from pathlib import Path

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from judge.errors import InputError, JudgeError
from judge.host.event import Event
from judge.host.people import ORGANISER, Person
from judge.host.problem_set import ProblemSet
from judge.host.refusals import RefusedError
from judge.host.routes import organiser, participants
from judge.host.routes.calls import Call, Endpoint
from judge.host.routes.drafts import DraftRoutes
from judge.host.routes.rate_limit import RateLimit
from judge.host.store import not_stored
from judge.host.submissions import Submissions
from judge.text import printable
from judge.web import assets
from judge.web.guard import Shield, refusal

_STATIC = Path(__file__).parent / "static"
PAGES = {"/": "event.html", "/problems/{id}": "question.html", "/organiser": "organiser.html"}
REQUESTS_AT_ONCE, REQUESTS_EACH_SECOND = 2000, 500
_BYTES_OF_A_REQUEST, _BYTES_FROM_A_STRANGER = 50_000, 4096
_STRANGER = Person(-1, "")


def endpoints(folder: str, read_problem_set: Callable[[], ProblemSet]) -> list[Endpoint]:
    """Every route with data. The most used come first, as they are tried in order."""
    return [
        *participants.endpoints(),
        *DraftRoutes(str(Path(folder, "drafts"))).endpoints(),
        *organiser.endpoints(read_problem_set, str(Path(folder, "grades"))),
    ]


def application(event: Event, submissions: Submissions, table: list[Endpoint]) -> Shield:
    rate_limit, reading = RateLimit[int](REQUESTS_AT_ONCE, REQUESTS_EACH_SECOND), Counter[int]()

    def admit(request: Request, endpoint: Endpoint) -> Person:
        """Nothing of a body is read until this has passed."""
        size = int(request.headers.get("content-length", 0))
        if endpoint.role == "anyone":
            if size > _BYTES_FROM_A_STRANGER:
                raise RefusedError(413, "That is too long for a code and a name.")
            return _STRANGER
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not (who := event.people.holder(token)):
            raise RefusedError(401, "Join first, or ask the organiser for a new link.")
        if endpoint.role not in ("member", "organiser" if who is ORGANISER else "participant"):
            raise RefusedError(403, f"This is for the {endpoint.role} alone.")
        if who is not ORGANISER and not rate_limit.take(who.id, 1 + size / _BYTES_OF_A_REQUEST):
            raise RefusedError(429, "You are asking too often. Wait a moment.")
        return who

    def serving(endpoint: Endpoint) -> Callable[[Request], Awaitable[Response]]:
        async def serve(request: Request) -> Response:
            who = admit(request, endpoint)
            answer = await endpoint.answer(Call(request, who, event, submissions, reading))
            if not isinstance(answer, Response):
                answer = Response(msgspec.json.encode(answer), media_type="application/json")
            rate_limit.charge(who.id, len(answer.body) / _BYTES_OF_A_REQUEST)
            return answer

        return serve

    routes = [
        *(Route(each.path, serving(each), methods=[each.method]) for each in table),
        *(Route(path, assets.page(_STATIC / name)) for path, name in PAGES.items()),
        Mount("/host", StaticFiles(directory=_STATIC, follow_symlink=True, check_dir=False)),
        *assets.files(),
    ]
    failures = InputError, JudgeError, OSError, HTTPException, ClientDisconnect
    return Shield(Starlette(routes=routes, exception_handlers=dict.fromkeys(failures, _failure)))


async def _failure(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(error.status_code, f"{error.detail}.")
    if isinstance(error, OSError):
        error = not_stored(error.strerror)
    usual = 503 if isinstance(error, JudgeError) else 400
    return refusal(getattr(error, "status", usual), printable(str(error)))
