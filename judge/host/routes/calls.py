"""One request, with who made it and what it may reach."""

import time
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Annotated, Any, Literal, NamedTuple, TypeVar
from urllib.parse import quote

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response

from judge.core.problem import Problem
from judge.errors import InputError
from judge.host.event import Event
from judge.host.people import Person
from judge.host.refusals import RefusedError
from judge.host.submissions import Submissions
from judge.text import printable

MAX_WAIT_SECONDS = 50  # Proxies give up on a silent request after a minute.
_MAX_LISTENERS, _MAX_BODIES = 64, 16
_T = TypeVar("_T")
Id = Annotated[int, Meta(ge=0, lt=1 << 62)]
Role = Literal["anyone", "member", "participant", "organiser"]  # A member is either of the last.


class Endpoint(NamedTuple):
    method: str
    path: str
    role: Role
    answer: Callable[["Call"], Awaitable[Any]]


class Query(Struct, frozen=True):
    wait: Annotated[float, Meta(ge=0)] = 0.0
    version: str = ""
    top: Annotated[int, Meta(ge=1, lt=1 << 30)] | None = None
    person: Id | None = None
    problem: str | None = None
    before: Id = 1 << 61


class Call(NamedTuple):
    """`reading` counts each person's bodies that are on their way."""

    request: Request
    who: Person
    event: Event
    submissions: Submissions
    reading: Counter[int]

    async def body(self, kind: type[_T]) -> _T:
        if self.who.id > 0 and self.reading[self.who.id] >= _MAX_BODIES:
            raise RefusedError(429, "You are sending too much at once.")
        self.reading[self.who.id] += 1
        try:
            return msgspec.json.decode(await self.request.body(), type=kind)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise InputError(f"The request cannot be read: {error}.") from None
        finally:
            self.reading[self.who.id] -= 1

    @property
    def query(self) -> Query:
        try:
            return msgspec.convert(dict(self.request.query_params), Query, strict=False)
        except msgspec.ValidationError as error:
            raise InputError(f"The address cannot be read: {error}.") from None

    @property
    def number(self) -> int:
        """The id in the path. What is none names nothing."""
        text = self.request.path_params["id"]
        return int(text) if text.isascii() and text.isdigit() and len(text) < 18 else -1

    def problem(self, name: str | None = None) -> Problem:
        """Before the start, even a problem's name is secret."""
        self.event.require_started(self.who)
        name = self.request.path_params["id"] if name is None else name
        if problem := self.event.problem_set.problems.get(name):
            return problem
        known = ", ".join(self.event.problem_set.problems)
        raise RefusedError(404, f"There is no problem `{printable(name[:80])}`, only {known}.")

    async def wait(self, person: int, until: float) -> bool:
        """Wait for news of a person. Return False if the time is up instead."""
        left = until - time.time()
        if left <= 0 or self.event.is_closing:
            return False
        if self.event.listeners(person) >= _MAX_LISTENERS:
            raise RefusedError(429, "You have too many pages open.")
        await self.event.news(person, left)
        return True

    @property
    def deadline(self) -> float:
        return time.time() + min(self.query.wait, MAX_WAIT_SECONDS)


def attachment(content: bytes, name: str) -> Response:
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
    return Response(content, headers=headers, media_type="application/octet-stream")
