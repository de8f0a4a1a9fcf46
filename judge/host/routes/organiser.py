"""The organiser's routes."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta, Struct

from judge.classroom.storage.tables import as_csv
from judge.errors import InputError
from judge.host import marks
from judge.host.event import Event
from judge.host.people import ORGANISER, Person
from judge.host.problem_set import ProblemSet
from judge.host.refusals import RefusedError
from judge.host.roster import read_roster
from judge.host.routes.calls import Call, Endpoint, attachment
from judge.host.routes.participants import listed
from judge.text import counted

_MOST_CHANGES = 5000


class _Announcement(Struct):
    text: Annotated[str, Meta(pattern=r"\S", max_length=2000)]


class _Roster(Struct):
    roster: str


class _PersonChanges(Struct, forbid_unknown_fields=True):
    extension: Annotated[float, Meta(ge=0, le=1e9)] | None = None
    removed: bool | None = None


class _Rejudging(Struct, forbid_unknown_fields=True):
    problem: str | None = None


def endpoints(read_problem_set: Callable[[], ProblemSet], grades: str) -> list[Endpoint]:
    lock = asyncio.Lock()  # For the work that is done in a thread.

    async def rejudge(call: Call) -> Any:
        name = (await call.body(_Rejudging)).problem
        problems = [call.problem(name).id] if name else []
        async with lock:
            problem_set = await asyncio.to_thread(read_problem_set)
            if gone := sorted(call.event.problem_set.problems.keys() - problem_set.problems.keys()):
                raise InputError(f"To take `{gone[0]}` out of the event, start the host again.")
            return {
                "queued": await call.submissions.rejudge(
                    problem_set, problems or [*problem_set.problems]
                )
            }

    async def export(call: Call) -> Any:
        name = call.request.url.path.rpartition("/")[2]
        async with lock:
            content = await asyncio.to_thread(marks.Export(call.event, grades).file, name)
        return attachment(content, name)

    routes = [
        ("GET", "", _overview),
        ("PUT", "/settings", _settings),
        ("POST", "/announcements", _announce),
        ("DELETE", "/announcements/{id}", _retract),
        ("POST", "/code", _renew_code),
        ("POST", "/link", lambda call: _link(call.event, ORGANISER)),
        ("GET", "/people", _people),
        ("POST", "/people", _enrol),
        ("PUT", "/people/{id}", _change_person),
        ("POST", "/people/{id}/link", lambda call: _link(call.event, _person(call))),
        ("GET", "/stuck", _stuck),
        ("GET", "/submissions", _submissions),
        ("POST", "/rejudge", rejudge),
        ("GET", "/changes", _changes),
        ("GET", "/grades.zip", export),
        ("GET", "/grades.csv", export),
    ]
    return [Endpoint(how, f"/api/organiser{path}", "organiser", does) for how, path, does in routes]


def _owed(event: Event) -> Counter[str]:
    query = (
        "SELECT problem, CASE WHEN verdict IS NULL THEN 'waiting' WHEN score IS NULL THEN 'faults' "
        "ELSE 'rejudging' END AS kind, count(*) FROM submissions WHERE pending GROUP BY 1, 2"
    )
    owed = Counter(waiting=0, faults=0, rejudging=0)
    for problem, kind, count in event.store.read(query):
        owed[kind] += count * (problem in event.problem_set.problems)
    return owed


def _outdated(event: Event) -> dict[str, int]:
    query = "SELECT count(*) FROM submissions WHERE problem = ? AND version != ? AND NOT pending"
    versions = event.problem_set.versions.items()
    return {pair[0]: event.store.read(query, pair).fetchone()[0] for pair in versions}


def warnings(event: Event, outdated: dict[str, int] | None = None) -> list[str]:
    found = event.problem_set.warnings + [
        f"`{name}` has changed since {counted(count, 'submission')} to it got a verdict. "
        "Judge it again."
        for name, count in (outdated or _outdated(event)).items()
        if count
    ]
    if faults := _owed(event)["faults"]:
        found.append(f"The judge failed on {counted(faults, 'submission')}. Each one says why.")
    return found


async def _overview(call: Call) -> Any:
    event, problem_set, outdated = call.event, call.event.problem_set, _outdated(call.event)
    people = [person for person in event.people.by_id.values() if not person.removed]
    bests = [pair for each in people for pair in event.board.bests.get(each.id, {}).items()]
    tried = Counter(name for name, _ in bests)
    solved = Counter(name for name, best in bests if best.verdict == "accepted")
    return {
        "settings": event.settings,
        "join_code": event.code,
        "join_link": event.join_link,
        "warnings": warnings(event, outdated),
        "people": len(people),
        **_owed(event),
        "problems": [
            {"id": name, "title": problem.title, "out_of": problem_set.out_of[name]}
            | {"solved": solved[name], "tried": tried[name], "outdated": outdated[name]}
            for name, problem in problem_set.problems.items()
        ],
    }


async def _settings(call: Call) -> Any:
    await call.event.change(await call.body(dict[str, Any]))
    return call.event.settings


async def _announce(call: Call) -> Any:
    event, text, now = call.event, (await call.body(_Announcement)).text.strip(), time.time()
    number = await event.store.execute("INSERT INTO announcements VALUES (NULL, ?, ?)", now, text)
    event.announcements.append(announcement := {"id": number, "time": now, "text": text})
    event.notify_all()
    return announcement


async def _retract(call: Call) -> Any:
    event = call.event
    await event.store.execute("DELETE FROM announcements WHERE id = ?", call.number)
    event.announcements = [each for each in event.announcements if each["id"] != call.number]
    event.notify_all()
    return {}


async def _renew_code(call: Call) -> Any:
    await call.event.renew_code()
    return {"join_code": call.event.code, "join_link": call.event.join_link}


async def _link(event: Event, person: Person) -> Any:
    token = await event.people.renew(person)
    return {"token": token, "link": event.link(person, token)}


def _person(call: Call) -> Person:
    if person := call.event.people.by_id.get(call.number):
        return person
    raise RefusedError(404, "There is no such person.")


def _described(event: Event, person: Person) -> dict[str, Any]:
    plain = "id", "name", "student_id", "extension", "removed"
    points = event.board.points(person.id)
    return {name: getattr(person, name) for name in plain} | {"points": points}


async def _people(call: Call) -> Any:
    return [_described(call.event, person) for person in call.event.people.by_id.values()]


async def _enrol(call: Call) -> Any:
    event, students = call.event, read_roster((await call.body(_Roster)).roster)
    if not students:
        raise InputError("The roster has no names.")
    added, known = await event.people.add(students)
    for person, _ in added:
        event.update(person)
    shown = [_described(event, p) | {"token": t, "link": event.link(p, t)} for p, t in added]
    rows = [("name", "id", "link"), *((p["name"], p["student_id"], p["link"]) for p in shown)]
    return {"added": shown, "known": known, "csv": as_csv(rows).decode()}


async def _change_person(call: Call) -> Any:
    event, person, body = call.event, _person(call), await call.body(_PersonChanges)
    await event.people.update(person, body.extension, body.removed)
    event.update(person)
    event.follow_clock()
    return _described(event, person)


async def _stuck(call: Call) -> Any:
    event, groups = call.event, dict[tuple[str, str], list[dict[str, Any]]]()
    query = (  # SQLite takes the other columns from the row that has the maximum.
        "SELECT max(id), person, problem, mistake, time FROM submissions "
        "WHERE score IS NOT NULL AND original IS NULL AND mistake != '' GROUP BY person, problem"
    )
    for submission, number, problem, mistake, when in event.store.read(query):
        person, best = event.people.by_id[number], event.board.bests.get(number, {}).get(problem)
        is_solved = best and best.verdict == "accepted"
        if problem in event.problem_set.problems and not (is_solved or person.removed):
            groups.setdefault((problem, mistake), []).append(
                {"id": number, "name": person.name, "submission": submission, "time": when}
                | {"attempts": best.attempts if best else 0}
            )
    return [
        {"problem": problem, "mistake": mistake, "people": people}
        for (problem, mistake), people in sorted(groups.items(), key=lambda pair: -len(pair[1]))
    ]


async def _submissions(call: Call) -> Any:
    return listed(call, call.query.person)


async def _changes(call: Call) -> Any:
    event = call.event
    query = (
        "SELECT c.*, person, problem, original FROM changes c "
        f"JOIN submissions s ON s.id = submission ORDER BY c.id DESC LIMIT {_MOST_CHANGES}"
    )

    def result(row: Any, prefix: str) -> dict[str, Any]:
        points = event.problem_set.points(row["problem"], row[f"{prefix}score"])
        return {name: row[prefix + name] for name in ("verdict", "measure")} | {"points": points}

    changes = [
        {name: row[name] for name in ("person", "problem", "time")}
        | {"submission": row["original"] or row["submission"], "final": bool(row["original"])}
        | {"name": event.people.by_id[row["person"]].name}
        | {"before": result(row, "old_"), "after": result(row, "")}
        for row in event.store.read(query)
    ]
    return {"rejudging": _owed(event)["rejudging"], "changes": changes}
