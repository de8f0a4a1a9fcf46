"""Regrades, a teacher's decisions, and the files that the judge must leave alone."""

import json
import sys

import pytest

from judge import InputError, Judge
from judge.classroom import grading
from judge.classroom.storage import tables

pytestmark = pytest.mark.confined
RIGHT = "def double(x): return 2 * x\ndef triple(x): return 3 * x\n"
HALF = "def double(x): return 2 * x\ndef triple(x): return x / 3\n"
CLASS = {"ann_11_1_hw1.py": RIGHT, "bob_LATE_12_2_hw1.py": HALF}
SHEET = "Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade),Feedback comments\r\n"


def test_one_row_one_total_and_one_page(course):
    course.write(
        "solutions/triple/mistakes/m.py",
        '"""You forgot to multiply."""\ndef triple(x): return x / 3',
    )
    course.grade(CLASS | {"cy_13_3_hw1.py": "def double(x): return y"}, points=20)
    assert [(row["points"], row["double"], row["triple"]) for row in course.table()] == [
        ("20", "8", "12"),
        ("8", "8", "0"),
        ("0", "0", "0"),
    ]
    page = (course.out / "feedback/bob_12.txt").read_text()
    assert "Total: 8 of 20 points." in page and "You forgot" in page and "424242" not in page
    summary = (course.out / "summary.html").read_text()
    for part in (
        "1</b> · You forgot",
        "1</b> · Runtime error: NameError",
        "1</b> · Unanswered",
        'href="feedback/ann_11.txt"',
    ):
        assert part in summary


def test_decisions_survive_and_reach_the_feedback_and_the_course_system(course):
    course.assign("  - {manual: essay, points: 2}\n")
    assert (
        "essay is still to be marked" in course.grade(CLASS).grades[0].held and not course.canvas()
    )
    course.edit("adjustments.csv", "ann", essay="1,5", extra="-0.5", comment="- Well argued.")
    course.edit("adjustments.csv", "bob", essay="2", triple="4")
    changes = course.grade(late_penalty="20%").changes
    assert [(each.student.name, each.before, each.after) for each in changes] == [
        ("ann", 10, 11),
        ("bob", 4, 8),
    ]
    assert course.grade().changes == [] and course.canvas() == {"ann": "11", "bob": "8"}
    assert "From your teacher: - Well argued." in (course.out / "feedback/ann_11.txt").read_text()
    page = (course.out / "feedback/bob_12.txt").read_text()
    assert (
        "triple: 4 of 6 points, marked by your teacher" in page
        and "Penalty of 20%: 2 points off" in page
    )
    course.edit("adjustments.csv", "bob", penalty="0")
    course.edit("adjustments.csv", "ann", points="12")
    assert course.grade() and course.canvas() == {"ann": "12", "bob": "10"}


@pytest.mark.parametrize("cells", [{"extra": "-5"}, {"penalty": "5"}])
def test_no_deduction_takes_a_total_below_zero(course, cells):
    course.grade(CLASS)
    for name in ("ann", "bob"):
        course.edit("adjustments.csv", name, **cells)
    assert course.grade() and course.canvas() == {"ann": "5", "bob": "0"}


def test_edits_to_what_the_judge_wrote_are_kept(course):
    course.grade(CLASS)
    course.edit("adjustments.csv", "bob", points="7.5", comment="See me")
    page = course.out / "feedback/bob_12.txt"
    page.write_text(edited := page.read_text() + "Nice try.")
    for _ in range(2):
        assert course.grade().kept == {"feedback/bob_12.txt": "feedback/bob_12.new.txt"}
        assert (
            course.canvas() == {"ann": "10", "bob": "7.5"}
            and course.table()[1]["comment"] == "See me"
        )
        assert page.read_text() == edited and "See me" in page.with_suffix(".new.txt").read_text()


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"triple": "60"}, "bob: `60` under `triple` is not a number from 0 to 6"),
        ({"penalty": "some"}, "no penalty"),
        ({"point": "3"}, "Did you mean `points`"),
    ],
)
def test_a_slip_in_the_adjustments_is_named(course, cells, cause):
    course.grade(CLASS)
    course.edit("adjustments.csv", "bob", **cells)
    with pytest.raises(InputError, match=cause):
        course.grade()


def test_a_mark_is_never_read_on_another_scale(course):
    course.grade(CLASS)
    course.edit("adjustments.csv", "bob", triple="3")
    with pytest.raises(InputError, match="bob are out of 10, but this run's are out of 100"):
        course.grade(points=100)
    course.edit("adjustments.csv", "bob", triple="30", out_of="100")
    assert course.grade(points=100) and course.points() == {"ann": "100", "bob": "70"}


def test_adjustments_belong_to_one_student(course):
    course.grade({"007.py": HALF, "bob.py": HALF})
    course.edit("adjustments.csv", "bob", points="9", student="rob")
    (course.out / "adjustments.csv").write_text(
        (course.out / "adjustments.csv")
        .read_text()
        .replace("007,,hw1,,", "7,,hw1,,5")
        .replace(",", ";")
    )
    with pytest.raises(InputError, match="decisions for rob"):
        course.grade()
    assert course.grade().unmatched == ["rob"] and course.points() == {"007": "9", "bob": "4"}


def test_a_teachers_own_files_are_left_alone(course):
    own = {
        "grades.csv": "name,feedback\nann,feedback/old.txt\n",
        "canvas.csv": "mine",
        "feedback/old.txt": "mine",
        "feedback/ann.txt": "mine",
    }
    for name, content in own.items():
        course.write(f"../out/{name}", content)
    for name in "grades.csv", "feedback/ann.txt":
        before = course.contents()
        with pytest.raises(InputError, match=f"{name} is not on the judge's list"):
            course.grade({"ann.py": RIGHT, "bob.py": HALF})
        assert course.contents() == before
        (course.out / name).unlink()
    assert course.grade() and course.grade()
    assert (
        (course.out / "canvas.csv").read_text()
        == (course.out / "feedback/old.txt").read_text()
        == "mine"
    )


def test_no_input_is_overwritten(course):
    sheet = course.write("../out/grades.csv", SHEET + "Participant 1,Al,-,,,10.00,-,\r\n")
    samples = course.write(
        "s.jsonl", json.dumps({"task_id": "double", "completion": "    return 1"})
    )
    before = course.contents(course.folder.parent)
    with pytest.raises(InputError, match="overwrite the worksheet"):
        course.judge.grade(course.path, course.folder / "solutions", course.out, worksheet=sheet)
    for name in "problems/triple.yaml", "solutions/double/solution.py":
        with pytest.raises(InputError, match="--out would"):
            Judge().samples(samples, course.folder, course.folder / name)
    assert course.contents(course.folder.parent) == before


def test_a_reference_that_fails_stops_the_run(course):
    path = course.folder / "problems/triple.yaml"
    path.write_text(path.read_text().replace("x: 424242", "x: 5"))
    with pytest.raises(InputError, match=r"reference of `triple` fails.* Hidden 1"):
        course.grade(CLASS)
    with pytest.raises(InputError, match="reference of `triple` fails"):
        course.judge.gradescope(course.path, course.out / "a.zip")
    assert not course.out.exists()


def test_a_resumed_run_equals_a_fresh_one(course, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(course.write("site/other.py", "").parent))
    tries = "try: from lacking import THREE\nexcept ImportError: THREE = 0\n"
    uses = RIGHT.replace("3", "THREE")
    course.hand_in(
        {
            "ann.py": "from lacking import THREE\n" + uses,
            "bob.py": tries + uses,
            "cy.py": RIGHT,
            "di.py": RIGHT,
        }
    )
    course.judge = Judge(python=sys.executable)
    real = grading.mark

    def interrupted(assignment, submission, *rest):
        if submission.student.name == "di":
            raise KeyboardInterrupt
        return real(assignment, submission, *rest)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(grading, "mark", interrupted)
        course.grade()
    assert "Total: 4 of" in (course.out / "feedback/ann.txt").read_text()
    course.write("site/lacking.py", "THREE = 3")
    (course.folder / "class/cy.py").unlink()
    course.grade()
    resumed, course.out = course.contents(), course.out.with_name("fresh")
    course.grade()
    assert set(course.points().values()) == {"10"} and resumed == course.contents()


def test_moodle_teams_and_comments(course):
    rows = [
        "Participant 1,Al Ng,-,Team A,,10.00,-,- see me",
        "Participant 2,Bo Li,-,Team B,,10.00,-,=1+1",
        "Participant 3,Cy Wu,-,Team A,,10.00,-,",
        "Participant 4,Di Oh,-,Default group,,10.00,-,",
        "Participant 5,Ed Ek,-,Team D,3.00,10.00,-,",
    ]
    sheet = course.write("sheet.csv", (SHEET + "\r\n".join(rows)).encode())
    files = {
        "Team A_2_assignsubmission_file/hw1.py": RIGHT,
        "Default group_assignsubmission_file/hw1.py": HALF,
        "Team C_5_assignsubmission_file/hw1.py": RIGHT,
    }
    assert course.grade(files) and not (course.out / "moodle.csv").exists()
    course.edit("adjustments.csv", "Default group", comment="-1 for x<y")
    course.grade(worksheet=sheet)
    assert [(row["Grade"], row["Feedback comments"]) for row in course.table("moodle.csv")] == [
        ("10", "- see me"),
        ("", "=1+1"),
        ("10", ""),
        ("4", "-1 for x&lt;y"),
        ("3.00", ""),
    ]


def test_a_mark_for_the_essay_alone_is_no_total(course):
    course.assign("  - {manual: essay, points: 2}\n")
    course.grade(CLASS | {"cy_13_3_hw1.ipynb": "{cut off"})
    course.edit("adjustments.csv", "cy", essay="2")
    assert course.grade().grades[2].held == "nothing was graded for double, triple"
    assert course.canvas() == {}
    course.edit("adjustments.csv", "cy", double="0", triple="1")
    assert course.grade() and course.canvas() == {"cy": "3"}


def test_a_retyped_row_still_counts(course):
    course.grade({"josé o'neil_11_1_a.py": RIGHT, "bob_12_2_a.py": HALF})
    cells = {"student": "Jose\u0301\xa0O\u2019Neil", "problem": "HW1", "extra": "\u22121"}
    course.edit("adjustments.csv", "josé o'neil", **cells)
    assert course.grade().unmatched == [] and course.points() == {"josé o'neil": "9", "bob": "4"}


def test_a_package_that_only_a_hidden_case_needs_holds_the_mark_back(course):
    lazy = "def triple(x):\n    if x > 9:\n        import absent_package\n    return 3 * x\n"
    course.grade(CLASS | {"cy_13_3_hw1.py": RIGHT + lazy})
    assert "not installed" in course.table()[2]["flags"] and "cy" not in course.canvas()


def test_a_renamed_student_keeps_their_decisions(course):
    course.grade(CLASS)
    course.edit("adjustments.csv", "bob", triple="5", comment="Close")
    course.grade()
    (course.folder / "class/bob_LATE_12_2_hw1.py").unlink()
    marked = course.grade({"leerob_LATE_12_2_hw1.py": HALF})
    assert course.canvas() == {"ann": "10", "leerob": "9"} and marked.grades[1].comment == "Close"
    assert (marked.changes, marked.unmatched) == ([], [])
    assert [row["student"] for row in course.table("adjustments.csv")] == ["ann", "leerob"]


def test_a_newcomer_does_not_take_the_row_of_a_student_with_the_same_id(course):
    course.grade({"Zed_2_assignsubmission_file/hw1.py": HALF})
    course.edit("adjustments.csv", "Zed", triple="5")
    course.grade({"Team A_2_assignsubmission_file/hw1.py": HALF})
    assert course.points() == {"Team A": "4", "Zed": "9"}


def test_a_rename_without_an_id_stops_the_run_once(course):
    course.grade({"ann.py": RIGHT, "bob.py": HALF})
    course.edit("adjustments.csv", "bob", triple="5")
    (course.folder / "class/bob.py").unlink()
    with pytest.raises(InputError, match=r"decisions for bob, .* new rows for rob"):
        course.grade({"rob.py": HALF})
    assert "rob" not in course.points()
    course.edit("adjustments.csv", "bob", student="rob")
    assert course.grade().unmatched == [] and course.points() == {"ann": "10", "rob": "9"}


def test_a_regrade_remembers_the_worksheet_and_the_other_options(course):
    long = "1 " * 100_000
    sheet = course.write("sheet.csv", f"{SHEET}Participant 1,Al Ng,{long},,,50.00,-,\r\n".encode())
    course.grade({"Al Ng_1_assignsubmission_file/hw1.py": HALF}, worksheet=sheet)
    sheet.unlink()
    course.edit("adjustments.csv", "Al Ng", extra="1")
    assert course.grade().out_of == 50 and course.table("moodle.csv")[0]["Grade"] == "21"
    course.out = course.out.with_name("canvas")
    course.grade(CLASS, points=20, assignment="HW (77)")
    assert course.grade() and course.table("canvas.csv")[1]["HW (77)"] == "20"


def test_a_table_past_the_limit_is_refused(course, monkeypatch):
    monkeypatch.setattr(tables, "MAX_BYTES", 1 << 20)
    with pytest.raises(InputError, match=r"sheet\.csv is larger than 1 MB"):
        course.grade(CLASS, worksheet=course.write("sheet.csv", "x" * (2 << 20)))


def test_an_answer_that_needs_a_file_of_its_own_holds_the_mark_back(course):
    reads, uses = "THREE = int(open('three.txt').read())", RIGHT.replace("3", "THREE")
    files = {
        "ann_11_1_hw1.ipynb": course.notebook(reads, uses),
        "ann_11_2_three.txt": "3",
        "bob_12_3_hw1.py": f"{reads}\n{uses}",
        "cy_13_4_hw1.py": RIGHT.replace("3", "int(open('three.txt').read())"),
        "di_14_5_hw1.ipynb": course.notebook(reads, HALF),
    }
    assert "reads a file" in course.grade(files).grades[0].held and course.canvas() == {"di": "4"}
    course.assign("files: [three.txt]\n"), course.write("assignments/three.txt", "3")
    assert course.grade() and course.canvas() == {"ann": "10", "bob": "10", "cy": "10", "di": "4"}


def test_a_changed_problem_cell_never_loses_a_mark(course):
    course.path = course.write("assignments/01.yaml", course.path.read_text())
    course.grade(CLASS)
    course.edit("adjustments.csv", "bob", problem="1", triple="5")
    course.edit("grades.csv", "bob", problem="1")  # As a spreadsheet saves it.
    assert [change.after for change in course.grade().changes] == [9]
    course.edit("adjustments.csv", "bob", problem="1-Jan")
    with pytest.raises(InputError, match="row of bob: `1-Jan` under `problem`"):
        course.grade()
    course.edit("adjustments.csv", "bob", problem="")
    assert course.grade().changes == []


def test_students_are_named_once_and_told_apart(course, cli):
    course.hand_in({"LATE_anon_aB3_5_a.py": RIGHT, "hw_ann_attempt_2024-01-02-03-04-05_a.py": HALF})
    result = cli(
        "grade", course.path, course.folder / "class", "--out", course.out, "--workers", "1"
    )
    assert "anon (aB3): late" in result.out
    assert (course.out / "feedback/ann.txt").exists()
