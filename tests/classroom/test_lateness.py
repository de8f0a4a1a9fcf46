"""Deadlines, and penalties for each day."""

import pytest

from judge import InputError
from judge.classroom.marks.lateness import Penalty, Timing, deadline, moment

DUE = "2025-10-03 23:59"
SHEET = "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission),Last modified (grade)\n"


def outcome(marked):
    return {g.student.name: (g.points(10), g.flags, bool(g.held)) for g in marked.grades}


@pytest.mark.parametrize(
    ("due", "submitted", "days"),
    [
        (DUE, "2025-10-03 23:59:59", 0),
        (DUE, "2025-10-04 00:00:00", 1),
        (DUE, "2025-10-04 23:59:30", 1),
        (DUE, "2025-10-05 00:00:01", 2),
        ("2025-10-03", "2025-10-03 23:10:00", 0),
        ("2025-10-03T9:00:00", "2025-10-03 09:00:01", 1),
        ("2025-10-03T23:59-07:00", "2025-10-04 06:30:00.5 UTC", 0),
        ("2025-10-03 23:59Z", "2025-10-03 17:00:00 America/Los_Angeles", 1),
    ],
)
def test_each_day_that_has_begun_counts(due, submitted, days):
    assert Timing(submitted=moment(submitted)).against(deadline(due)).days == days


@pytest.mark.parametrize(("until", "days"), [("2025-10-01", 2), ("2025-10-04", 1)])
def test_an_extension_never_brings_the_deadline_forward(until, days):
    timing = Timing(submitted=moment("2025-10-05 12:00"), extension=moment(until))
    assert timing.against(deadline(DUE)).days == days


@pytest.mark.parametrize(
    "text", ["03/10/2025", "Friday", "2025-13-01", "2025-10-03 11:59 PM", "2025-10-03 1:00 ../x"]
)
def test_a_time_that_could_be_misread_is_refused(text):
    with pytest.raises(InputError, match="Write the year first"):
        deadline(text)


@pytest.mark.parametrize(
    ("text", "off"), [("10%/day", 2.4), ("2 per day", 6), ("40% a day", 8), ("2", 2)]
)
def test_three_days_cost(text, off):
    assert Penalty.read(text).after(3).of(8) == pytest.approx(off)


@pytest.mark.confined
def test_times_in_the_names_of_files(course):
    names = [
        "hw_ann_attempt_2025-10-03-23-59-30_a.py",
        "hw_bob_attempt_2025-10-05-08-00-00_a.py",
        "7-1 - Cy - Oct 4, 2025 905 AM - a.py",
        "8-1 - Di - 4 oct. 2025 0905 - a.py",
    ]
    marked = course.grade(dict.fromkeys(names, course.RIGHT), due=DUE, late_penalty="10%/day")
    assert outcome(marked) == {
        "ann": ("10", "", False),
        "bob": ("8", "late by 2 days", False),
        "Cy": ("9", "late by 1 day", False),
        "Di": ("10", "no time of submission", True),
    }
    assert (
        "2 points off. The work was late by 2 days."
        in (course.out / "feedback/bob.txt").read_text()
    )
    course.edit("adjustments.csv", "bob", days_late="0")
    course.edit("adjustments.csv", "Di", days_late="3")
    assert course.grade() and course.points() == {"ann": "10", "bob": "10", "Cy": "9", "Di": "7"}
    with pytest.raises(InputError, match="name no zone"):
        course.grade(due=DUE + "Z")
    assert course.grade(due="none") and course.points()["Cy"] == "10"


@pytest.mark.confined
def test_times_in_moodles_worksheet(course):
    rows = (
        'Participant 1,Al,Submitted for grading,,10.00,"Friday, 3 October 2025, 11:59 PM",-\n'
        'Participant 2,Bo,Submitted for grading - 2 days 3 hours late,,10.00,"Monday, October 6, 2025, 3:00\u202fAM",-\n'
        'Participant 3,Cy,"Submitted for grading - Extension granted until: Tuesday, 7 October 2025, 12:00 AM",,10.00,"Monday, 6 October 2025, 15:00",-\n'
    )
    files = {
        f"{name}_assignsubmission_file/a.py": course.RIGHT for name in ("Al_1", "Bo_2", "Cy_3")
    }
    course.grade(files, worksheet=course.write("sheet.csv", SHEET + rows), late_penalty="1/day")
    assert [row["Grade"] for row in course.table("moodle.csv")] == ["10", "7", "10"]
    course.grade(due="2025-10-02 23:59")
    assert [row["Grade"] for row in course.table("moodle.csv")] == ["9", "6", "10"]


@pytest.mark.confined
def test_nbgraders_timestamps(course):
    stamps = {"ann": "2025-10-03 20:00:00.1 UTC", "bob": "2025-10-03 20:00:00.1 America/New_York"}
    for name, stamp in stamps.items():
        course.hand_in({f"{name}/hw1/hw1.py": course.RIGHT, f"{name}/hw1/timestamp.txt": stamp})
    course.grade(due=DUE + " UTC", late_penalty="3/day", depth=1)
    assert course.points() == {"ann": "10", "bob": "7"}


@pytest.mark.confined
def test_canvas_says_who_was_late_but_not_by_how_much(course):
    course.hand_in({"bob_LATE_12_3_timestamp.txt": "2001-01-01 00:00:00 UTC"})
    with pytest.raises(InputError, match="--due needs times"):
        course.from_canvas(due=DUE)
    assert "enter `days_late`" in course.grade(late_penalty="25%/day").grades[1].held
    course.edit("adjustments.csv", "bob", days_late="2")
    assert course.grade() and course.canvas() == {"ann": "10", "bob": "2"}
