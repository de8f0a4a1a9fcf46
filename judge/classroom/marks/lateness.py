"""How late work is, and what that costs."""

import contextlib
import math
import re
from datetime import datetime, timedelta

from msgspec import Struct

from judge.classroom.intake.systems import File, Student
from judge.classroom.storage.tables import number
from judge.errors import InputError
from judge.report.assignment import plain

_EACH_DAY = re.compile(r"(?i)(?:/|per|an?|each) *day$")
_TIME = re.compile(r"(\d{4}-\d\d-\d\d)(?:[T ]+(\d\d?:\d\d)(:\d\d(?:\.\d+)?)?)? *(\S*)")
_STAMP, _STAMP_BYTES = "timestamp.txt", 1 << 16


class Penalty(Struct, frozen=True):
    amount: float
    is_percent: bool
    is_daily: bool = False

    @classmethod
    def read(cls, text: str) -> "Penalty":
        size, days = _EACH_DAY.subn("", text.strip())
        amount, is_percent = number(size.strip().removesuffix("%")), size.strip().endswith("%")
        if amount is None or amount < 0 or (is_percent and amount > 100):
            raise InputError(
                f"`{text}` is no penalty. Write points, as 2, a share, as 20%, or either for "
                "each day, as 10%/day."
            )
        return cls(amount, is_percent, bool(days and amount))

    def __str__(self) -> str:
        return plain(self.amount) + "%" * self.is_percent + "/day" * self.is_daily

    def after(self, days: float) -> "Penalty":
        amount = self.amount * (days if self.is_daily else 1)
        return Penalty(min(amount, 100) if self.is_percent else amount, self.is_percent)

    def of(self, earned: float) -> float:
        return min(earned, earned * self.amount / 100 if self.is_percent else self.amount)


class Timing(Struct, frozen=True):
    """What is known of when work came. `is_late` and `delay` are the course system's own word."""

    is_late: bool = False
    delay: timedelta | None = None
    submitted: datetime | None = None
    extension: datetime | None = None

    @classmethod
    def of(cls, student: Student, files: list[File]) -> "Timing":
        """nbgrader's `collect` leaves a time in each folder. In a download, anyone could."""
        times = [file.submitted for file in files if file.submitted]
        for file in () if student.system else files:
            if file.upload.parts[-1] == _STAMP and not file.upload.fault:
                with contextlib.suppress(ValueError):
                    times.append(moment(file.upload.read(_STAMP_BYTES).decode()).astimezone())
        is_late = any(file.is_late for file in files)
        return cls(is_late, submitted=max(times, default=None))

    def against(self, due: datetime | None) -> "Lateness":
        """A time without a zone is by the course system's clock, or else by this machine's."""
        if not due:
            return Lateness(self.is_late, _days(self.delay) if self.delay else None)
        if not (submitted := self.submitted):
            return Lateness(self.is_late, is_unknown=True)
        if submitted.tzinfo:
            due = due.astimezone()
        elif due.tzinfo:
            raise InputError(
                "The course system's times name no zone. Give --due without one, by its clock."
            )
        elif self.extension:
            due = max(due, self.extension)
        return Lateness.of(_days(submitted - due))


class Lateness(Struct, frozen=True):
    """`days` counts each day that has begun. `is_unknown`: there is a deadline, but no time."""

    is_late: bool = False
    days: float | None = None
    is_unknown: bool = False

    @classmethod
    def of(cls, days: float) -> "Lateness":
        return cls(days > 0, days)

    @property
    def flag(self) -> str:
        if self.days:
            return f"late by {plain(self.days)} day{'s' * (self.days != 1)}"
        return "late" if self.is_late else "no time of submission" if self.is_unknown else ""

    def cost(self, decided: Penalty | None, rule: Penalty | None) -> tuple[Penalty | None, str]:
        """Return the penalty, or else why it is not known. One that is `decided` always counts."""
        penalty = decided or (rule if self.is_late or self.is_unknown else None)
        if penalty and penalty.is_daily and self.days is None and self.flag:
            return None, "the days of lateness are not known: enter `days_late`"
        if rule and rule.amount and self.is_unknown and not (decided or self.is_late):
            return None, "it is not known whether the work was late: enter `days_late`"
        return penalty and penalty.after(self.days or 0), ""


def _days(delay: timedelta) -> int:
    return max(0, math.ceil(delay / timedelta(days=1)))


def moment(text: str) -> datetime:
    """Read an ISO time, or raise ValueError. A day or a minute lasts to its end."""
    if not (found := _TIME.fullmatch(text.strip())):
        raise ValueError(text)
    day, clock, seconds, zone = found.groups()
    plain_time = f"{day} {clock or '23:59':0>5}{seconds or ':59.999999'}"
    if not zone[1:2].isalpha() or zone == "UTC":
        return datetime.fromisoformat(plain_time + zone.replace("UTC", "Z"))
    from zoneinfo import ZoneInfo

    try:
        return datetime.fromisoformat(plain_time).replace(tzinfo=ZoneInfo(zone))
    except (KeyError, OSError):
        raise ValueError(text) from None


def deadline(text: str | None) -> datetime | None:
    try:
        return moment(text) if text and text.lower() != "none" else None
    except ValueError:
        raise InputError(
            f'`{text}` is no time for --due. Write the year first, as in "2026-03-14 23:59".'
        ) from None
