"""Each check of `judge verify`, with a problem that trips it."""

import subprocess
import sys

import jsonschema
import pytest
import yaml

from judge.authoring.verification.verify import verify

DOUBLE = "def f(x): return 2 * x"


def cases(*pairs, extra=""):
    rows = "".join(f"  - {{input: {{x: {x}}}, output: {output}}}\n" for x, output in pairs)
    return f"parameters: {{x: any}}\n{extra}examples:\n{rows}"


SOUND = cases((1, 2), (2.5, 5))
DESCENT = """
def f(x):
    X, y, w, b = x
    for _ in range(25):
        errors = [w * a + b - t for a, t in zip(X, y)]
        w, b = w - sum(e * a for e, a in zip(errors, X)) / 3, b - sum(errors) / 3
    return w, b
"""


@pytest.fixture
def check(judge, bank):
    return lambda *problem, mutants=False, **code: verify(
        judge.sandbox, str(bank.problem(*problem, **code)), with_mutants=mutants
    )


def test_a_sound_problem(check):
    result = check(
        SOUND,
        DOUBLE,
        mutants=True,
        accepted_a="def f(x): return x + x",
        mistakes_m='"Hm."\ndef f(x): return x',
    )
    assert (result.findings, result.notes, result.mutants) == ([], [], 3)


@pytest.mark.parametrize(
    ("name", "line", "words", "body", "reference", "code"),
    [
        ("reference", 8, "Expected 6, got 5.0", cases((1, 2), (2.5, 6)), DOUBLE, {}),
        ("accepted", 8, "accepted/a.py", SOUND, DOUBLE, {"accepted_a": "def f(x): return x + 1"}),
        ("mistake", 1, "mistakes/m.py passes", SOUND, DOUBLE, {"mistakes_m": DOUBLE}),
        (
            "tie",
            8,
            "0.03125 lies on a rounding tie",
            cases((1, 1), (32, 0.0312)),
            "def f(x): return 1 / x",
            {},
        ),
        (
            "tie",
            8,
            "Store the full value",
            cases((1, 1), (32, 0.0312)),
            "def f(x): return round(1 / x, 4)",
            {},
        ),
        (
            "tie",
            8,
            "0.03125",
            cases((1, 1), (32, 0.0312)),
            "def f(x, d=4): return round(1 / x, ndigits=d)",
            {},
        ),
        (
            "tie",
            8,
            "0.03125",
            cases((1, 1), (32, 0.0312)),
            "def f(x): return float(f'{1 / x:.4f}')",
            {},
        ),
        ("tie", 7, "-0.23125", cases((-37, -0.2313), (160, 1)), "def f(x): return x / 160", {}),
        ("noise", 8, "meant: true", cases((0, 0), (0.5, 1)), "def f(x): return int(x >= 0.5)", {}),
        ("not-finite", 8, "not finite", cases((1, 2), (".inf", ".inf")), DOUBLE, {}),
        ("constant", 6, "constant answer", cases((1, 1), (-1, 1)), "def f(x): return x * x", {}),
        ("constant", 6, "below 0.00005", cases((1e-5, 2e-5), (2e-5, 4e-5)), DOUBLE, {}),
        ("related", 6, "`gone`", cases((1, 2), (2, 4), extra="related: [p, gone]\n"), DOUBLE, {}),
        ("solutions", 1, "no reference", SOUND, None, {}),
        ("invalid", 6, "Unknown key", cases((1, 2), extra="hiden: []\n"), DOUBLE, {}),
        (
            "deterministic",
            7,
            "second run",
            SOUND,
            "import random\ndef f(x): return 2 * x + (x == 1) * random.random() / 1e5",
            {},
        ),
        (
            "time-limit",
            8,
            "under 3 times",
            cases((1, 2), (2, 4), extra="limits: {seconds: 0.3}\n"),
            DOUBLE,
            {
                "accepted_a": "import time\ndef f(x):\n    while time.process_time() < 0.12: pass\n    return 2 * x"
            },
        ),
    ],
)
def test_a_fault_is_found_with_its_line(check, name, line, words, body, reference, code):
    (finding,) = check(body, reference, **code).findings
    assert (finding.check, finding.line) == (name, line)
    assert words in finding.message


def test_an_answer_that_rounding_noise_decides(check):
    inputs = [[1, 2, 3], [0.4, 0.7, 1], 0.3, 0.1]
    scope = {}
    exec(DESCENT, scope)
    body = cases((inputs, list(scope["f"](inputs))), ([[0] * 3, [0] * 3, 7, 0], [7, 0]))
    assert [finding.check for finding in check(body, DESCENT).findings] == ["noise"]


def test_a_full_value_or_a_mark_settles_a_case(check):
    assert check(cases((1, 1), (32, 0.03125)), "def f(x): return round(1 / x, 4)").findings == []
    assert (
        check(cases((0, 0), (0.5, "1, meant: true")), "def f(x): return int(x >= 0.5)").findings
        == []
    )


def test_everything_is_reported_at_once(cli, bank):
    bank.problem(
        cases((1, 2), (2, 5), extra="related: [gone]\n"),
        DOUBLE,
        mistakes_m="def f(x): return 3 * x - 1",
    )
    result = cli("verify", "--json", "--bank", bank.folder)
    assert (result.status, result.json["ok"]) == (1, False)
    assert {f["check"] for f in result.json["problems"][0]["findings"]} == {
        "related",
        "mistake",
        "reference",
    }
    bank.write("problems/q.yaml", "[")
    result = cli("verify", "--bank", bank.folder)
    assert result.status == 2
    assert "p.yaml:9: [reference]" in result.out and "q.yaml:2: [invalid]" in result.out


def test_a_survivor_is_shown_with_a_case_that_kills_it(check):
    body, square = cases((0, 0), (1, 1)), "def f(x):\n    return x ** 2"
    generator = "def generate(rng): return {'x': rng.randint(2, 999)}"
    findings = check(body, square, mutants=True, generator=generator).findings
    assert [f.line for f in findings] == [2, 2]
    assert "- return x ** 2\n+ return x ** 1\n" in findings[0].message
    offered = findings[0].message.splitlines()[-1]
    assert check(f"{body}hidden:\n{offered}", square, mutants=True).findings == []


def test_a_case_that_needs_an_array_file_is_not_offered_to_paste(check, monkeypatch):
    monkeypatch.setattr("judge.authoring.cases.drawing._BYTES_DRAWN_AT_ONCE", 1)
    generator = "def generate(rng): return {'x': [rng.randint(2, 999)] * 10_001}"
    body, square = cases(([0], 0), ([1], 1)), "def f(x): return max(x) ** 2"
    findings = check(body, square, mutants=True, generator=generator).findings
    assert any("too large to print" in finding.message for finding in findings)
    assert not any("!npy" in finding.message for finding in findings)


def test_an_equivalent_mutant_can_be_excused(check):
    source, pairs = "def f(x):\n    return x if x > 0 else -x", [(-1, 1), (0.5, 0.5), (0, 0)]
    (finding,) = check(cases(*pairs), source, mutants=True).findings
    excuse = "equivalent_mutants: [{line: return x if x >= 0 else -x, reason: Zero.}]\n"
    assert "x >= 0" in finding.message
    assert check(cases(*pairs, extra=excuse), source, mutants=True).findings == []


@pytest.mark.confined
def test_an_authors_code_is_confined(check, bank):
    (finding,) = check(SOUND, f"open({str(bank.path)!r})").findings
    assert "does not allow" in finding.message


def test_the_schema_accepts_the_bank_and_refuses_a_typo(cli, judge):
    validator = jsonschema.Draft202012Validator(cli("schema").json)
    with open(judge.banks.find("gradient-descent-simple"), encoding="utf-8") as file:
        problem = yaml.safe_load(file)
    assert validator.is_valid(problem)
    assert not validator.is_valid(problem | {"hiden": []})


def test_pytest_verifies_a_bank(bank):
    def run():
        return subprocess.run(
            [sys.executable, "-m", "pytest", "-q"], cwd=bank.folder, capture_output=True, text=True
        ).stdout

    bank.problem(SOUND, DOUBLE)
    assert "1 passed" in run()
    bank.problem(SOUND, DOUBLE, mistakes_m=DOUBLE)
    assert "m.py passes every case" in run()


def test_the_plugin_imports_nothing_heavy():
    code = "import sys, judge.pytest_plugin; print({'yaml', 'msgspec', 'judge.api'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
