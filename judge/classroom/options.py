"""The options of a run, and those that a folder of grades remembers from the last one."""

import os

import msgspec
from msgspec.structs import replace

from judge.classroom.export.gradescope import VISIBILITIES
from judge.classroom.export.worksheet import Worksheet
from judge.classroom.storage.outputs import Outputs
from judge.classroom.storage.tables import as_text
from judge.core.assignment import Assignment
from judge.errors import InputError

_OPTIONS, _WORKSHEET, _GRADED = "options.json", "worksheet.csv", "graded.txt"


class _Remembered(msgspec.Struct):
    assignment: str
    points: float | None
    column: str | None
    late_penalty: str | None
    has_worksheet: bool
    due: str | None = None


def _last_run(outputs: Outputs) -> _Remembered | None:
    saved = outputs.recall(_OPTIONS)
    try:
        return msgspec.json.decode(saved, type=_Remembered) if saved else None
    except msgspec.DecodeError:
        raise InputError(f"{outputs.own_path(_OPTIONS)} is damaged. Delete it.") from None


def sharers(outputs: Outputs) -> set[str]:
    """Name the assignments, as cells, that version 0.2.0 graded into this one folder."""
    return set((outputs.recall(_GRADED) or b"").decode(errors="replace").splitlines())


def holds_another(outputs: Outputs, assignment: Assignment) -> bool:
    """Refuse another assignment's folder, unless it has this one's decisions too."""
    if not (last := _last_run(outputs)) or last.assignment == assignment.id:
        return False
    if as_text(assignment.id).lower() not in sharers(outputs):
        raise InputError(
            f"{outputs.folder} holds the marks of `{last.assignment}`, and is left as it is. "
            f"Give `{assignment.id}` a folder of its own with --out."
        )
    return True


class Gradebook(msgspec.Struct, frozen=True):
    """The options of `Judge.grade`. A `depth` of 0 is one student."""

    folder: str
    points: float | None = None
    column: str | None = None
    worksheet: Worksheet | None = None
    depth: int | None = None
    late_penalty: str | None = None
    hidden_results: str = VISIBILITIES[0]
    due: str | None = None
    time_limit: float | None = None
    references: bool = True
    handout: tuple[str, ...] = ()  # The code and prose that every student was given.

    def with_earlier(
        self, outputs: Outputs, assignment: Assignment, *, is_moodle: bool
    ) -> "Gradebook":
        """Take what was not given from the last run on this assignment."""
        last = _last_run(outputs)
        if not last or last.assignment != assignment.id:
            return self
        path = outputs.own_path(_WORKSHEET)
        has_sheet = is_moodle and last.has_worksheet and os.path.exists(path)
        return replace(
            self,
            points=self.points or last.points,
            column=self.column or last.column,
            late_penalty=self.late_penalty or last.late_penalty,
            due=self.due or last.due,
            worksheet=self.worksheet or (Worksheet(path) if has_sheet else None),
        )

    def scaled(self, assignment: Assignment) -> Assignment:
        sheet = self.worksheet
        if sheet and (self.points or 0) > sheet.maximum:
            raise InputError(
                f"--points {self.points:g} is above the worksheet's maximum of {sheet.maximum:g}."
            )
        points = self.points or (sheet and sheet.maximum)
        return assignment.worth(points) if points else assignment

    def remember(self, outputs: Outputs, assignment: Assignment) -> None:
        if self.worksheet:
            outputs.remember(_WORKSHEET, self.worksheet.content)
        given = self.points, self.column, self.late_penalty, bool(self.worksheet), self.due
        outputs.remember(_OPTIONS, msgspec.json.encode(_Remembered(assignment.id, *given)))
