from pathlib import Path

import pytest
from msgspec.structs import replace

from judge import Case, InputError, Judge, Solution
from judge.authoring.verification.gaps import gaps
from judge.workspace.history import History

STEP = """
title: {name}
difficulty: easy
collection: Counting
order: {order}
project: counting
statement: S
function: {name}
parameters: {{x: int}}
examples:
  - {{input: {{x: 1}}, output: {factor}}}
hidden:
"""
DOUBLE = "def double(x):\n    return 2 * x\n"
QUADRUPLE = "def quadruple(x):\n    return double(double(x))\n"


@pytest.fixture
def project(bank):
    for order, (name, factor, code) in enumerate(
        [("double", 2, DOUBLE), ("quadruple", 4, QUADRUPLE)]
    ):
        cases = "".join(
            f"  - {{label: L, input: {{x: {x}}}, output: {factor * x}}}\n" for x in (3, -5, 7)
        )
        demo = "demo: print('*' * quadruple(2))\n" * order
        bank.write(
            f"problems/{name}.yaml",
            STEP.format(name=name, order=order, factor=factor) + cases + demo,
        )
        bank.write(f"solutions/{name}/solution.py", code)
    bank.write(
        "solutions/quadruple/mistakes/once.py", '"""Double it twice."""\nquadruple = double\n'
    )
    questions = "[{problem: double, points: 1}, {problem: quadruple, points: 1}]"
    bank.write("assignments/counting.yaml", f"title: Counting\nquestions: {questions}\n")
    with Judge(bank.folder) as judge:
        yield judge


def test_the_steps_share_one_file_that_grows(project, bank, cli, tmp_path):
    def run(*arguments):
        return cli(*arguments, "--bank", bank.folder)

    draft = tmp_path / "counting" / "solution.py"
    assert "judge start double" in run("next").out
    run("start", "double")
    assert "quadruple" not in draft.read_text()
    draft.write_text(draft.read_text().replace("...", "return x + x"))
    assert run("run", "double").status == 0
    assert "judge start quadruple" in run("next").out
    run("start", "quadruple")
    assert "judge run quadruple" in run("next").out
    assert "already has this step" in run("start", "quadruple").err
    draft.write_text(draft.read_text().replace("...", "return double(double(x))"))
    assert "Your code at work:\n\n********\n" in run("run", "quadruple").out
    assert all(each["solved"] for each in run("list", "--json").json)
    assert "Total: 2 of 2 points" in run("run", "counting").out


def test_starting_a_step_again_leaves_the_other_steps(project, tmp_path):
    draft = tmp_path / "counting" / "solution.py"
    project.start("quadruple", tmp_path)
    solved = draft.read_text().replace("...", "return 2 * x", 1).replace("...", "return 4 * x")
    draft.write_text(solved)
    kept = []
    project.start("double", tmp_path, again=True, on_kept=kept.append)
    assert draft.read_text() == solved.replace("return 2 * x", "...")
    assert Path(kept[0]).read_text() == solved


def test_a_step_runs_on_the_learners_own_earlier_code(project):
    report = project.run("quadruple", Solution(DOUBLE.replace("2", "3") + QUADRUPLE))
    assert (report.verdict, bool(report.demo)) == ("wrong_answer", False)


def test_a_steps_own_solutions_follow_the_earlier_references(project):
    (result,) = project.verify("quadruple", mutants=True, workers=1)
    assert (result.findings, result.notes, result.mutants) == ([], [], 0)
    assert (
        project.run("quadruple", Solution("def quadruple(x): return 2 * x")).hint
        == "Double it twice."
    )


def test_a_demo_that_fails_changes_no_verdict_but_fails_verify(project, bank):
    path = bank.folder / "problems" / "quadruple.yaml"
    path.write_text(path.read_text().replace("quadruple(2)", "missing"))
    report = project.run("quadruple", Solution(DOUBLE + QUADRUPLE))
    assert report.verdict == "accepted" and "did not finish. NameError" in report.demo
    (result,) = project.verify("quadruple", workers=1)
    assert "The demo fails. NameError" in result.findings[0].message


def test_a_step_needs_its_assignment(project, bank, tmp_path):
    (bank.folder / "assignments" / "counting.yaml").unlink()
    with pytest.raises(InputError, match="No assignment `counting` has this step"):
        project.start("double", tmp_path)


def test_a_project_names_no_path(bank, judge):
    with pytest.raises(InputError, match="`project` is the id of an assignment"):
        judge.load(bank.problem("project: ../x\nexamples: [{output: 1}]"))


def test_a_steps_gaps_come_from_its_own_reference(project, bank):
    bank.write("solutions/double/solution.py", "def double(x):\n    return sorted([2 * x])[0]\n")
    cases = (Case(input={"x": [1.5, 2.5]}, output=0),)
    found = {}
    for name in "double", "quadruple":
        step = replace(project.load(name), parameters={"x": "list"}).only(cases)
        found[name] = "ties" in [gap.name for gap in gaps(project.sandbox, step)]
    assert found == {"double": True, "quadruple": False}


def test_starting_the_project_adds_every_step_and_keeps_the_work(project, tmp_path):
    draft = tmp_path / "counting" / "solution.py"
    project.start("counting", tmp_path)
    fresh = draft.read_text()
    assert "# --- Step 1: double" in fresh and "# --- Step 2: quadruple" in fresh
    with pytest.raises(InputError, match="already exists"):
        project.start("counting", tmp_path)
    draft.write_text(DOUBLE)
    project.start("counting", tmp_path)
    assert draft.read_text().startswith(DOUBLE + "\n\n# --- Step 2: quadruple")
    kept = []
    project.start("counting", tmp_path, again=True, on_kept=kept.append)
    assert draft.read_text() == fresh and DOUBLE in Path(kept[0]).read_text()


def test_a_method_of_the_same_name_does_not_stand_for_a_step(project, tmp_path):
    draft = Path(project.start("double", tmp_path))
    draft.write_text(DOUBLE + "class Box:\n    def quadruple(self): ...\n")
    project.start("quadruple", tmp_path)
    assert "\ndef quadruple(x" in draft.read_text()


def test_a_step_starts_again_in_a_file_from_windows(project, tmp_path):
    draft = Path(project.start("quadruple", tmp_path))
    fresh = draft.read_bytes().replace(b"\n", b"\r\n")
    draft.write_bytes(fresh.replace(b"...", b"return 1"))
    project.start("quadruple", tmp_path, again=True)
    assert draft.read_bytes() == fresh.replace(b"...", b"return 1", 1)


def test_a_run_of_the_project_counts_for_the_steps_that_it_answers(project, bank, cli, tmp_path):
    def run(*arguments):
        return cli(*arguments, "--bank", bank.folder)

    draft, history = Path(project.start("counting", tmp_path)), History(tmp_path)
    fresh = draft.read_text()
    draft.write_text(fresh + "def (")
    run("run", "counting")
    draft.write_text(fresh.replace("...", "return 2 * x", 1))
    run("run", "counting")
    assert history.progress(str(bank.folder)) == {"double": "solved"}
    draft.write_text(DOUBLE + QUADRUPLE)
    assert "Your code at work:\n\n********\n" in run("run", "counting").out
    assert history.progress(str(bank.folder)) == {"double": "solved", "quadruple": "solved"}
    shown = run("solution", "quadruple").out
    assert QUADRUPLE in shown and DOUBLE not in shown


def test_a_failure_names_an_earlier_step_that_is_not_solved(project, bank, cli, tmp_path):
    draft = Path(project.start("quadruple", tmp_path))
    draft.write_text(DOUBLE.replace("2", "3") + QUADRUPLE)
    assert "earlier step double is not solved" in cli("run", "quadruple", "--bank", bank.folder).err
    draft.write_text(DOUBLE + QUADRUPLE)
    assert "earlier step" not in cli("run", "quadruple", "--bank", bank.folder).err


def test_a_bank_with_a_project_is_packed_whole_and_a_late_step_not_alone(project, tmp_path):
    with pytest.raises(InputError, match="`quadruple` builds on `double`"):
        project.pack("quadruple", out=tmp_path / "pack")
    assert project.pack(out=tmp_path / "bank pack") == ["double", "quadruple"]
    assert project.pack("double", "quadruple", out=tmp_path / "pack") == ["double", "quadruple"]
    with Judge(tmp_path / "pack") as student:
        assert student.start("quadruple", tmp_path) == str(tmp_path / "counting" / "solution.py")
