"""Who takes part, and the tokens by which they and the organiser are known."""

import asyncio
import hashlib
import re
import secrets
import sqlite3
import unicodedata

import msgspec
from msgspec import Struct

from judge.classroom.intake.systems import Student
from judge.host.refusals import RefusedError
from judge.host.store import Store
from judge.text import printable

MAX_PEOPLE, MAX_NAME = 20_000, 60
# Spaces, and what shows as nothing: joiners, variation selectors and fillers.
_UNSEEN = re.compile(
    "[\\s\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2800\ufe00-\ufe0f"
    "\U000e0100-\U000e01ef]"
)
_ALIKE = {"LATIN", "GREEK", "CYRILLIC"}


class Person(Struct):
    id: int
    name: str
    student_id: str = ""
    system: str = ""
    digest: bytes = b""
    extension: float = 0.0
    removed: bool = False


ORGANISER = Person(0, "The organiser")


def _digest(token: str) -> bytes:
    """A token is random and long, so a quick hash is enough."""
    return hashlib.sha256(token.encode()).digest()


def _new_token() -> tuple[str, bytes]:
    return (token := secrets.token_urlsafe(24)), _digest(token)


def _key(name: str) -> str:
    """Two names that differ in less than this are one."""
    return _UNSEEN.sub("", unicodedata.normalize("NFKC", name).casefold())


def checked_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed[: 10 * MAX_NAME]).split())
    if not name:
        raise RefusedError(400, "The name is missing.")
    if not (len(name) <= MAX_NAME and _key(name) and _key(name).isprintable()):
        raise RefusedError(
            400,
            f"`{printable(name[:MAX_NAME])}` will not do. A name has 1 to {MAX_NAME} characters, "
            "and none that control a terminal or cannot be seen.",
        )
    for word in re.findall(r"\w+", name):
        if len({unicodedata.name(sign, "").partition(" ")[0] for sign in word} & _ALIKE) > 1:
            raise RefusedError(400, f"`{word}` mixes alphabets whose letters look alike.")
    return name


class People:
    """Memory changes only once the store has."""

    def __init__(self, store: Store) -> None:
        self._store, self._lock = store, asyncio.Lock()
        self.by_id: dict[int, Person] = {}
        self._names, self._student_ids = set[str](), set[str]()
        self._by_digest = {row[0]: ORGANISER for row in store.read("SELECT * FROM organisers")}
        for row in store.read("SELECT * FROM people"):
            self._remember(msgspec.convert(dict(row), Person, strict=False, builtin_types=[bytes]))

    def _remember(self, person: Person) -> None:
        self.by_id[person.id] = self._by_digest[person.digest] = person
        self._names.add(_key(person.name))
        self._student_ids.add(person.student_id)

    def holder(self, token: str) -> Person | None:
        person = self._by_digest.get(_digest(token))
        return None if not person or person.removed else person

    async def join(self, name: str) -> tuple[Person, str]:
        if joined := (await self.add([Student(checked_name(name))]))[0]:
            return joined[0]
        raise RefusedError(
            409, "That name is taken. If it is yours, ask the organiser for your link."
        )

    async def add(self, students: list[Student]) -> tuple[list[tuple[Person, str]], list[str]]:
        """Return the new people with their tokens, and the names of those who are here already.

        Namesakes are told apart by their ids, and the later one's name gets a number.
        """
        if len(self._names) + len(students) > MAX_PEOPLE:
            raise RefusedError(403, f"An event has room for {MAX_PEOPLE:,} people.")
        added, known = [], []
        for student in students:
            name, copy = student.name, 1
            if student.id in self._student_ids if student.id else _key(name) in self._names:
                known.append(name)
                continue
            while _key(name) in self._names:
                copy += 1
                name = f"{student.name} ({copy})"
            self._names.add(_key(name))  # At once, since others join while this is stored.
            self._student_ids.add(student.id)
            token, digest = _new_token()
            added.append((Person(0, name, student.id, student.system, digest), token))

        def insert(db: sqlite3.Connection) -> None:
            statement = "INSERT INTO people (name, student_id, system, digest) VALUES (?, ?, ?, ?)"
            for person, _ in added:
                values = person.name, person.student_id, person.system, person.digest
                person.id = db.execute(statement, values).lastrowid or 0

        try:
            if added:
                await self._store.write(insert)
        except RefusedError:
            self._names -= {_key(person.name) for person, _ in added}
            self._student_ids -= {person.student_id for person, _ in added}
            raise
        for person, _ in added:
            self._remember(person)
        return added, known

    async def update(self, person: Person, extension: float | None, removed: bool | None) -> None:
        async with self._lock:
            extension = person.extension if extension is None else extension
            removed = person.removed if removed is None else removed
            statement = "UPDATE people SET extension = ?, removed = ? WHERE id = ?"
            await self._store.execute(statement, extension, removed, person.id)
            person.extension, person.removed = extension, removed

    async def renew(self, person: Person) -> str:
        """Give a token in place of all earlier ones."""
        token, digest = _new_token()
        if person is ORGANISER:
            await self._store.write(
                lambda db: db.execute("DELETE FROM organisers").execute(
                    "INSERT INTO organisers VALUES (?)", (digest,)
                )
            )
        else:
            statement = "UPDATE people SET digest = ? WHERE id = ?"
            await self._store.execute(statement, digest, person.id)
        others = {key: each for key, each in self._by_digest.items() if each is not person}
        self._by_digest = others | {digest: person}
        return token

    async def admit_organiser(self) -> str:
        """Give one more token. A page that was open before a restart goes on working."""
        token, digest = _new_token()
        await self._store.execute("INSERT INTO organisers VALUES (?)", digest)
        self._by_digest[digest] = ORGANISER
        return token
