import pytest
from msgspec.structs import replace

from judge import Case, InputError, Judge, Solution
from judge.authoring.verification.gaps import gaps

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
    assert open(kept[0]).read() == solved  # noqa: SIM115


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
