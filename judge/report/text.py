"""A report as text for a terminal or a feedback file."""

import os
import re
from functools import partial
from itertools import islice

from judge.core.result import CaseResult, Frame, Report, Shown

_COLOURS = {"good": "1;32", "bad": "1;31", "hint": "1;33", "faint": "2", "differs": "1;4;31"}
_COLOURS |= {"heading": "1"}
_STYLES = {  # Each colour can be read on a light page and on a dark one.
    "good": "font-weight: bold; color: #2a9147",
    "bad": "font-weight: bold; color: #e0443e",
    "hint": "font-weight: bold; color: #b07d00",
    "faint": "opacity: 0.7",
    "differs": "font-weight: bold; color: #e0443e; text-decoration: underline",
}
_FAILURES_IN_FULL, _CELLS_NAMED = 3, 10
_LABEL_WIDTH = 12
_ASK_FOR_SCRIPT = "`judge run --script` also shows the script that runs a case."


def verdict_name(verdict: str) -> str:
    return verdict.replace("_", " ").capitalize()


def painted(text: str, role: str, colour: bool) -> str:
    return f"\x1b[{_COLOURS[role]}m{text}\x1b[0m" if colour else text


def render(report: Report, *, colour: bool = False, script: bool = False) -> str:
    """With `script`, show the script that runs a PyTorch case."""
    return _Page(report, colour, script, _ASK_FOR_SCRIPT).render()


def as_html(report: Report) -> str:
    """The same text and colours, for a notebook."""
    from html import escape

    styles = {_COLOURS[role]: style for role, style in _STYLES.items()}
    text = re.sub(
        r"(?s)\x1b\[([\d;]+)m(.*?)\x1b\[0m",
        lambda part: f'<span style="{styles.get(part[1], "")}">{part[2]}</span>',
        escape(_Page(report, True, False, "").render()),
    )
    block = '<pre style="white-space: pre-wrap; line-height: 1.4">{}</pre>'.format
    cases = (*report.cases, *filter(None, [report.counterexample]))
    failed = (case for case in cases if case.script_lines and case.verdict != "accepted")
    return block(text) + "".join(
        f"<details><summary>The script of {case.name}</summary>{block(escape(case.call))}</details>"
        for case in islice(failed, _FAILURES_IN_FULL)
    )


class _Page:
    def __init__(self, report: Report, colour: bool, script: bool, how_to_ask: str) -> None:
        self._report, self._colour = report, colour
        self._script, self._how_to_ask, self._has_folded = script, how_to_ask, False
        self._paint = partial(painted, colour=colour)

    def render(self) -> str:
        report = self._report
        lines = [self._paint(f"{report.problem}: {report.solution}", "faint"), ""]
        if report.printed and report.printed.strip():
            lines += ["The top level of the file:", *_labelled("printed", report.printed), ""]
        if failure := report.import_failure:
            details = self._traceback(failure.traceback) + _labelled("printed", failure.printed)
            lines += [*details, ""] if details else []
        else:
            failures = [case for case in report.cases if case.verdict != "accepted"]
            in_full = [case for case in failures if case.call]
            in_full = (
                in_full if any(case.hidden for case in in_full) else in_full[:_FAILURES_IN_FULL]
            )
            for case in in_full:
                lines += [*self._case(case), ""]
            shown = {case.name for case in in_full}
            lines += _tally([case for case in failures if case.name not in shown])
            if report.counterexample:
                lines += [*self._case(report.counterexample), ""]
        lines += self._cells()
        if report.demo:
            lines += ["Your code at work:", "", report.demo.rstrip(), ""]
        role = "good" if report.verdict == "accepted" else "bad"
        scope = "cases" if report.scope == "all" else "examples"
        name = "Unanswered" if report.unanswered else verdict_name(report.verdict)
        verdict = self._paint(name, role)
        lines += [f"{verdict}: {report.passed} of {report.total} {scope} passed.", report.message]
        if report.measure is not None:
            target = f" Target: {report.target}." if report.target else ""
            name = "mean " * ((report.measured_cases or 1) > 1) + (report.measure_name or "figure")
            lines.append(f"Your {name}: {report.measure:g}.{target}")
        if report.held:
            lines.append(
                f"This may not be your mistake: {report.held}. In a class, the mark is held back."
            )
        if report.hint:
            lines.append(f"{self._paint('Hint', 'hint')}: {report.hint}")
        if self._has_folded and self._how_to_ask:
            lines.append(self._paint(self._how_to_ask, "faint"))
        if report.confinement == "partial":
            lines.append(self._paint("confinement: partial (see `judge doctor`)", "faint"))
        return "\n".join(lines) + "\n"

    def _cells(self) -> list[str]:
        failed = self._report.failed_cells or ()
        lines = [
            self._paint(f"Went on past {each.cell}, line {each.line}: {each.message}", "faint")
            for each in failed[:_CELLS_NAMED]
        ]
        if len(failed) > _CELLS_NAMED:
            lines.append(self._paint(f"... and {len(failed) - _CELLS_NAMED:,} more.", "faint"))
        return [*lines, ""] if lines else []

    def _case(self, case: CaseResult) -> list[str]:
        name, verdict = _title(case), self._paint(verdict_name(case.verdict).lower(), "bad")
        lines = [f"{name[0].upper()}{name[1:]}: {verdict}"]
        values = _labelled("expected", self._value(case.expected))
        values += _labelled("actual", self._value(case.actual, carets=not self._colour))
        call = case.call.split("\n")
        if not case.script_lines:
            lines += _labelled("call", case.call) + values
        else:
            lines += values + _labelled("input", "\n".join(call[: -case.script_lines]))
            if self._script:
                lines += _labelled("script", "\n".join(call[-case.script_lines :]))
            else:
                self._has_folded = True
        lines += _labelled("printed", case.printed) + self._traceback(case.traceback)
        if not self._report.message.lower().startswith(f"{case.name}:"):
            lines += _labelled("why", case.message)
        return lines

    def _value(self, value: Shown | None, *, carets: bool = False) -> str:
        pieces = value.pieces() if value else []
        text = "".join(self._paint(text, "differs") if marked else text for text, marked in pieces)
        if not carets:
            return text
        under = "".join(re.sub(".", " ^"[marked], text) for text, marked in pieces)
        return "\n".join(
            f"{line}\n{marks.rstrip()}" if "^" in marks else line
            for line, marks in zip(text.split("\n"), under.split("\n"), strict=True)
        )

    def _traceback(self, frames: tuple[Frame, ...]) -> list[str]:
        own = {"solution.py": os.path.basename(self._report.solution)}
        places = [
            f"{own.get(at.file, at.file)}, line {at.line}"
            f"{at.function and f', in {at.function}'}\n    {at.code}"
            for at in frames
        ]
        return _labelled("at", "\n".join(places))


def _title(case: CaseResult, exception: str = "") -> str:
    notes = "; ".join(filter(None, (case.label, exception)))
    return f"{case.name} ({notes})" if notes else case.name


def _labelled(label: str, text: str) -> list[str]:
    lines = text.rstrip().split("\n") if text.strip() else []
    return [
        f"  {'' if index else label}".ljust(_LABEL_WIDTH) + line for index, line in enumerate(lines)
    ]


def _tally(failures: list[CaseResult]) -> list[str]:
    names: dict[str, list[str]] = {}
    for case in failures:
        names.setdefault(case.verdict, []).append(_title(case, case.exception))
    lines = []
    for verdict, cases in names.items():
        more = f" and {len(cases) - 5:,} more" if len(cases) > 5 else ""
        lines.append(f"{verdict_name(verdict)} on {', '.join(cases[:5])}{more}.")
    return [*lines, ""] if lines else []
