"""How much of a report its author may see."""

from msgspec import UNSET
from msgspec.structs import replace

from judge.core.result import CaseResult, Report
from judge.host.event import Settings
from judge.host.judging.worker import unjudged, without_hidden

FAULT = "The judge failed. That costs you nothing: the organiser is told, and it is tried again."
_BROKEN_CHECKER = (
    "The problem's checker failed on this answer, which may not have the form that is asked for. "
    "The organiser is told. It keeps its attempt, and gets a verdict once the checker is mended."
)
_HELD = "the judge may have caused the failure"
_WITHHELD = (
    "This question is judged with files that are not handed out, so only its verdicts are shown. "
    "Run the examples to see what your code does."
)


def disclosed(report: Report, settings: Settings, *, counts: bool, withholds: bool) -> Report:
    """A report that `counts` has used an attempt. `withholds`: its code could read secret files."""
    if report.score is None:  # The cause may name a path, or quote a hidden case.
        return unjudged(report.problem, "judge_error", _BROKEN_CHECKER if counts else FAULT)
    if not counts:  # Why it is held may be how a hidden case failed, which its code can choose.
        report = replace(without_hidden(report), held=report.held and _HELD)
    if withholds and report.total:
        report = _verdicts_only(report)
    return replace(
        report,
        hint=report.hint if settings.hints and counts else None,
        counterexample=report.counterexample if settings.counterexamples and counts else None,
    )


def _verdicts_only(report: Report) -> Report:
    cases = (CaseResult(c.name, c.hidden, c.verdict, c.weight, c.label) for c in report.cases)
    return replace(
        report,
        message=_WITHHELD,
        cases=tuple(cases),
        counterexample=None,
        import_failure=None,
        failed_cells=UNSET,
        held=report.held and _HELD,
        printed=UNSET,
    )
