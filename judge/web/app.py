"""The page's routes."""

import hashlib
import os
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import asdict
from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from judge.bank.search import search
from judge.core.problem import Problem
from judge.errors import InputError, JudgeError
from judge.formats.bank import shipped_bank
from judge.formats.project import draft_id
from judge.sandbox import Sandbox
from judge.submission.solution import Solution
from judge.text import printable
from judge.web import assets
from judge.web.catalogue import Catalogue, UnknownProblemError, withholding
from judge.web.guard import refusal
from judge.web.own_input import can_compare
from judge.web.runs import Runs
from judge.workspace import bests
from judge.workspace.drafts import ConflictError, Drafts, Edit
from judge.workspace.earlier_code import Reason
from judge.workspace.encoding import remark
from judge.workspace.history import History, NewerHistoryError
from judge.workspace.location import establish
from judge.workspace.recording import record
from judge.workspace.steps import restored, unsolved_before, with_step
from judge.workspace.study import StudyPlan, up_next

_T = TypeVar("_T")
_STATUS: dict[type[Exception], int] = {
    UnknownProblemError: 404,
    InputError: 400,
    ClientDisconnect: 400,
    OSError: 500,
    JudgeError: 503,
}


class _Attempt(msgspec.Struct, forbid_unknown_fields=True):
    """The `version` of the draft to grade, or an `edit` to save first and then grade.

    A run may have `input` of the learner's own. The page makes up a `name`, to stop it by.
    """

    version: str = ""
    edit: Edit | None = None
    input: dict[str, str] | None = None
    name: str = ""


class _Replaced(msgspec.Struct):
    text: str
    reason: Reason = "overwritten"
    successor: str = ""


class _Step(msgspec.Struct):
    text: str
    again: bool = False
    submitted: str | None = None


class Site:
    def __init__(self, sandbox: Sandbox, bank: str, workspace: str) -> None:
        self.workspace = os.path.abspath(workspace)
        # Keeps apart what a browser holds for different workspaces on one port.
        self.key = hashlib.sha256(os.fsencode(self.workspace)).hexdigest()[:16]
        self._place = {"key": self.key, "path": printable(self.workspace)}
        for each in (bank, shipped_bank()):
            if Path(workspace).resolve().is_relative_to(Path(each, "solutions").resolve()):
                raise InputError(
                    "A bank's `solutions` folder cannot be the workspace: "
                    "drafts would replace the references. Choose another --workspace."
                )
        with sandbox.start((), 512) as guest:
            self._python = guest.python_version
        self.runs, self._catalogue = Runs(sandbox), Catalogue(sandbox, bank)
        self._drafts, self._history = Drafts(self.workspace), History(self.workspace)
        self._bank = bank
        self._starters: dict[str, str] = {}  # One click brings these back, so none is listed.
        self._history.progress(self._bank, _refuse_newer)
        establish(self.workspace)

    def app(self) -> Starlette:
        problem = "/api/problems/{id}"
        routes = [
            Route("/api/problems", self._list),
            Route("/api/history", self._history_state),
            Route("/api/next", self._next),
            Route("/api/search", self._search),
            Route("/api/runs/{name}", self._cell),
            Route("/api/runs/{name}", self._stop, methods=["DELETE"]),
            Route(problem, self._problem),
            Route(problem + "/draft", self._draft),
            Route(problem + "/draft", self._save, methods=["PUT"]),
            Route(problem + "/earlier", self._earlier),
            Route(problem + "/earlier", self._keep, methods=["POST"]),
            Route(problem + "/earlier/{name}", self._earlier_text),
            Route(problem + "/again", self._start_again, methods=["POST"]),
            Route(problem + "/step", self._with_step, methods=["POST"]),
            Route(problem + "/solutions", self._solutions),
            Route(problem + "/run", self._run, methods=["POST"]),
            Route(problem + "/submit", self._submit, methods=["POST"]),
            Route(problem + "/submissions", self._submissions),
            Route(problem + "/submissions/{number}", self._submission),
            Route(problem + "/submissions/{number:int}/remarks", self._remarks),
            *assets.routes(),
        ]
        handlers = dict.fromkeys((*_STATUS, ConflictError), _failure)
        return Starlette(routes=routes, exception_handlers=handlers)

    def _id(self, request: Request) -> str:
        """Return the id of the draft that a request's problem is answered in."""
        return draft_id(self._catalogue.path(request.path_params["id"]))

    def _list(self, request: Request) -> Response:
        problems, broken = self._catalogue.summaries()
        faults: list[InputError] = []
        state, plan = self._history.state, StudyPlan(problems, self._history, self._bank)
        progress = self._history.progress(self._bank, faults.append)
        listing = {
            "problems": problems,
            "broken": broken,
            "progress": progress,
            "next": up_next(problems, progress),
            "reviews": plan.reviews(),
            "interview": plan.interview(),
            "history": state,
            "warning": printable("".join(map(str, faults))),
            "workspace": self._place,
        }
        return _json(listing)

    def _history_state(self, request: Request) -> Response:
        return _json(self._history.state)

    def _next(self, request: Request) -> Response:
        plan = StudyPlan(self._catalogue.summaries()[0], self._history, self._bank)
        return _json(plan.next(request.query_params.get("track", "")))

    def _search(self, request: Request) -> Response:
        found = search(self._catalogue.summaries()[0], request.query_params.get("q", "")[:200])
        return _json([problem.id for problem in found])

    def _problem(self, request: Request) -> Response:
        problem = self._catalogue.problem(request.path_params["id"])
        with withholding():
            starter = with_step("", problem) if problem.project else problem.starter_code
        self._starters[problem.draft_id] = starter
        try:
            code = self._drafts.read(problem.draft_id).text or starter
        except (InputError, OSError):  # The page hears of it when it asks for the draft.
            code = starter
        setting = {"python": self._python, "workspace": self._place}
        setting |= {"starter": starter, "project": problem.project}
        warm = BackgroundTask(self.runs.warm, problem, code)
        return _json(self._catalogue.public(problem) | setting, warm)

    def _draft(self, request: Request) -> Response:
        """An open page asks for this all the time, and so hears of what else has changed."""
        draft = self._drafts.read(problem_id := self._id(request))
        earlier = self._drafts.earlier(problem_id).count(self._at_hand(problem_id))
        news = {"earlier": earlier, "history": self._history.state}
        return _json(asdict(draft) | news)

    def _at_hand(self, problem_id: str) -> list[str]:
        return [self._starters.get(problem_id, "")]

    async def _save(self, request: Request) -> Response:
        edit = await _body(request, Edit)
        version = await run_in_threadpool(lambda: self._drafts.save(self._id(request), edit))
        return _json({"version": version, "remark": remark(edit.text.encode())})

    def _earlier(self, request: Request) -> Response:
        problem_id = self._id(request)
        return _json(self._drafts.earlier(problem_id).entries(self._at_hand(problem_id)))

    def _earlier_text(self, request: Request) -> Response:
        return _json(self._drafts.earlier(self._id(request)).text(request.path_params["name"]))

    async def _keep(self, request: Request) -> Response:
        body = await _body(request, _Replaced)
        texts = body.text.encode(), body.successor.encode()
        await run_in_threadpool(
            lambda: self._drafts.earlier(self._id(request)).keep(*texts, body.reason)
        )
        return _json({})

    def _start_again(self, request: Request) -> Response:
        self._history.start_again(self._catalogue.problem(request.path_params["id"]))
        return _json({})

    async def _with_step(self, request: Request) -> Response:
        """Nothing is saved here: the page takes the text as one more edit."""
        body = await _body(request, _Step)

        def grown() -> str:
            problem = self._catalogue.problem(request.path_params["id"])
            with withholding():
                if body.submitted is not None:
                    return restored(body.text, problem, body.submitted)
                return with_step(body.text, problem, again=body.again)

        return _json(await run_in_threadpool(grown))

    def _solutions(self, request: Request) -> Response:
        problem = self._catalogue.problem(request.path_params["id"])
        if not self._history.is_solved(problem):
            return refusal(403, "The solutions open once a submission is accepted.")
        return _json(self._catalogue.solutions(problem))

    async def _cell(self, request: Request) -> Response:
        return _json(printable(self.runs.cells.get(request.path_params["name"], "")))

    async def _stop(self, request: Request) -> Response:
        self.runs.stop(request.path_params["name"])
        return _json({})

    async def _run(self, request: Request) -> Response:
        attempt = await _body(request, _Attempt)
        problem, solution = await run_in_threadpool(self._gather, request, attempt)
        own = attempt.input
        if own is not None and not can_compare(problem):
            raise InputError("This problem has no exact answer of a reference to compare with.")
        return _json(await self.runs.grade(attempt.name, problem, solution, examples=True, own=own))

    async def _submit(self, request: Request) -> Response:
        attempt = await _body(request, _Attempt)
        problem, solution = await run_in_threadpool(self._gather, request, attempt)
        answers = await self.runs.grade(attempt.name, problem, solution, examples=False)
        reply = asdict(answers)
        try:
            reply["id"] = await run_in_threadpool(
                record, self._history, problem, solution, answers.report, answers.seconds
            )
        except InputError as error:
            reply["warning"] = printable(str(error))
        return _json(reply)

    def _gather(self, request: Request, attempt: _Attempt) -> tuple[Problem, Solution]:
        problem = self._catalogue.problem(request.path_params["id"])
        if attempt.edit:
            return problem, self._drafts.edited(problem.draft_id, attempt.edit)
        return problem, self._drafts.solution(problem.draft_id, attempt.version)

    def _submissions(self, request: Request) -> Response:
        problem = self._catalogue.problem(request.path_params["id"])
        submissions = self._history.submissions(problem)
        labels = bests.labels(problem, submissions)
        return _json([asdict(each) | {"label": labels[each.id]} for each in submissions])

    def _remarks(self, request: Request) -> Response:
        problem = self._catalogue.problem(request.path_params["id"])
        submissions, number = self._history.submissions(problem), request.path_params["number"]
        time_reference = partial(self.runs.reference_seconds, problem)
        lines = bests.remarks(problem, submissions, number, time_reference)
        return _json(lines + unsolved_before(problem, self._history))

    def _submission(self, request: Request) -> Response:
        problem = self._catalogue.problem(request.path_params["id"])
        return _json(self._history.submission(problem, request.path_params["number"]))


def _refuse_newer(error: InputError) -> None:
    if isinstance(error, NewerHistoryError):
        raise error


async def _body(request: Request, kind: type[_T]) -> _T:
    try:
        return msgspec.json.decode(await request.body(), type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"The request cannot be read: {error}.") from None


def _json(value: Any, afterwards: BackgroundTask | None = None) -> Response:
    content = msgspec.json.encode(value)
    return Response(content, media_type="application/json", background=afterwards)


async def _failure(request: Request, error: Exception) -> Response:
    if isinstance(error, ConflictError):
        return refusal(409, "solution.py was changed outside this page.")
    status = next(status for kind, status in _STATUS.items() if isinstance(error, kind))
    cause = (
        f"The workspace cannot be used: {error.strerror}." if isinstance(error, OSError) else error
    )
    return refusal(status, printable(str(cause)))
