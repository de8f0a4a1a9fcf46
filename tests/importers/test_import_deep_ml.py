"""The importer, on clones that are made up here in Deep-ML's layout."""

import json
import math
import os
import subprocess
import sys

import pytest

from judge.formats.loader import load
from judge.importers.deep_ml.agreement import agree
from judge.importers.deep_ml.clone import UnfitError
from judge.importers.deep_ml.prose import markdown
from judge.sandbox import Sandbox

SHRINK = "import numpy as np\n\ndef shrink(v, by=2):\n    return np.asarray(v) / by\n"
SHRINK_TESTS = [
    ("print(shrink(np.array([3, 4]), 2))", "[1.5 2. ]"),
    ("v = np.array([1.0])\nout = shrink(by=32, v=v)\nprint(np.round(out, 4))", "[0.0312]"),
    ("print(shrink(np.array([8])))", "array([4.])"),
]
TALLY = """\
class Tally:
    def __init__(self):
        self.seen = []

    def add(self, x):
        if x < 0:
            raise ValueError(x)
        self.seen.append(x)
        return self.seen

def ratio(a, b):
    return a / b
"""
TALLY_TESTS = [
    ("t = Tally()\nprint(t.add(1))\nprint('Then:', t.add(2))", "[1]\nThen: [1, 2]"),
    ("print(f'a={ratio(1, 3):.4f}, b={ratio(Tally().add(9)[0], 2)}')", "a=0.3333, b=4.5"),
    ("try:\n    Tally().add(-1)\n    print('took')\nexcept ValueError:\n    print('no')", "no"),
]
THIRD = "def third(x):\n    return x / 3\n"
ONE_THIRD = [("print(third(3))", "1.0")]
EXAMPLE = {"input": "v = [3, 4], by = 2", "output": "[1.5, 2.0]", "reasoning": "Halve each."}


def question(solution=THIRD, tests=ONE_THIRD, **others):
    return {
        "meta.json": json.dumps({"title": "Café sums", "difficulty": "Easy", "category": "Toys"}),
        "description.md": "Work out \\( x / k \\).",
        "learn.md": "Division undoes a product.",
        "example.json": json.dumps(EXAMPLE),
        "solution.py": solution,
        "starter_code.py": "",
        "tests.json": json.dumps([{"test": t, "expected_output": e} for t, e in tests], indent=1),
    } | {name.replace("_dot_", "."): text for name, text in others.items()}


def third(body, tests=ONE_THIRD):
    return question(f"import math, random\ndef third(x):\n    {body}\n", tests)


GOOD = {
    "1_shrink": question(SHRINK, SHRINK_TESTS, starter_code_dot_py="def shrink(v, by=2):\n\tpass"),
    "1_tally": question(TALLY, TALLY_TESTS),
    "2_test-rounds": question(tests=[("print(round(third(2), 2))", "0.67")]),
    "3_text-rounds": question(tests=[("print(third(2))", "0.667"), *ONE_THIRD]),
    "4_reference-rounds": third("return round(x / 3, 3)", [("print(third(0.1875))", "0.062")]),
    "5_windows": {n: "\ufeff" + text.replace("\n", "\r\n") for n, text in question().items()},
    "6_given-helper": question(
        "def third(x):\n    return np.float64(x) / divisor()\n",
        [("import math\nprint(third(math.floor(6.5)))", "2.0")],
        starter_code_dot_py="def third(x):\n\n\ndef divisor():\n    return 3\n",
    ),
    "7_tuple-keys": third("return {x: math.inf}", [("print(third((1, 2)))", "{(1, 2): inf}")]),
    "8_seeded": question(
        "import random\nrandom.seed(5)\ndef draw():\n    return random.random()\n",
        [("print(draw())", "0.6229016948897019")] * 2,
    ),
}
LUCKY = [("print(third(3) < 2)", "True"), ("print(third(0))", "0")]
BAD = {
    "10_disagrees": (question(tests=[("print(third(3))", "1.0002")]), "Expected 1.0002, got 1.0"),
    "11_near": (question(tests=[("print(third(3.01))", "1.0")]), "disagrees"),
    "12_shape": (question(SHRINK, [("print(shrink([2]))", "[[1.]]")]), "Expected [, got 1.0"),
    "13_random": (third("return random.random()", LUCKY), "not deterministic"),
    "14_endless": (third("while True: pass"), "Test 1: The reference fails"),
    "15_bad-json": (question(tests_dot_json="[{"), "tests.json is not valid"),
    "16_missing": (question(solution_dot_py=None), "no file solution.py"),
    "17_syntax": (question("def third(:"), "solution.py: It is not valid Python"),
    "18_solved": (question(starter_code_dot_py=THIRD), "The starter passes"),
    "19_weak": (question(tests=[("print(third(3) != 5)", "True")]), "passes every test"),
    "20_object": (third("return object()"), "not plain data"),
    "21_large": (question(learn_dot_md="x" * (2 << 20)), "larger than 1 MB"),
    "22_deep": (question(tests=[("print(third(3))", "[" * 50_000)]), "disagrees"),
    "23_tiny": (question(tests=[("print(third(3e-6))", "1e-06")]), "told from zero"),
    "24_label": (question(tests=[("print('Sum:', third(3))", "Mean: 1.0")]), "disagrees"),
    "25_more-text": (question(tests=[("print(third(3))", "1.0\n2.0")]), "disagrees"),
    "26_bool": (third("return x > 0", [("print(third(3))", "1")]), "got True"),
    "27_difficulty": (
        question(meta_dot_json='{"title": "T", "difficulty": "Tough"}'),
        "not one of: easy, medium, hard",
    ),
    "_template": (question(), "template"),
}


def make_clone(folder, questions):
    for name, contents in questions.items():
        (folder / "questions" / name).mkdir(parents=True)
        for file, text in contents.items():
            if text is not None:
                (folder / "questions" / name / file).write_bytes(text.encode())
    return folder


def judge(*arguments):
    command = [sys.executable, "-m", "judge", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def run_import(clone, bank):
    return judge("import", "deep-ml", clone, "--out", bank, "--allow-unconfined")


def contents(bank):
    return {path.relative_to(bank): path.read_bytes() for path in bank.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("import")
    clone = make_clone(folder / "clone", GOOD | {name: bad[0] for name, bad in BAD.items()})
    result = run_import(clone, folder / "bank")
    assert result.returncode == 0, result.stderr
    return folder / "bank", result.stdout


@pytest.fixture
def bank(imported):
    return imported[0]


def problem(bank, name):
    return load(str(bank / "problems" / f"{name}.yaml"))


def test_ids_keep_the_folder_names(bank):
    listed = json.loads(judge("list", "--json", "--bank", bank).stdout)
    assert [item["id"] for item in listed] == list(GOOD)


@pytest.mark.parametrize("name", BAD)
def test_an_unfit_question_is_listed_with_its_reason(imported, name):
    bank, printed = imported
    lines = (bank / "left-out.txt").read_text(encoding="utf-8").splitlines()
    (line,) = [line for line in lines if line.startswith(f"{name}:")]
    assert BAD[name][1] in line
    assert line in printed


def test_references_pass_and_only_thin_tests_are_found(bank):
    problems = json.loads(judge("verify", "--json", "--bank", bank).stdout)["problems"]
    assert len(problems) == len(GOOD)
    assert {finding["check"] for item in problems for finding in item["findings"]} == {"constant"}


def test_a_call_on_literals_is_a_plain_case(bank):
    shrink = problem(bank, "1_shrink")
    assert shrink.parameters == {"v": "ndarray", "by": "int"}
    assert [(case.input, case.script, case.output) for case in shrink.cases] == [
        ({"v": [3, 4], "by": 2}, None, [1.5, 2.0]),
        ({"v": [1.0], "by": 32}, None, [0.03125]),
        ({}, "shrink(np.array([8]))\n", [4.0]),
    ]
    assert len(shrink.examples) == 1


def test_prints_become_values_without_their_labels(bank):
    tally = problem(bank, "1_tally")
    assert (tally.function, tally.also) == ("Tally", ("ratio",))
    assert [case.output for case in tally.cases] == [[[1], [1, 2]], [0.3333333333, 4.5], ["no"]]
    assert "def add(self, x):" in tally.starter
    assert problem(bank, "7_tuple-keys").examples[0].output == {(1, 2): math.inf}


def test_the_words_carry_over(bank):
    shown = judge("show", "1_shrink", "--teach", "--bank", bank).stdout
    for words in ("Café sums", "easy", "Toys", "Halve each.", "Division undoes", "by=2):"):
        assert words in shown
    assert problem(bank, "1_shrink").statement == "Work out $x / k$.\n"
    assert problem(bank, "5_windows").examples[0].reasoning == ""


@pytest.mark.parametrize(
    ("name", "answer", "verdict"),
    [
        ("1_shrink", "v / by", "accepted"),
        ("1_shrink", "(v / by).round(4)", "accepted"),
        ("1_shrink", "(v / by + 1e-12).round(4)", "accepted"),
        ("1_shrink", "v / by + 1e-4", "wrong_answer"),
        ("1_shrink", "None", "wrong_answer"),
        ("2_test-rounds", "v / 3", "accepted"),
        ("2_test-rounds", "round(v / 3, 2)", "accepted"),
        ("2_test-rounds", "0.66", "wrong_answer"),
        ("3_text-rounds", "v / 3", "accepted"),
        ("3_text-rounds", "round(v / 3, 3)", "accepted"),
        ("3_text-rounds", "v / 3 + 0.001", "wrong_answer"),
        ("4_reference-rounds", "v / 3", "accepted"),
        ("4_reference-rounds", "0.062", "accepted"),
        ("4_reference-rounds", "0.063", "accepted"),
        ("4_reference-rounds", "0.0615", "wrong_answer"),
    ],
)
def test_a_right_answer_passes_rounded_or_not(bank, tmp_path, name, answer, verdict):
    solution = tmp_path / "mine.py"
    solution.write_text(f"shrink = third = lambda v, by=2: {answer}\n")
    report = json.loads(judge("run", name, solution, "--json", "--bank", bank).stdout)
    assert report["verdict"] == verdict


def test_a_second_import_changes_nothing_and_keeps_edits(tmp_path):
    clone = make_clone(tmp_path / "clone", {n: question() for n in ("1_a", "2_b", "_template")})
    bank = tmp_path / "bank"
    run_import(clone, bank)
    first = contents(bank)
    assert run_import(clone, bank).returncode == 0
    assert contents(bank) == first
    for name in ("problems/1_a.yaml", "left-out.txt"):
        with open(bank / name, "a") as file:
            file.write("# Mine.\n")
    edited = contents(bank)
    (bank / "problems" / "2_b.yaml").unlink()
    assert "1_a: kept." in run_import(clone, bank).stdout
    assert contents(bank).items() > edited.items()
    assert "_template" in (bank / "left-out-2.txt").read_text()


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_links_out_of_the_clone_and_pipes_are_not_read(tmp_path):
    outside = make_clone(tmp_path / "outside", {"q": question()}) / "questions" / "q"
    holed = question(learn_dot_md=None)
    clone = make_clone(tmp_path / "clone", {"1_link": holed, "2_pipe": holed})
    (clone / "questions" / "1_link" / "learn.md").symlink_to(outside / "learn.md")
    os.mkfifo(clone / "questions" / "2_pipe" / "learn.md")
    (clone / "questions" / "3_folder").symlink_to(outside)
    result = run_import(clone, tmp_path / "bank")
    assert result.returncode == 1
    assert result.stdout.count("leads out of the clone") == 2
    assert "2_pipe: left out" in result.stdout


def test_the_clone_s_code_runs_confined(tmp_path):
    if Sandbox().confinement != "full":
        pytest.skip("this machine cannot confine guests")
    mark = tmp_path / "mark"
    touch = f"open({str(mark)!r}, 'w').close()\n"
    questions = {
        "1_reference": question(touch + THIRD),
        "2_test": question(tests=[(touch + "print(third(3))", "1.0")]),
        "3_starter": question(starter_code_dot_py=touch),
        "4_text": question(tests=[("print(third(3))", touch)]),
    }
    result = run_import(make_clone(tmp_path / "clone", questions), tmp_path / "bank")
    assert "Imported 1 of 4" in result.stdout
    assert not mark.exists()


def test_a_wrong_path_is_named(tmp_path):
    result = run_import(tmp_path, tmp_path / "bank")
    assert (result.returncode, "no questions/ folder" in result.stderr) == (2, True)
    (tmp_path / "file").touch()
    result = run_import(make_clone(tmp_path, {"1_a": question()}), tmp_path / "file")
    assert (result.returncode, "is a file" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("[[ 1.  -2.5]\n [ 3.e-02  4. ]]", [[1.0, -2.5], [0.03, 4.0]]),
        ("(array([1, 2], dtype=int32), np.float64(0.5))", ([1, 2], 0.5)),
        ("np.array([ True False])", [True, False]),
        ("{'a, b': [np.True_, None], 2: -inf}", {"a, b": [True, None], 2: -math.inf}),
        ("array([], shape=(0, 3), dtype=float64)", []),
        ("[1 2],7", ([1, 2], 7)),
        ("(4,)", (4,)),
        ("{'b': 1, 'a': 2}", {"a": 2, "b": 1}),
    ],
)
def test_a_text_may_be_printed_in_another_way(text, value):
    assert not agree(repr(value), text, [], []).is_text_rounded


@pytest.mark.parametrize(
    ("printed", "text"),
    [
        ("[1, 2]", "[1 2"),
        ("[1, 5, 9]", "[1 ... 9]"),
        ("[1, 2]", "[1, -2]"),
        ("[inf]", "[-inf]"),
        ("3", "3 apples"),
        ("{'a': 1, 'b': 2}", "{'b': 1, 'a': 2}"),
    ],
)
def test_another_value_is_refused(printed, text):
    with pytest.raises(UnfitError, match="disagrees"):
        agree(printed, text, [], [])


def test_maths_in_code_is_left_alone():
    assert markdown(r"`\(a\)` and \[ \sum b \]") == "`\\(a\\)` and $$ \\sum b $$\n"
