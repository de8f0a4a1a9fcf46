"""Nothing that a spreadsheet, a colleague, a full disk or a second run does changes a mark."""

import errno
import os
import subprocess
import sys

import pytest
from msgspec.structs import replace

from judge import InputError, files
from judge.classroom import grading
from judge.classroom.autograding.marker import Marker
from judge.classroom.storage.lock import locked
from judge.classroom.storage.tables import read_csv

pytestmark = pytest.mark.confined
HEADER = "student,id,problem,essay,essay comment,comment,out_of\n"


def sheet(course, name, rows, header=HEADER):
    course.write(f"../out/{name}", (header + rows).encode())


def is_refused(course, cause, **options):
    before = course.contents()
    with pytest.raises(InputError, match=cause):
        course.grade(**options)
    return course.contents() == before


def test_a_stale_window_of_the_gradebook_changes_no_mark_and_is_not_erased(course):
    course.from_canvas()
    stale = (course.out / "grades.csv").read_bytes()
    course.grade(late_penalty="50%")
    (course.out / "grades.csv").write_bytes(stale)
    course.edit("grades.csv", "ann", comment="Neat")
    assert is_refused(course, r"`comment` of ann is `Neat` \(was empty\).*`points` of bob is `4`")
    (course.out / "grades.csv").rename(course.out / "mine.csv")
    assert course.grade().changes == [] and course.canvas() == {"ann": "10", "bob": "2"}
    assert course.table("mine.csv")[0]["comment"] == "Neat"


def test_a_gradebook_may_be_sorted_and_saved_but_not_rounded_or_added_to(course):
    course.from_canvas(points=13.0303)
    path = course.out / "grades.csv"
    header, *rows = path.read_text("utf-8-sig").replace("1.0,", "1,").splitlines()
    path.write_text("\n".join([header, *rows[::-1]]).replace(",", ";"))
    assert course.grade().kept == {} and course.points() == {"ann": "13.0303", "bob": "5.2121"}
    whole = path.read_bytes()
    for edited, cause in (
        (whole.replace(b"5.2121", b"5.21"), r"`points` of bob is `5.21` \(was `5.2121`\)"),
        (whole + b"cy,13\n", "a row was added"),
        (whole.replace(b"late", b"sp\xe4t"), "no longer a table in UTF-8"),
    ):
        path.write_bytes(edited)
        assert is_refused(course, cause)


def test_every_markers_copy_counts_with_a_comment_for_each_question(course):
    course.assign(course.ESSAY)
    course.from_canvas()
    assert "essay comment" in course.table("adjustments.csv")[0]
    sheet(
        course, "adjustments (1).csv", 'ann,11,hw1,2,"Clear,\nand short.",,12\nbob,12,hw1,,,,12\n'
    )
    sheet(
        course,
        "Adjustments-Kim.CSV",
        "bob;0,5;Divides.\nzed;1\nann;2,0\n",
        "Student;Essay;triple comment\n",
    )
    sheet(course, "adjustments-lee.xlsx", "")
    theirs = {name: data for name, data in course.contents().items() if "justments" in name.name}
    marked = course.grade()
    assert course.canvas() == {"ann": "12", "bob": "4.5"}
    assert marked.unmatched == ["zed, in Adjustments-Kim.CSV"]
    assert marked.unread == ["adjustments-lee.xlsx"] and theirs.items() <= course.contents().items()
    feedback = (course.out / "feedback/ann_11.txt").read_text()
    assert "essay: 2 of 2 points, marked by your teacher\n    Clear,\n    and short.\n" in feedback
    assert course.table()[1]["triple comment"] == "Divides."
    course.edit("adjustments.csv", "ann", essay="1")
    assert is_refused(
        course,
        r"`essay` of ann is `1` in .*adjustments.csv, line 2, but `2,0` in .*Kim.CSV, line 4",
    )


def test_decisions_that_a_colleagues_copy_was_saved_over_can_be_had_back(course):
    course.assign(course.ESSAY)
    course.from_canvas()
    sheet(course, "adjustments.csv", "ann,11,hw1,2,Clear.,,12\nbob,12,hw1,,,,12\n")
    assert not course.grade().withdrawn
    sheet(course, "adjustments.csv", "ann,11,hw1,,,,12\nbob,12,hw1,1,,,12\n")
    os.rename(course.grade().withdrawn, course.out / "adjustments-1.csv")
    assert not course.grade().withdrawn and course.canvas() == {"ann": "12", "bob": "5"}


@pytest.mark.parametrize(
    "rows",
    [
        'ann,11,hw1,2,,"Good,12\nbob,12,hw1,1,,,12\n',
        'ann,11,hw1,2,,"Good,12\nbob,12,hw1,1,,"Fine",12\n',
        'ann,11,hw1,2,,"Good,12\nbob,12,hw1,1,,A ruler of 12",12\n',
        'ann,11,hw1,2,,"Good,12',
    ],
)
def test_an_unclosed_quote_is_named_by_its_line(course, rows):
    course.assign(course.ESSAY)
    course.hand_in({"ann_11_1_hw1.py": "", "bob_12_2_hw1.py": ""})
    sheet(course, "adjustments.csv", "\n" + rows)
    assert is_refused(course, r'adjustments.csv, line 3: a quote \("\) opens a cell')


@pytest.mark.parametrize("first", ["sep=;", '\ufeff"sep=;"', "SEP=;;;"])
def test_a_declared_separator_is_read(first):
    table = read_csv(f"{first}\r\na,b;c\r\n1,5;2".encode(), "x")
    assert (table.rows, table.lines) == ([["a,b", "c"], ["1,5", "2"]], [2, 3])


def test_a_declared_separator_is_kept(course):
    sheet(course, "adjustments.csv", "bob;12;1,5\n", "sep=;\nstudent;id;triple\n")
    assert course.from_canvas() and course.canvas() == {"ann": "10", "bob": "5.5"}
    assert (course.out / "adjustments.csv").read_text("utf-8-sig").startswith("sep=;\nstudent;id;")


class Filling:
    """A disk that fills in the middle of a file, once it has taken `room` others."""

    def __init__(self, monkeypatch, room):
        self.room = room
        monkeypatch.setattr(files, "open", self.open, raising=False)

    def open(self, path, mode):
        file = open(path, mode)  # noqa: SIM115
        self.room -= mode == "xb"
        if self.room < 0:
            with file:
                file.write(b"stud")
            raise OSError(errno.ENOSPC, "No space left on device")
        return file


def test_wherever_the_disk_fills_each_file_is_whole_and_a_rerun_mends_all(course, monkeypatch):
    reports = {}
    mark = Marker.mark

    def once(self, solutions, **options):
        name = solutions[0].name
        return reports.get(name) or reports.setdefault(name, mark(self, solutions, **options))

    monkeypatch.setattr(Marker, "mark", once)
    monkeypatch.setattr(grading, "check_references", lambda *_: None)
    course.from_canvas()
    whole = course.contents()
    for room in range(len(whole)):
        course.out = course.out.with_name(f"out{room}")
        with monkeypatch.context() as patch, pytest.raises(OSError, match=f"No space.*out{room}"):
            Filling(patch, room)
            course.grade()
        shown = {name: data for name, data in course.contents().items() if name.name[0] != "."}
        assert shown.items() <= whole.items()
        assert course.grade().kept == {} and course.contents() == whole


def test_several_new_files_are_written_all_or_none(tmp_path, monkeypatch):
    Filling(monkeypatch, 1)
    with pytest.raises(OSError):
        files.create(str(tmp_path), {"a": b"1", "b": b"2"})
    assert not list(tmp_path.iterdir())


def test_a_gradebook_that_is_cut_short_is_never_said_to_be_written(course, cli):
    course.from_canvas()
    whole = (course.out / "canvas.csv").read_bytes()
    (course.out / "canvas.csv").write_bytes(whole[:-9])
    said = cli(
        "grade", course.path, course.folder / "class", "--out", course.out, "--workers=1"
    ).out
    assert "summary.html, canvas.new.csv and" in said
    assert (course.out / "canvas.new.csv").read_bytes() == whole


def test_a_second_run_stops_while_the_first_has_the_folder(course):
    course.from_canvas()
    with locked(str(course.out)), pytest.raises(InputError, match="Another run is writing"):
        course.grade(late_penalty=1)
    hold = "import sys\nfrom judge.classroom.storage.lock import locked\nwith locked(sys.argv[1]): input('held\\n')"
    command = [sys.executable, "-c", hold, course.out]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        first.stdout.readline()
        assert is_refused(course, "Another run is writing", late_penalty=1)
        first.kill()
    assert course.grade().changes == []


def test_another_assignments_folder_is_refused(course):
    course.from_canvas()
    course.path = course.write("assignments/hw2.yaml", course.path.read_text())
    assert is_refused(course, "holds the marks of `hw1`")


def test_a_function_whose_file_fails_at_import_is_held_back_on_a_single_problem(course):
    course.path = course.folder / "problems/double.yaml"
    ends = {"ann_11_1": "input()", "bob_12_2": "print 'hi'", "cy_13_3": ""}
    course.grade(
        {f"{n}_a.py": course.DOUBLE + end for n, end in ends.items()} | {"di_14_4_a.py": "1/0"}
    )
    assert [row["Student"] for row in course.table("canvas.csv")[1:]] == ["cy", "di"]
    assert "held back: the function may be right" in course.table()[0]["flags"]
    course.edit("adjustments.csv", "ann", points="90")
    assert course.grade() and course.table("canvas.csv")[1]["Double"] == "90"


def test_a_report_that_is_held_holds_its_question_unless_that_is_unanswered(course, monkeypatch):
    mark = Marker.mark

    def doubted(self, solutions, **options):
        double, triple = mark(self, solutions, **options)
        is_bob = solutions[0].name.startswith("bob")
        return [
            double,
            replace(
                triple, held="A cell was stopped.", unanswered=not is_bob, verdict="load_error"
            ),
        ]

    monkeypatch.setattr(Marker, "mark", doubted)
    assert [grade.held for grade in course.from_canvas().grades] == [
        "",
        "triple: A cell was stopped",
    ]
    assert list(course.canvas()) == ["ann"]
    assert "1</b> · Unanswered" in (course.out / "summary.html").read_text()
    course.edit("adjustments.csv", "bob", triple="0")
    assert course.grade() and course.canvas()["bob"] == "4"


def test_what_a_teacher_saves_during_a_run_is_not_overwritten(course, monkeypatch):
    course.from_canvas()
    monkeypatch.setattr(
        grading, "check_references", lambda *_: course.edit("adjustments.csv", "bob", extra="1")
    )
    with pytest.raises(InputError, match="was saved while this run began"):
        course.grade({"cy_13_3_hw1.py": course.RIGHT})
    monkeypatch.setattr(
        grading, "check_references", lambda *_: course.edit("grades.csv", "bob", comment="Mine")
    )
    assert course.grade().kept == {"grades.csv": "grades.new.csv"} and course.canvas()["bob"] == "5"
    assert course.table()[1]["comment"] == "Mine"
