"""An event's settings, clock and scoreboards, and those who wait for news of them."""

import asyncio
import contextlib
import math
import secrets
import time
from collections.abc import Iterable
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from judge.errors import InputError
from judge.host.people import ORGANISER, People, Person
from judge.host.problem_set import ProblemSet
from judge.host.refusals import RefusedError
from judge.host.scoreboard import Scoreboard
from judge.host.store import Store

_CODE_SIGNS, _CODE_LENGTH = "23456789ABCDEFGHJKMNPQRSTUVWXYZ", 10
_Time = Annotated[float, Meta(ge=0, le=1e11)]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    start: _Time | None = None
    end: _Time | None = None
    freeze: _Time | None = None
    attempts: Annotated[int, Meta(ge=1, le=1_000_000)] | None = None
    scoreboard: bool = True
    joining: bool = True
    hints: bool = False
    counterexamples: bool = False


class Event:
    """`board` is the true scoreboard. `address` is where people find the host."""

    def __init__(self, store: Store, problem_set: ProblemSet, address: str) -> None:
        self.store, self.problem_set, self.address, self.people = (
            store,
            problem_set,
            address,
            People(store),
        )
        self.settings = msgspec.json.decode(store.fact("settings") or "{}", type=Settings)
        self.key, self.code = store.fact("key"), store.fact("code")
        self.announcements = list(map(dict, store.read("SELECT * FROM announcements")))
        self.is_closing, self._changing = False, asyncio.Lock()
        self._waiting: dict[int, set[asyncio.Future[None]]] = {}
        self.rebuild()

    async def open(self) -> None:
        await self.store.note("assignment", self.problem_set.assignment.id)
        self.key = self.key or await self.store.note("key", secrets.token_hex(8))
        if not self.code:
            await self.renew_code()

    async def renew_code(self) -> None:
        code = "".join(secrets.choice(_CODE_SIGNS) for _ in range(_CODE_LENGTH))
        self.code = await self.store.note("code", code)

    def is_code(self, typed: str) -> bool:
        given = "".join(filter(str.isalnum, typed)).upper()
        return secrets.compare_digest(given.encode(), self.code.encode())

    @property
    def join_link(self) -> str:
        return f"{self.address}/?join={self.code}"

    def link(self, person: Person, token: str) -> str:
        """A browser keeps what follows `#` to itself, so no proxy can log it."""
        return f"{self.address}/{'organiser' if person is ORGANISER else ''}#token={token}"

    async def change(self, changes: dict[str, Any]) -> None:
        async with self._changing:
            old = self.settings
            try:
                new = msgspec.convert(msgspec.to_builtins(old) | changes, Settings)
            except msgspec.ValidationError as error:
                raise InputError(f"These settings cannot be used: {error}.") from None
            if new.start is not None and new.end is not None and new.end < new.start:
                raise InputError("The end must not come before the start.")
            await self.store.note("settings", msgspec.json.encode(new).decode())
            self.settings = new
        if new.freeze != old.freeze:
            self.rebuild()
        self.follow_clock()
        self.notify_all()

    def end_of(self, person: Person) -> float | None:
        return None if self.settings.end is None else self.settings.end + person.extension

    def state(self, person: Person, now: float) -> Literal["before", "open", "ended"]:
        if now < (self.settings.start or 0):
            return "before"
        return "ended" if (end := self.end_of(person)) is not None and now > end else "open"

    def require_started(self, person: Person) -> None:
        if person is not ORGANISER and self.state(person, time.time()) == "before":
            raise RefusedError(403, "The event has not started.")

    def is_frozen(self, now: float) -> bool:
        return self.settings.freeze is not None and now >= self.settings.freeze

    def _is_over(self) -> bool:
        now = time.time()
        everyone = (person for person in self.people.by_id.values() if not person.removed)
        is_past = self.state(ORGANISER, now) == "ended"
        return is_past and all(self.state(person, now) == "ended" for person in everyone)

    def follow_clock(self) -> None:
        if self.board.is_final != self._is_over():
            self.rebuild()

    def rebuild(self) -> None:
        parts, freeze = (self.store, self.problem_set, self.people), self.settings.freeze
        self.board = Scoreboard(*parts, math.inf, self._is_over())
        self._frozen = None if freeze is None else Scoreboard(*parts, freeze, False)
        self.notify_all()

    def update(self, person: Person, problems: Iterable[str] = ()) -> None:
        self.board.update(person, problems := list(problems))
        if self._frozen is not None:
            self._frozen.update(person, problems)
        self.notify(person.id)

    def board_for(self, person: Person) -> Scoreboard:
        if person is ORGANISER:
            return self.board
        if not self.settings.scoreboard:
            raise RefusedError(403, "This event shows no scoreboard.")
        is_frozen = self._frozen is not None and self.is_frozen(time.time())
        return self._frozen if self._frozen is not None and is_frozen else self.board

    async def news(self, person: int, seconds: float) -> None:
        """Wait until something that concerns this person may have changed."""
        loop = asyncio.get_running_loop()
        self._waiting.setdefault(person, set()).add(waiter := loop.create_future())
        timer = loop.call_later(seconds, _wake, waiter)
        try:
            await waiter
        finally:
            timer.cancel()
            self._waiting[person].discard(waiter)

    def listeners(self, person: int) -> int:
        return len(self._waiting.get(person, ()))

    def notify(self, person: int) -> None:
        for waiter in self._waiting.get(person, ()):
            _wake(waiter)

    def notify_all(self) -> None:
        for person in self._waiting:
            self.notify(person)


def _wake(waiter: asyncio.Future[None]) -> None:
    with contextlib.suppress(asyncio.InvalidStateError):
        waiter.set_result(None)
