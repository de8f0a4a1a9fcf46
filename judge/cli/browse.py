"""The commands that only read: list, next, show, teach and solution."""

import shutil
import sys
from collections import Counter
from itertools import groupby
from typing import Any

from msgspec.structs import asdict

from judge.api import Judge
from judge.bank.missing_packages import missing_packages, needs_of
from judge.cli import BAD_INPUT, OK, complain, in_colour, print_json, remark, say
from judge.core.spec import Summary
from judge.errors import InputError
from judge.formats.package import Package
from judge.report.statement import solutions_markdown
from judge.report.text import painted
from judge.text import counted, printable
from judge.workspace.study import REVIEW_TRACK

_COLUMNS = ("id", "title", "difficulty", "topic")
_SHORTEST_TITLE = 20


def list_command(judge: Judge, words: list[str], json: bool, **filters: str | None) -> int:
    broken = list[InputError]()
    problems = judge.problems(broken.append, search=" ".join(words))
    for key, text in filters.items():
        problems = [p for p in problems if (text or "").casefold() in getattr(p, key).casefold()]
    progress = judge.progress(on_error=complain)
    if json:
        print_json([asdict(p) | {"solved": progress.get(p.id) == "solved"} for p in problems])
    elif problems:
        _print_tracks(problems, {p.id: progress.get(p.id, "") for p in problems})
    else:
        remark("No problem matches.")
    for library, count in Counter(name for p in problems for name in missing_packages(p)).items():
        advice = f"`pip install {library}` lets {counted(count, 'problem')} of these run."
        remark(f"{library} is not installed. {advice}")
    for error in broken:
        complain(error)
    return BAD_INPUT if broken else OK


def _print_tracks(problems: list[Summary], states: dict[str, str]) -> None:
    """A program that reads the list gets one line for each problem, and no headings."""
    rows = {
        p.id: [" ".join(printable(getattr(p, key)).split()) for key in _COLUMNS] for p in problems
    }
    notes = {
        p.id: states[p.id] or " ".join(f"needs {name}" for name in missing_packages(p))
        for p in problems
    }
    widths = [max(map(len, column)) for column in zip(*rows.values(), strict=True)]
    if sys.stdout.isatty():
        widths = _fitted(widths, shutil.get_terminal_size().columns - max(map(len, notes.values())))
    for index, (track, group) in enumerate(groupby(problems, lambda problem: problem.collection)):
        members = list(group)
        if sys.stdout.isatty():
            solved = sum(states[problem.id] == "solved" for problem in members)
            heading = printable(f"{track or 'Problems'}: {solved} of {len(members)} solved")
            print("\n" if index else "", painted(heading, "heading", in_colour()), sep="")
        for problem in members:
            print("  ".join([*map(_cell, rows[problem.id], widths), notes[problem.id]]).rstrip())


def _fitted(widths: list[int], room: int) -> list[int]:
    """Keep each row on one line: leave out the topic, and then shorten the title."""
    if sum(width + 2 for width in widths) <= room:
        return widths
    name, title, difficulty, _ = widths
    left = room - name - difficulty - 3 * 2
    return [name, min(title, max(left, _SHORTEST_TITLE)), difficulty]


def _cell(text: str, width: int) -> str:
    return text.ljust(width) if len(text) <= width else f"{text[: width - 3]}..."


def next_command(judge: Judge, track: list[str], json: bool) -> None:
    from judge.workspace.starting import is_started

    plan = judge.plan()
    name = plan.track(" ".join(track)) if track else ""
    problem, reviews = plan.next(name), plan.reviews()
    if json:
        print_json(problem)
        return
    if problem is None and name == REVIEW_TRACK:
        print("There is nothing to review. A problem comes back here if it took several tries.")
    elif problem is None:
        say(f"Every problem of {f'the track {name}' if name else 'this bank'} is solved.")
    else:
        facts = [problem.collection, problem.difficulty]
        step = f"{'run' if is_started(judge.load(problem.id)) else 'start'} {problem.id}"
        if name == REVIEW_TRACK and reviews and reviews[0].id == problem.id:
            facts.append(f"solved in {reviews[0].tries} tries")
            step = f"start {problem.id} --again"
        say(
            f"{problem.id}: {problem.title} ({', '.join(filter(None, facts))})",
            *(f"  pip install {library}" for library in missing_packages(problem)),
            f"  judge show {problem.id}",
            f"  judge {step}",
        )
    if not name and (due := sum(review.is_due for review in reviews)):
        remark(f"Due for review: {counted(due, 'problem')}. See `judge next {REVIEW_TRACK}`.")


def show_command(judge: Judge, problem: str, **options: Any) -> None:
    task = judge.task(problem)
    _print_markdown(judge.show(task, **options))
    if advice := needs_of(task):
        remark(advice)


def teach_command(judge: Judge, **options: Any) -> None:
    _print_markdown(judge.teach(**options))


def solution_command(judge: Judge, problem: str, reveal: bool) -> None:
    loaded = judge.load(problem)
    right, package = judge.solution(loaded, reveal=reveal), Package(loaded)
    right = package.solutions_to_read() if loaded.project else right
    files = {package.name_of(each): each.source for each in right} | right[0].helpers
    codes = {name: code.decode("utf-8-sig", "replace") for name, code in files.items()}
    _print_markdown(solutions_markdown(codes))


def _print_markdown(text: str) -> None:
    if sys.stdout.isatty():
        from judge.report.markdown.to_terminal import show_markdown

        show_markdown(text)
    else:
        sys.stdout.write(printable(text))  # LaTeX is exact, and a program may be reading.
