"""A class at a glance, as one HTML page."""

from collections import Counter
from pathlib import Path
from statistics import fmean, median

from jinja2 import Template

from judge.classroom.gradebooks import Grade
from judge.core.problem import Problem
from judge.formats.bank import is_shipped
from judge.report.text import verdict_name

_BANDS = 10
_HARDEST = 10


def overview(problem: Problem, grades: list[Grade], failures: Counter[str], ignored: int) -> bytes:
    scores = [grade.score for grade in grades if grade.score is not None]
    counts = Counter(int(score * _BANDS + 1e-9) for score in scores)
    labels = [f"{band * 10} to {band * 10 + 9}%" for band in range(_BANDS)] + ["100%"]
    groups: dict[str, list[Grade]] = {}
    for grade in grades:
        if grade.verdict != "accepted" and grade.score is not None:
            cause = grade.hint or f"{verdict_name(grade.verdict)}, with no known mistake."
            groups.setdefault(cause, []).append(grade)
    template = Template(Path(__file__).with_suffix(".html").read_text("utf-8"), autoescape=True)
    page: str = template.render(
        problem=problem,
        is_public=is_shipped(problem.path),
        grades=grades,
        scores=scores,
        mean=fmean(scores or [0]),
        median=median(scores or [0]),
        bands=[(label, counts[band]) for band, label in enumerate(labels)][::-1],
        hardest=failures.most_common(_HARDEST),
        groups=sorted(groups.items(), key=lambda group: -len(group[1])),
        ignored=ignored,
    )
    return page.encode(errors="replace")
