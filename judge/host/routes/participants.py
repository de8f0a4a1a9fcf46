"""The routes of those who take part."""

import asyncio
import sqlite3
import time
import zlib
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from starlette.responses import Response

from judge.core.result import Report
from judge.errors import InputError
from judge.host.event import Event
from judge.host.judging.dispatch import warn
from judge.host.judging.worker import MAX_CODE_BYTES
from judge.host.people import ORGANISER
from judge.host.refusals import RefusedError
from judge.host.routes.calls import Call, Endpoint, attachment
from judge.host.routes.disclosure import disclosed
from judge.host.routes.rate_limit import RateLimit
from judge.submission.modules import is_code
from judge.submission.solution import FILE_NAME, is_relative
from judge.workspace.encoding import encode

PAGE = 200
_GUESSES, _SECONDS_FOR_A_GUESS = 10, 1.0
_LISTED = (
    "SELECT s.*, u.name AS file FROM submissions s JOIN uploads u ON u.id = upload "
    "WHERE original IS NULL"
)


class _Joining(Struct):
    code: str
    name: str


class _HandedIn(Struct):
    problem: str | None = None
    code: str | None = None
    name: Annotated[str, Meta(max_length=200)] = ""
    file: bytes | None = None
    key: Annotated[str, Meta(max_length=64)] | None = None


def endpoints() -> list[Endpoint]:
    guesses = RateLimit[str](_GUESSES, 1 / 6)
    return [
        Endpoint("GET", "/api/scoreboard", "member", _scoreboard),
        Endpoint("GET", "/api/submissions/{id}", "member", _submission),
        Endpoint("POST", "/api/submissions", "participant", _submit),
        Endpoint("GET", "/api/event", "member", _event),
        Endpoint("POST", "/api/runs", "member", _run),
        Endpoint("GET", "/api/submissions", "participant", _own_submissions),
        Endpoint("GET", "/api/submissions/{id}/file", "member", _file),
        Endpoint("GET", "/api/problems/{id}", "member", _problem),
        Endpoint("GET", "/api/starters", "member", _starters),
        Endpoint("GET", "/api/about", "anyone", _about),
        Endpoint("POST", "/api/join", "anyone", lambda call: _join(call, guesses)),
    ]


async def _about(call: Call) -> Any:
    event = call.event
    title = event.problem_set.assignment.title
    return {"title": title, "joining": event.settings.joining, "key": event.key}


async def _join(call: Call, guesses: RateLimit[str]) -> Any:
    """The right code is never refused, so that one guesser cannot lock out a room."""
    event, body, client = call.event, await call.body(_Joining), call.request.client
    if not event.settings.joining:
        raise RefusedError(403, "Joining by code is closed. Ask the organiser for your link.")
    if not event.is_code(body.code):
        if guesses.take(client.host if client else ""):
            raise RefusedError(403, "That is not this event's code.")
        await asyncio.sleep(_SECONDS_FOR_A_GUESS)
        raise RefusedError(429, "That is not this event's code, and many wrong ones were tried.")
    person, token = await event.people.join(body.name)
    event.update(person)
    return {"token": token, "id": person.id, "name": person.name}


async def _event(call: Call) -> Any:
    event, known, deadline = call.event, call.query.version, call.deadline
    while True:
        view = _view(call, now := time.time())
        version = f"{zlib.crc32(msgspec.json.encode(view)):x}"
        moments = event.settings.start, event.settings.freeze, event.end_of(call.who)
        until = min([deadline, *(at + 0.01 for at in moments if at and at > now)])
        if version != known or not await call.wait(call.who.id, until):
            return view | {"version": version, "now": now}


def _view(call: Call, now: float) -> dict[str, Any]:
    event, who = call.event, call.who
    problem_set, settings, state = event.problem_set, event.settings, event.state(who, now)
    is_shown, waiting = state != "before" or who is ORGANISER, call.submissions.waiting(who)

    def question(name: str) -> dict[str, Any]:
        best = event.board.bests.get(who.id, {}).get(name)
        return {
            "id": name,
            "title": problem_set.problems[name].title,
            "out_of": problem_set.out_of[name],
            "points": problem_set.points(name, best.score) if best else 0.0,
            "verdict": best and best.verdict,
            "measure": best and best.measure,
            "attempts": best.attempts if best else 0,
            "attempts_left": call.submissions.attempts_left(who, name),
            "waiting": waiting.get(name, 0),
            "lab": problem_set.labs.get(name),
        }

    return {
        "key": event.key,
        "id": problem_set.assignment.id,
        "title": problem_set.assignment.title,
        "statement": problem_set.statement if is_shown else "",
        "me": None if who is ORGANISER else {"id": who.id, "name": who.name},
        "state": state,
        "start": settings.start,
        "end": event.end_of(who),
        "freeze": settings.freeze,
        "scoreboard": settings.scoreboard,
        "frozen": event.is_frozen(now),
        "final": event.board.is_final,
        "attempts": settings.attempts,
        "points": event.board.points(who.id),
        "out_of": sum(problem_set.out_of.values()),
        "announcements": event.announcements,
        "problems": list(map(question, problem_set.problems)) if is_shown else [],
        "written": problem_set.written if is_shown else [],
    }


async def _problem(call: Call) -> Any:
    place = {"key": f"{call.event.key}-{call.who.id}", "path": ""}
    return call.event.problem_set.pages[call.problem().id] | {"workspace": place}


async def _starters(call: Call) -> Any:
    call.event.require_started(call.who)
    return attachment(
        call.event.problem_set.starters, f"{call.event.problem_set.assignment.id}.zip"
    )


def typed_code(code: str) -> bytes:
    if len(source := encode(code, like=b"")) > MAX_CODE_BYTES:
        raise RefusedError(413, f"Code may be at most {MAX_CODE_BYTES // 1000} kB long.")
    return source


def _work(body: _HandedIn) -> tuple[str, bytes]:
    """Return a file's name and content."""
    if body.code is not None and body.file is None:
        return FILE_NAME, typed_code(body.code)
    if body.code is not None or body.file is None:
        raise InputError("A submission has either `code`, or a `name` and a `file`.")
    name = body.name.replace("\\", "/").rpartition("/")[2]
    if not (is_relative(name) and (is_code(name) or name.lower().endswith(".zip"))):
        raise InputError("Hand in a .py file, a notebook or a zip.")
    return name, body.file


async def _run(call: Call) -> Any:
    body = await call.body(_HandedIn)
    if body.problem is None:
        raise InputError("A run needs a `problem`.")
    problem = call.problem(body.problem).id
    judged = await call.submissions.try_examples(call.who, problem, *_work(body))
    if judged.score is None:
        warn(judged.mistake)
        raise RefusedError(503, "The judge failed to run the examples. Try again.")
    is_bare = not judged.total  # It could not be read, and has no answers.
    return msgspec.Raw(b'{"pictures":{},"report":%b}' % judged.report if is_bare else judged.report)


async def _submit(call: Call) -> Any:
    body, problem_set = await call.body(_HandedIn), call.event.problem_set
    call.event.require_started(call.who)
    problems = list(problem_set.problems)
    if body.problem not in (None, problem_set.assignment.id):
        problems = [call.problem(body.problem).id]
    ids = await call.submissions.accept(call.who, problems, *_work(body), body.key)
    return {"id": next(iter(ids.values())), "ids": ids}


def _summary(event: Event, row: sqlite3.Row) -> dict[str, Any]:
    plain = "id", "person", "problem", "time", "file", "verdict", "passed", "total", "measure"
    return {name: row[name] for name in plain} | {
        "name": event.people.by_id[row["person"]].name,
        "points": event.problem_set.points(row["problem"], row["score"]),
        "counts": not row["excused"] and bool(row["counts"] or not row["verdict"]),
    }


def listed(call: Call, person: int | None) -> list[dict[str, Any]]:
    query = call.query
    wanted = {"s.id < ?": query.before, "s.person = ?": person, "problem = ?": query.problem}
    given = {test: value for test, value in wanted.items() if value is not None}
    statement = f"{_LISTED} AND {' AND '.join(given)} ORDER BY s.id DESC LIMIT {PAGE}"
    return [
        _summary(call.event, row) for row in call.event.store.read(statement, [*given.values()])
    ]


async def _own_submissions(call: Call) -> Any:
    return listed(call, call.who.id)


def _find(call: Call) -> sqlite3.Row:
    row: sqlite3.Row = call.event.store.read(f"{_LISTED} AND s.id = ?", (call.number,)).fetchone()
    if row is None or not (call.who is ORGANISER or row["person"] == call.who.id):
        raise RefusedError(404, "You have no such submission.")
    return row


def _content(call: Call, row: sqlite3.Row, most: int = 1 << 30) -> bytes:
    query = "SELECT substr(content, 1, ?) FROM uploads WHERE id = ?"
    return call.event.store.read(query, (most, row["upload"])).fetchone()[0] or b""


def _report(call: Call, row: sqlite3.Row, which: str) -> tuple[Report | None, str | None]:
    query = "SELECT report, code, counts FROM submissions JOIN reports ON submission = id WHERE "
    if not (found := call.event.store.read(f"{query}{which} = ?", (row["id"],)).fetchone()):
        return None, None
    report, event = msgspec.json.decode(found["report"], type=Report), call.event
    if call.who is not ORGANISER:
        withholds = event.problem_set.has_withheld_files(row["problem"])
        report = disclosed(report, event.settings, counts=found["counts"], withholds=withholds)
    return report, found["code"]


async def _submission(call: Call) -> Any:
    row, deadline = _find(call), call.deadline
    while not row["verdict"] and await call.wait(row["person"], deadline):
        row = _find(call)
    report, code = _report(call, row, "id") if row["verdict"] else (None, None)
    if row["file"].endswith(".py"):
        code = _content(call, row, MAX_CODE_BYTES).decode(errors="replace")
    return _summary(call.event, row) | {
        "report": report,
        "pictures": {},
        "place": None if report else call.submissions.place(row["person"], row["id"]),
        "code": code,
        "final": _report(call, row, "original")[0] if call.event.board.is_final else None,
    }


async def _file(call: Call) -> Any:
    return attachment(_content(call, row := _find(call)), row["file"])


async def _scoreboard(call: Call) -> Any:
    call.event.require_started(call.who)
    board, top, asked = call.event.board_for(call.who), call.query.top, call.request.headers
    headers = {"ETag": f'W/"{board.version}"', "X-Rows": str(len(board))}
    if asked.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    if top:
        content = board.top(top, call.who.id)
    elif "gzip" in asked.get("accept-encoding", ""):
        content, headers["Content-Encoding"] = board.whole(is_gzipped=True), "gzip"
    else:
        content = board.whole(is_gzipped=False)
    return Response(content, headers=headers, media_type="application/json")
