"""Run a notebook's statements in order, within the notebook's own limits, and past errors."""

import re
from typing import Any

from judge.core.spec import NotebookLimits
from judge.engine.execution import Execution
from judge.engine.loading import Statement, Unfinished, as_failure
from judge.engine.outcome import Outcome
from judge.engine.waiting import ON_SLOW_CELL
from judge.guest.protocol import Open, Step, pack
from judge.sandbox import Budget
from judge.sandbox.watch import garbled
from judge.submission.solution import Solution

MAX_STATEMENTS = 20_000
_GRACE_SECONDS, _SILENT_SECONDS = 2.0, 1.0


def opening(solution: Solution, files: dict[str, bytes], seed: int | None) -> Open:
    cells = [(cell.name, cell.first_line, cell.code) for cell in solution.cells or ()]
    return Open(cells, [path for path in files if path.endswith(".py")], seed, solution.folder)


class NotebookRun:
    """With `only_definitions`, it passes over all work, and an error costs only its statement."""

    def __init__(
        self, execution: Execution, request: Open, limits: NotebookLimits, *, only_definitions: bool
    ) -> None:
        self.execution, self._limits, self.only_definitions = execution, limits, only_definitions
        self._names = [name for name, _, _ in request.cells]
        self.unfinished: dict[Statement, Unfinished] = {}
        self._finished: set[Statement] = set()
        self._lacking: dict[str, Unfinished] = {}  # Names that the judge kept from being bound.
        self._ended_cell: Unfinished | None = None
        self._has_passed_over = False
        self._next, self._cell, self._announced, self._has_worked = 0, -1, -1, False
        self._in_cell = self._in_all = self._kept = self._repeated = self._waited = 0.0
        outcome = execution.run(pack(request), Budget(limits.cell_seconds + _GRACE_SECONDS))
        execution.keep()
        outline = outcome if outcome.verdict else _outline(outcome.value, len(self._names))
        self.statements = outline if isinstance(outline, list) else []
        self.failure = None if isinstance(outline, list) else as_failure(outline)

    @property
    def seconds(self) -> float:
        return self._in_all

    def set_up(self, cells: int) -> None:
        """Count the first cells as definitions: they make a file's cells behave as a module."""
        self.statements = [
            each._replace(role="definition") if each.cell < cells else each
            for each in self.statements
        ]

    def left_out(self) -> frozenset[tuple[int, int]]:
        return frozenset((s.cell, s.line) for s in self.statements if s not in self._finished)

    def run_to(self, end: int) -> None:
        """Go on until `end` statements have had their turn."""
        for statement in self.statements[self._next : end]:
            if statement.cell != self._cell:
                self._cell, self._in_cell, self._ended_cell = statement.cell, 0.0, None
            if self.only_definitions and statement.role == "work":
                self._has_passed_over = True
                continue
            # Imports are still tried, as a later cell may need them.
            ended = None if statement.role == "import" else self._ended_cell
            if cause := ended or self._run(statement):
                # Without the work before it, a sound statement can fail too.
                if not self._has_passed_over or "SyntaxError" in cause.outcome.classes:
                    self.unfinished[statement] = cause
                self._lacking |= dict.fromkeys(statement.binds if cause.to_blame else (), cause)
            else:
                self._finished.add(statement)
                for name in statement.binds:
                    self._lacking.pop(name, None)
        self._next = max(self._next, end)

    def _run(self, statement: Statement) -> Unfinished | None:
        limits = self._limits
        if max(self._in_all, self._repeated) >= limits.notebook_seconds:
            last = next(reversed(self.unfinished.values()), None)
            return last if last and last.outcome.verdict == "time_limit" else self._late(statement)
        in_cell = 0 if statement.role == "import" else self._in_cell
        allowed = min(limits.cell_seconds - in_cell, limits.notebook_seconds - self._in_all)
        budget = Budget(allowed)
        budget.grace = min(_GRACE_SECONDS, limits.cell_seconds)
        budget.on_wait = lambda: self._announce(budget)
        self._has_worked |= statement.role == "work"
        outcome = self.execution.run(pack(Step(statement.number, not self._has_worked)), budget)
        used = budget.cpu + budget.asleep
        self._in_cell, self._in_all = self._in_cell + used, self._in_all + used
        self._waited += budget.waited
        if outcome.ends_guest:  # A new guest has to run all that was kept again.
            self._repeated += self._kept
        elif budget.was_interrupted:
            self.execution.forget()
        else:
            self._kept += used
        self.execution.keep()
        if budget.was_interrupted or outcome.verdict == "time_limit":
            self._ended_cell = self._late(statement, is_early=used < allowed)
            return self._ended_cell
        if type(outcome.value) is list and not self.only_definitions:
            self._note_caught(statement, [each for each in outcome.value if type(each) is str])
        return self._blamed(statement, outcome) if outcome.verdict else None

    def _note_caught(self, statement: Statement, classes: list[str]) -> None:
        """It ran to its end, but along another path than it would where nothing is refused."""
        if obstacle := Outcome(classes=classes).obstacle:
            caught = Outcome("runtime_error", text="The code caught it.", classes=[obstacle])
            self.unfinished[statement] = Unfinished(statement, caught, True)

    def _late(self, statement: Statement, *, is_early: bool = False) -> Unfinished:
        limits = self._limits
        whose, seconds = "a cell", limits.cell_seconds
        if max(self._in_all, self._repeated) >= limits.notebook_seconds:
            whose, seconds = "the whole notebook", limits.notebook_seconds
        text = f"It was stopped at the limit of {seconds:g} s for {whose}."
        if is_early:
            text = "It was stopped, as the time for grading ran short."
        return Unfinished(statement, Outcome("time_limit", text=text), True)

    def _blamed(self, statement: Statement, outcome: Outcome) -> Unfinished:
        """Only a student's own error ends its cell: where they work, the rest would have run."""
        if missing := re.match(r"name '(\w+)' is not defined", outcome.text):
            cause = self._lacking.get(missing[1]) or self._lacking.get("*")
            if cause and "NameError" in outcome.classes:
                return cause
        is_limit = outcome.verdict in ("memory_limit", "output_limit")
        to_blame = is_limit or bool(outcome.obstacle) or "EOFError" in outcome.classes
        failure = Unfinished(statement, outcome, to_blame)
        if not (to_blame or self.only_definitions or statement.role == "import"):
            self._ended_cell = failure
        return failure

    def _announce(self, budget: Budget) -> None:
        is_slow = self._waited + budget.waited >= _SILENT_SECONDS
        if is_slow and self._announced != self._cell and (tell := ON_SLOW_CELL.get()):
            self._announced = self._cell
            tell(self._names[self._cell])


def _outline(value: Any, cells: int) -> list[Statement] | Outcome:
    if type(value) is list and len(value) > MAX_STATEMENTS:
        return Outcome("load_error", text=f"It has more than {MAX_STATEMENTS:,} statements.")
    statements = []
    for number, item in enumerate(value if type(value) is list else [None]):
        match item:
            case (int(cell), int(line), str(role), list(names), str(checks)) if 0 <= cell < cells:
                binds = tuple(name for name in names if type(name) is str)
                statements.append(Statement(number, cell, line, role, binds, checks))
            case _:
                return Outcome("load_error", text=str(garbled()))
    return statements
