"""The commands of a live event: host, join and submit."""

import contextlib
import os
import sys
from collections.abc import Container
from typing import Any

from judge.api import Judge
from judge.classroom.autograding.marker import summed
from judge.cli import remark, say
from judge.cli.learn import show_report
from judge.core.assignment import Answer, AssignmentReport
from judge.core.result import Report
from judge.errors import InputError, JudgeError
from judge.host import client
from judge.text import counted
from judge.web import require_web
from judge.workspace import location


def host_command(judge: Judge, problem: str, **options: Any) -> None:
    require_web()
    from judge.host.server import Options, host

    host(judge, problem, Options(**options))


def join_command(judge: Judge, address: str, name: str | None) -> None:
    member, event = client.join(address, name, ".")
    say(f"You are {event['me']['name']} in {event['title']}.")
    if event["state"] == "before":
        say("It has not started. Run this again when it has, to get the starters.")
    else:
        say(
            *(f"Wrote {path}" for path in client.write_starters(member, ".", event["id"])),
            *(f"judge submit {each['id']}" for each in event["problems"]),
        )
        if len(event["problems"]) > 1:
            say(f"judge submit {event['id']}  # all of them")
    _tell_news(member, event, ".")
    if sys.stderr.isatty():  # A token belongs in no log.
        remark(f"To be the same person in a browser, open {member.address}/#token={member.token}")


def submit_command(judge: Judge, problem: str, file: str | None, examples: bool, json: bool) -> int:
    folder, problem = location.around(), problem.rstrip(os.sep)
    if not (member := client.membership(folder)):
        raise InputError("This folder has joined no event. Run `judge join` first.")
    event = member.ask("event", tries=2)
    _tell_news(member, event, folder)
    if event["state"] == "before":
        raise InputError("The event has not started.")
    path = file or client.usual_work(folder, problem, event["id"])
    asked = [each["id"] for each in event["problems"]] if problem == event["id"] else [problem]
    if examples:
        reports = client.run_examples(member, asked, path)
    else:
        ids = client.submit(member, problem, path)
        reports = {name: client.verdict(member, each, _tell_place) for name, each in ids.items()}
    status = show_report(reports.get(problem) or _together(event, reports), json, script=True)
    if event["attempts"] and not examples:
        _tell_attempts(member, asked, reports)
    return status


def _tell_news(member: client.Membership, event: dict[str, Any], folder: str) -> None:
    for text in member.news(event, folder):
        remark(f"Announcement: {text}")


def _tell_attempts(member: client.Membership, asked: list[str], sent: Container[str]) -> None:
    with contextlib.suppress(InputError, JudgeError):  # The verdict stands without this.
        for each in member.ask("event", tries=1)["problems"]:
            if (name := each["id"]) in asked and (left := each["attempts_left"]) is not None:
                ending = "." if name in sent else ", so it was not submitted."
                remark(f"{name}: {counted(left, 'attempt')} left{ending}")


def _tell_place(place: int) -> None:
    remark(f"It is stored, and number {place:,} in the queue.")


def _together(event: dict[str, Any], reports: dict[str, Report]) -> AssignmentReport:
    worth = {each["id"]: each["out_of"] for each in event["problems"] if each["id"] in reports}
    answers = [
        Answer(name, report.score and report.score * worth[name], worth[name], report)
        for name, report in reports.items()
    ]
    return summed(event["id"], answers)
