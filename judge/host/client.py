"""Take part from a terminal. This needs no extra."""

import hashlib
import http.client
import io
import os
import secrets
import time
import urllib.error
import urllib.request
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

import msgspec
from msgspec import Struct

from judge import files
from judge.core.result import Report
from judge.errors import InputError, JudgeError
from judge.formats.bank import WORKSPACE_MARK
from judge.host.refusals import RefusedError
from judge.submission.modules import is_code
from judge.submission.solution import FILE_NAME, Solution, is_relative
from judge.workspace import location

MAX_FILE_BYTES = 6_000_000  # In base64, this fills a request.
_TRIES, _TIMEOUT = 5, 60


class Membership(Struct):
    """`given` has the digest of each data file of the starters, which is not sent back.

    `heard` is the id of the last announcement that was shown.
    """

    address: str
    token: str = ""
    given: dict[str, str] = {}
    heard: int = 0
    format: int = 1

    def fetch(self, path: str, body: object = None, *, tries: int = _TRIES) -> bytes:
        """Try again while the host is away, since it may be restarting."""
        data = None if body is None else msgspec.json.encode(body)
        request = urllib.request.Request(f"{self.address}/api/{path}", data)
        request.add_header("Content-Type", "application/json")
        request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        for number in range(tries):
            time.sleep(number)
            try:
                with urllib.request.urlopen(request, timeout=_TIMEOUT) as response:
                    return bytes(response.read())
            except urllib.error.HTTPError as error:
                cause = _said(error)
                if error.code < 500:
                    raise RefusedError(error.code, cause) from None
            except (OSError, http.client.HTTPException) as error:
                cause = f"{self.address} does not answer: {getattr(error, 'reason', error)}."
        raise JudgeError(cause)

    def ask(self, path: str, body: object = None, *, tries: int = _TRIES) -> Any:
        try:
            return msgspec.json.decode(self.fetch(path, body, tries=tries))
        except msgspec.DecodeError:
            raise InputError(f"{self.address} does not answer as `judge host` does.") from None

    def news(self, event: dict[str, Any], folder: str) -> list[str]:
        """Give each announcement once."""
        if unheard := [each for each in event["announcements"] if each["id"] > self.heard]:
            self.heard = unheard[-1]["id"]
            self.save(folder)
        return [each["text"] for each in unheard]

    def save(self, folder: str) -> None:
        location.establish(folder)
        with files.replacing(_path(folder)) as file:
            os.chmod(file.name, 0o600)
            file.write(msgspec.json.encode(self))


def _said(error: urllib.error.HTTPError) -> str:
    try:
        return str(msgspec.json.decode(error.read())["error"])
    except (OSError, ValueError, LookupError, TypeError):
        return f"The host answered {error.code}, {error.reason}."


def _path(folder: str) -> str:
    return os.path.join(folder, WORKSPACE_MARK, "host.json")


def membership(folder: str) -> Membership | None:
    try:
        return msgspec.json.decode(Path(_path(folder)).read_bytes(), type=Membership)
    except FileNotFoundError:
        return None
    except msgspec.DecodeError:
        raise InputError(f"{_path(folder)} is damaged. Delete it, and join again.") from None


def join(link: str, name: str | None, folder: str) -> tuple[Membership, dict[str, Any]]:
    """Return the event too. A folder that has joined it already stays who it is."""
    try:
        url = urlsplit(link.strip())
        given = parse_qs(url.query) | parse_qs(url.fragment)
        is_link = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        is_link = False
    if not (is_link and link.strip().isascii() and given.keys() & {"join", "token"}):
        raise InputError("Give the whole address that the organiser shared, in quotes.")
    member = Membership(f"{url.scheme}://{url.netloc}", given.get("token", [""])[0])
    if (earlier := membership(folder)) and not member.token:
        member.token, member.given = earlier.token, earlier.given
        if earlier.address != member.address:
            raise InputError(
                f"This folder has joined {earlier.address}. Join from another folder, or, if the "
                "event has moved, give your personal link."
            )
        try:
            member.ask("event", tries=1)
        except RefusedError:
            member.token = ""
    if not member.token:
        if not name:
            raise InputError("Say who you are, with --name.")
        body = {"code": given["join"][0], "name": name}
        member.token = member.ask("join", body, tries=1)["token"]
        member.save(folder)  # At once: the name is now taken.
    if not (event := member.ask("event", tries=1))["me"]:
        raise InputError("That is the organiser's link, which is for a browser.")
    member.save(folder)
    return member, event


def write_starters(member: Membership, folder: str, task: str) -> list[str]:
    """Return the paths of the new files. One that is there is left as it is."""
    written = []
    with zipfile.ZipFile(io.BytesIO(member.fetch("starters"))) as archive:
        for name in archive.namelist():
            if not is_relative(path := f"{task}/{name}") or task.startswith("."):
                raise InputError(f"The host sent a file to be written at {path}, which is refused.")
            content = archive.read(name)
            if not is_code(name):
                member.given[name] = _digest(content)
            if not os.path.lexists(os.path.join(folder, path)):
                files.write(os.path.join(folder, path), content)
                written.append(path)
    member.save(folder)
    return written


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def usual_work(folder: str, problem: str, task: str) -> str:
    own = os.path.join(folder, problem, FILE_NAME) if problem != task else ""
    for path in (own, os.path.join(folder, task), FILE_NAME):
        if os.path.exists(path):
            return path
    raise InputError(f"There is no {task}/ or {FILE_NAME}. Name the file to submit.")


def packed(path: str, given: dict[str, str]) -> tuple[str, bytes]:
    """Return a name and a file. A folder goes as a zip, and so does code with its own modules."""
    if os.path.isdir(path):
        contents = _contents(Path(path), given)
    else:
        with open(path, "rb") as file:
            contents = {(name := os.path.basename(path)): file.read(MAX_FILE_BYTES + 1)}
        if is_code(path) and (solution := Solution.read(path)).helpers:
            place = solution.entry if solution.module else os.path.join(solution.folder, name)
            contents = solution.helpers | {place: contents[name]}
    name, content = next(iter(contents.items()), ("", b""))
    if len(contents) != 1 or "/" in name:
        name, content = "work.zip", files.zipped(contents)
    if len(content) > MAX_FILE_BYTES:
        raise InputError(
            f"{path} is larger than the {MAX_FILE_BYTES // 10**6} MB that a host takes."
        )
    return name, content


def _contents(root: Path, given: dict[str, str]) -> dict[str, bytes]:
    found, size = {}, 0
    for folder, inner, names in os.walk(root):
        inner[:] = [name for name in inner if name[0] != "." and name != "__pycache__"]
        inner[:] = [name for name in inner if not Path(folder, name, "pyvenv.cfg").exists()]
        for path in (Path(folder, name) for name in sorted(names) if name[0] != "."):
            name = path.relative_to(root).as_posix()
            if path.is_file() and given.get(name) != _digest(content := path.read_bytes()):
                found[name], size = content, size + len(content)
            if size > 20 * MAX_FILE_BYTES:
                raise InputError(f"{root} is too large to submit. Name the file with your answer.")
    return found


def submit(member: Membership, problem: str, path: str) -> dict[str, int]:
    """The key makes it one submission, however often it has to be sent."""
    name, content = packed(path, member.given)
    body = {"problem": problem, "name": name, "file": content, "key": secrets.token_hex(16)}
    return dict(member.ask("submissions", body)["ids"])


def run_examples(member: Membership, problems: list[str], path: str) -> dict[str, Report]:
    name, content = packed(path, member.given)
    bodies = {each: {"problem": each, "name": name, "file": content} for each in problems}
    return {
        each: msgspec.convert(member.ask("runs", body)["report"], Report)
        for each, body in bodies.items()
    }


def verdict(member: Membership, submission: int, on_place: Callable[[int], object]) -> Report:
    place = 0
    while not (answer := member.ask(f"submissions/{submission}?wait=2"))["report"]:
        if answer["place"] not in (0, place):
            on_place(place := answer["place"])
    return msgspec.convert(answer["report"], Report)
