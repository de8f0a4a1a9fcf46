"""Making problems: new, fill, copy and pack."""

import pytest
from msgspec.structs import replace

from judge import Case, InputError
from judge.authoring.fill import fill
from judge.authoring.verification.verify import verify
from judge.formats.package import Package
from judge.formats.writer import Writer

DOUBLE = "def f(x): return 2 * x"
GENERATOR = "def generate(rng): return {'x': rng.randint(3, 10**6)}"
START = "parameters: {x: any}\ngenerate: {cases: 2}\n"
EXAMPLE = "examples:\n  - input: {x: 1}\n"


def is_within(before, after):
    remaining = iter(after)
    return all(character in remaining for character in before)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "body",
    [
        EXAMPLE,
        EXAMPLE.rstrip() + "  # no final newline",
        EXAMPLE + "    output:  # later\nhidden:\n",
        EXAMPLE + "hidden: ~\n",
        EXAMPLE + "  - script: |\n      f(2)",
        EXAMPLE + "hidden: []  # none yet\ndecimals: 4\n",
        EXAMPLE
        + "    reasoning: |\n      Twice é.\n\n# Next.\nhidden:\n- input:\n    x: 1e1  # ten\n\n# End.\n",
        "hidden: [{input: {x: 2}},]\nexamples: [{input: {x: 1}, reasoning: 'é😀'}]\n",
        "examples:\n  - &one\n    input: {x: 1}\nhidden:\n  - *one\n",
        "examples:\n  - input: &one {x: 1}\nhidden:\n  -\n    input: *one\n",
        "examples:\n  - script: |\n      f(1)\n    weight: 2\n...\n",
    ],
)
def test_fill_only_inserts_and_then_rests(judge, bank, body, newline):
    path = bank.problem(START + body, DOUBLE, generator=GENERATOR)
    before = "\ufeff" + path.read_text("utf-8").replace("\n", newline)
    path.write_bytes(before.encode())
    assert fill(judge.sandbox, str(path)).cases == 2
    after = path.read_bytes()
    assert is_within(before.replace("[]", "").replace("~", ""), after.decode())
    assert after.count(b"\n") == after.count(newline.encode())
    assert judge.load(path).examples[0].output == 2
    assert verify(judge.sandbox, str(path)).findings == []
    fill(judge.sandbox, str(path))
    assert path.read_bytes() == after


def test_a_typed_output_stays_even_if_wrong(judge, bank):
    path = bank.problem(
        "parameters: {x: any}\n" + EXAMPLE + "    output: 7\n  - input: {x: 3}\n", DOUBLE
    )
    fill(judge.sandbox, str(path))
    assert [case.output for case in judge.load(path).cases] == [7, 6]


def test_a_tie_is_stored_in_full(judge, bank):
    body = "parameters: {x: any}\nexamples: [{input: {x: 32}}, {input: {x: 3}}]"
    path = bank.problem(body, "def f(x): return round(1 / x, 4)")
    fill(judge.sandbox, str(path))
    assert [case.output for case in judge.load(path).cases] == [0.03125, 0.3333]


def test_unsound_draws_are_drawn_again(judge, bank):
    generator = (
        "def generate(rng): return {'x': rng.choice([0, 1e308, rng.random(), rng.random()])}"
    )
    path = bank.problem(
        START.replace("2", "12") + EXAMPLE, "def f(x): return 2 * x + 0 / x", generator=generator
    )
    assert set(fill(judge.sandbox, str(path)).redrawn) == {"reference", "not-finite"}
    assert len(judge.load(path).hidden) == 12
    assert verify(judge.sandbox, str(path)).findings == []


def test_large_arrays_go_to_files(judge, bank):
    generator = "import numpy as np\ndef generate(rng): return {'x': np.random.rand(200, 100)}"
    reference = "def f(x): return 2 * x"
    path = bank.problem(START.replace("any", "ndarray") + EXAMPLE, reference, generator=generator)
    fill(judge.sandbox, str(path))
    assert path.stat().st_size < 1000
    assert judge.run(path, bank.write("s.py", reference)).passed == 3


def test_large_arrays_within_an_answer_go_to_files_unchanged(judge, bank):
    reference = "def f(x): return {'halves': [x / 2] * 10_001, 'wide': [-1] + [2**63 + 1] * 10_001}"
    path = bank.problem("parameters: {x: any}\n" + EXAMPLE, reference)
    fill(judge.sandbox, str(path))
    assert "'halves': !npy" in path.read_text("utf-8")
    output = judge.load(path).examples[0].output
    assert output == {"halves": [0.5] * 10_001, "wide": [-1] + [2**63 + 1] * 10_001}


def test_the_arrays_of_hidden_cases_are_never_among_the_given_files(judge, bank):
    body = "files: [p]\nparameters: {x: any}\nexamples: [{input: {x: 0}, output: []}]\nhidden:\n"
    bank.write("problems/p/0123456789ab.npy", "")  # The author's own, for all its look.
    bank.write("problems/p/notes.txt", "")
    path = bank.problem(body + "  - input: {x: 10001}\n", "def f(x): return [0.5] * x")
    fill(judge.sandbox, str(path))
    assert list(judge.load(path).contents) == ["p/0123456789ab.npy", "p/notes.txt"]
    (array,) = (each for each in path.parent.glob("p/*.npy") if each.stat().st_size)
    array.rename(array.with_name("answer.npy"))
    path.write_text(path.read_text().replace(array.name, "answer.npy"))
    with pytest.raises(InputError, match=r":5: .*give away `p/answer\.npy`"):
        judge.load(path)


def test_a_fill_past_the_limits_of_a_file_names_the_limit(judge, bank, monkeypatch):
    monkeypatch.setattr("judge.formats.tree.MAX_ITEMS", 100)
    path = bank.problem("parameters: {x: any}\n" + EXAMPLE, "def f(x): return [x] * 200")
    with pytest.raises(InputError, match=r"is unchanged.*over 100 values"):
        fill(judge.sandbox, str(path))


def test_a_program_s_text_is_not_taken_for_maths(judge, bank):
    heading = "title: T\ndifficulty: easy\nstatement: S\ngenerate: {cases: 1}\n"
    path = bank.write("problems/p.yaml", heading + "examples: [{stdin: a}]\n")
    bank.write("solutions/p/solution.py", "import sys\nprint(sys.stdin.read())")
    bank.write("solutions/p/generator.py", r"def generate(rng): return 'tea $2\r\ncake $3\n'")
    fill(judge.sandbox, str(path))
    (case,) = judge.load(path).hidden
    assert case.stdin == "tea $2\r\ncake $3\n"
    assert case.output.split() == ["tea", "$2", "cake", "$3"]


@pytest.mark.parametrize(
    ("reference", "generator", "error"),
    [
        ("def f(x): raise KeyError", GENERATOR, r"p\.yaml:8: .*raises: KeyError"),
        ("def f(x): 2 * x", GENERATOR, "returns None"),
        ("def f(x): return {x}", GENERATOR, "cannot hold a set"),
        (DOUBLE, "def generate(rng): return {'y': 1}", "`y` is not in `parameters`"),
        (DOUBLE, "def generate(rng): return {'x': 5}", "1 of 2 cases"),
        (DOUBLE, "def generate(rng):\n    1 / 0", "line 2: ZeroDivisionError"),
    ],
)
def test_a_failed_fill_changes_nothing(judge, bank, reference, generator, error):
    path = bank.problem(START + EXAMPLE, reference, generator=generator)
    before = path.read_bytes()
    with pytest.raises(InputError, match=error):
        fill(judge.sandbox, str(path))
    assert path.read_bytes() == before


@pytest.mark.parametrize("name", ["my-mean", "2024", "class"])
def test_a_new_problem_verifies(cli, name):
    assert cli("new", name).status == 0
    assert cli("verify", "--mutants").status == 0
    assert cli("new", name).status == 2


def test_a_bank_is_found_from_its_own_folders(cli, bank):
    bank.problem(reference="def f(x): return x")
    for folder in "problems", "solutions/p":
        assert cli("verify", cwd=bank.folder / folder).status == 1
    cli("new", "q", cwd=bank.folder / "problems")
    assert bank.path.with_name("q.yaml").exists()


def test_the_default_starter_names_the_parameters_where_gradients_are_checked(judge, bank):
    body = "parameters: {x: tensor, n: int}\ngradients: [x]\n"
    path = bank.problem(body + "examples: [{input: {x: [1], n: 2}, output: 1}]")
    assert judge.load(path).starter_code.endswith("def f(x, n):\n    ...\n")


def test_the_default_starter_for_a_class(judge, bank):
    problem = judge.load(
        bank.problem(
            "also: [Model]\nparameters: {x: any}\nscript: f(Model())\nexamples: [{output: 1}]"
        )
    )
    assert problem.starter_code == "class Model:\n    ...\n\n\ndef f(*arguments):\n    ...\n"


def test_an_id_cannot_be_a_path(cli, tmp_path):
    assert cli("new", "../x").status == 2
    assert list(tmp_path.iterdir()) == []


def test_a_private_copy_and_its_pack(cli, judge, tmp_path):
    public = judge.load("gradient-descent-simple")
    assert cli("copy", public.id, "--out", "private").status == 0
    assert cli("copy", public.id, "--out", "private").status == 2
    private = judge.load(tmp_path / f"private/problems/{public.id}.yaml")
    assert (private.statement, private.examples) == (public.statement, public.examples)
    drawn = [case for case in private.hidden if case.generated]
    assert len(drawn) == len(public.hidden) > 5 * (len(private.hidden) - len(drawn))
    assert not [case for case in drawn if case in public.hidden]
    assert cli("verify", "--mutants", "--bank", "private").status == 0

    assert cli("pack", "--bank", "private", "--out", "private").status == 2
    assert cli("pack", "--bank", "private", "--out", "pack").status == 0
    pack = tmp_path / "pack"
    assert {path.relative_to(pack).as_posix() for path in pack.rglob("*.*")} == {
        f"problems/{public.id}.yaml",
        f"{public.id}/solution.py",
    }
    report = cli("run", public.id, public.solutions + "/solution.py", "--json", cwd=pack).json
    assert (report["verdict"], report["scope"], report["total"]) == ("accepted", "examples", 2)
    assert "Only the examples were checked" in report["message"]


def test_a_copy_replaces_only_cases_that_are_public(cli, judge, bank, tmp_path):
    hidden = "hidden: [{input: {x: -1}, output: -2, weight: 7}, {input: {x: 2}, output: 4}]"
    path = bank.problem(START + EXAMPLE + "    output: 2\n" + hidden, DOUBLE, generator=GENERATOR)
    assert (
        "keeps 2 that the shipped bank does not have" in cli("copy", path, "--out", "private").out
    )
    private = tmp_path / "private/problems/p.yaml"
    assert judge.load(private).hidden == judge.load(path).hidden
    assert judge.run(private, bank.write("s.py", "def f(x): return 2 * abs(x)")).score == 2 / 9


def test_a_copy_knows_public_cases_under_any_name(judge, bank, tmp_path):
    shipped = judge.load("hinge-loss")
    bank.write("problems/p.yaml", Writer("p").spec(replace(shipped, function="f")))
    package = Package(shipped)
    bank.write("solutions/p/solution.py", package.reference().source + b"f = hinge_loss\n")
    bank.write("solutions/p/generator.py", package.generator().source)
    copied = judge.copy(bank.path, tmp_path / "private")
    assert (copied.drawn, copied.private) == (len(shipped.hidden), 0)


def test_a_copy_keeps_a_public_case_that_has_a_weight_or_alone_catches_a_mistake(judge, bank):
    public = judge.load("hinge-loss")
    weighted, telling, plain = public.hidden[:3]
    own = Case(input={"y": [1], "scores": [0.125]}, output=0.875)
    mine = replace(public, hidden=(replace(weighted, weight=3.0), telling, plain, own))
    for name, content in Writer("mine").files(mine).items():
        bank.write(name, content)
    reference = "def hinge_loss(y, scores): return __import__('lib').loss(y, scores)\n"
    loss = "def loss(y, s): return sum(max(0, 1 - a * b) for a, b in zip(y, s)) / len(y)\n"
    bank.write("solutions/mine/solution.py", reference)
    bank.write("solutions/mine/lib.py", loss)
    bank.write(
        "solutions/mine/generator.py",
        "def generate(rng): return {'y': [1, 1], 'scores': [rng.random(), 0]}",
    )
    slip = f"def hinge_loss(y, s): return loss(y, s) + (s == {telling.input['scores']})"
    bank.write("solutions/mine/mistakes/m.py", loss + slip)
    copied = judge.copy(bank.folder / "problems/mine.yaml", bank.folder / "private")
    assert (copied.drawn, copied.private, copied.public) == (3, 1, 2)
    kept = [case for case in judge.load(copied.path).hidden if not case.generated]
    assert kept == [replace(weighted, weight=3.0), telling, own]
