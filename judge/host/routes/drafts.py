"""Each person's drafts, kept as `judge serve` keeps a learner's, in a folder for each."""

import os
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict
from starlette.concurrency import run_in_threadpool

from judge.host.refusals import RefusedError
from judge.host.routes.calls import Call, Endpoint
from judge.host.routes.participants import typed_code
from judge.host.routes.rate_limit import RateLimit
from judge.host.store import not_stored
from judge.workspace.drafts import ConflictError, Drafts, Edit
from judge.workspace.earlier_code import Reason
from judge.workspace.encoding import remark
from judge.workspace.steps import restored, with_step

MAX_KEPT_BYTES = 16 << 20
_BLOCK = 16_000  # A small file counts as this much, which bounds their number.
_T = TypeVar("_T")


class _Replaced(Struct):
    text: str
    reason: Reason = "overwritten"
    successor: str = ""


class _Step(Struct):
    text: str
    again: bool = False
    submitted: str | None = None


class DraftRoutes:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._drafts: dict[int, Drafts] = {}
        self._written = Counter[int]()  # Since each folder was last measured.
        self._rate_limit = RateLimit[int](200, 10)

    def endpoints(self) -> list[Endpoint]:
        problem = "/api/problems/{id}"
        return [
            Endpoint("GET", problem + "/draft", "participant", self._draft),
            Endpoint("PUT", problem + "/draft", "participant", self._save),
            Endpoint("GET", problem + "/earlier", "participant", self._earlier),
            Endpoint("POST", problem + "/earlier", "participant", self._keep),
            Endpoint("GET", problem + "/earlier/{name}", "participant", self._earlier_text),
            Endpoint("POST", problem + "/step", "participant", self._with_step),
        ]

    async def _do(self, call: Call, work: Callable[[Drafts, str], _T], text: str = "") -> _T:
        """`text` is what the work may write."""
        name, person = call.problem().draft_id, call.who.id
        size, folder = len(typed_code(text)), os.path.join(self._folder, str(person))
        if not self._rate_limit.take(person, 1 + size / _BLOCK):
            raise RefusedError(429, "Your drafts are saved too often. Wait a moment.")
        is_due = person not in self._drafts or self._written[person] > MAX_KEPT_BYTES // 4
        drafts = self._drafts.setdefault(person, Drafts(folder))
        self._written[person] = 0 if is_due else self._written[person] + max(size, _BLOCK)
        try:
            if is_due:
                await run_in_threadpool(_prune, folder)
            return await run_in_threadpool(work, drafts, name)
        except ConflictError:
            raise RefusedError(409, "The draft was changed on another page.") from None
        except OSError as error:
            raise not_stored(error.strerror) from None

    async def _draft(self, call: Call) -> Any:
        def read(drafts: Drafts, name: str) -> Any:
            draft = asdict(drafts.read(name))
            return draft | {"earlier": drafts.earlier(name).count(_at_hand(call)), "history": ""}

        return await self._do(call, read)

    async def _save(self, call: Call) -> Any:
        edit = await call.body(Edit)
        version = await self._do(call, lambda drafts, name: drafts.save(name, edit), edit.text)
        return {"version": version, "remark": remark(edit.text.encode())}

    async def _earlier(self, call: Call) -> Any:
        return await self._do(call, lambda own, name: own.earlier(name).entries(_at_hand(call)))

    async def _earlier_text(self, call: Call) -> Any:
        digest = call.request.path_params["name"]
        return await self._do(call, lambda drafts, name: drafts.earlier(name).text(digest))

    async def _keep(self, call: Call) -> Any:
        body = await call.body(_Replaced)
        kept = typed_code(body.text), typed_code(body.successor), body.reason
        await self._do(call, lambda drafts, name: drafts.earlier(name).keep(*kept), body.text)
        return {}

    async def _with_step(self, call: Call) -> Any:
        body, step = await call.body(_Step), call.problem()
        if not step.project:
            raise RefusedError(404, "This problem is no step of a project.")
        if (old := body.submitted) is not None:
            return await self._do(call, lambda *_: restored(body.text, step, old), body.text + old)
        return await self._do(
            call, lambda *_: with_step(body.text, step, again=body.again), body.text
        )


def _at_hand(call: Call) -> list[str]:
    return [call.event.problem_set.pages[call.problem().id]["starter"]]


def _prune(folder: str) -> None:
    """Drop the oldest earlier texts, until there is room for what may come before the next look."""
    room = MAX_KEPT_BYTES * 3 // 4
    kept = [(path.stat(), path) for path in Path(folder).glob(".judge/earlier/*/[!.]*.py")]
    for facts, path in sorted(kept, key=lambda pair: -pair[0].st_mtime_ns):
        if (room := room - max(facts.st_size, _BLOCK)) < 0:
            path.unlink(missing_ok=True)
