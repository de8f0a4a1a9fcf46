import contextlib
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from judge import Case, InputError
from judge.core.spec import Spec, Teaching
from judge.formats.loader import load, summarise
from judge.formats.writer import Writer

CLEAN = """\
title: Échelle
difficulty: hard
statement: |
  Scale by $\\alpha$.
function: f
parameters:
  x: list
examples:
  - input: {x: [1, 0.5]}
    output: [2, 1.0]
"""


def read(text, encoding="utf-8"):
    return load("problems/p.yaml", data=text.encode(encoding))


def value(text, declared="any"):
    spec = CLEAN.replace("x: list", f"x: {declared}").replace("{x: [1, 0.5]}", f"\n      x: {text}")
    return read(spec).examples[0].input["x"]


@pytest.mark.parametrize(
    ("text", "declared", "meant"),
    [
        ("1e-3", "any", 0.001),
        ("1.0e3", "any", 1000.0),
        ("-.5", "any", -0.5),
        ("\u22120.5", "any", -0.5),
        (".inf", "any", math.inf),
        ("[-inf, .NaN]", "any", [-math.inf, math.nan]),
        ("010", "any", 10),
        ("1_000", "any", 1000),
        ("None", "any", None),
        ("[no, on, y, 2024-01-01, 1:30]", "any", ["no", "on", "y", "2024-01-01", "1:30"]),
        ("'(1, 2)'", "any", "(1, 2)"),
        ("{1: a, [0, 1]: True}", "dict", {1: "a", (0, 1): True}),
        ("007", "str", "007"),
        ("0", "float", 0.0),
        ("1e3", "int", 1000),
        ("yes", "bool", True),
        ("null", "int", None),
    ],
)
def test_values_are_read_as_meant(text, declared, meant):
    assert repr(value(text, declared)) == repr(meant)


def test_a_long_integer():
    assert value("1" + "0" * 9999) == 10**9999


@pytest.mark.parametrize(
    ("text", "declared", "advice"),
    [
        ("(1.5, 2)", "any", "square brackets"),
        ("[(1, 2)]", "any", "square brackets"),
        ("np.array([1])", "any", "square brackets"),
        ("[0.1107 0.9513]", "any", "commas"),
        ("[[1 2] [3 4]]", "any", "commas"),
        ("[True False]", "any", "commas"),
        ("[-inf 0.]", "any", "commas"),
        ("[1.+0.j, 2.+0.j]", "any", "complex"),
        ("1.5, 2", "any", "square brackets"),
        ("0,5", "any", "no comma"),
        ("1/3", "any", "decimal number"),
        ("0x10", "any", "decimal number"),
        ("np.pi", "any", "decimal number"),
        ("1e999", "any", "too large"),
        ("{a:[1]}", "any", "space after each colon"),
        ("{a:1}", "any", "space after each colon"),
        ("'0.5'", "float", "Remove the quotes"),
        ("1.5", "int", "an integer"),
        ("[[1, 2], [3]]", "ndarray", "differ in length"),
        ("[1, a]", "ndarray", "only numbers"),
        ("!!python/object/apply:os.getcwd []", "any", "not allowed"),
        ("[" * 100_000, "any", "nest"),
        ("[" * 70 + "]" * 70, "any", "nests more than 64"),
        ("&a [*a]", "any", "no finished"),
        ("!npy ../outside.npy", "ndarray", "outside"),
    ],
    ids=lambda text: text[:20],
)
def test_doubtful_values_are_refused_at_their_line(text, declared, advice):
    with pytest.raises(InputError, match=rf"p\.yaml:10: .*{advice}"):
        value(text, declared)


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("examples:", "hiden: []\nexamples:", r":8: Unknown key `hiden`\. Did you mean `hidden`"),
        ("function: f", "function: f\nfunction: g", ":6: Duplicate key `function`"),
        ("{x: [1, 0.5]}", "{}", ":9: This input lacks the parameter `x`"),
        ("{x: [1, 0.5]}", "{x: [], z: 1}", ":9: `z` is not in `parameters`"),
        ("    output: [2, 1.0]\n", "", ":9: This case has no `output`"),
        ("output: [2, 1.0]", "output:", ":9: This case has no `output`"),
        ("hard", "tough", ":2: `tough` in `difficulty`"),
        ("x: list", "x: array", ":7: .*Did you mean `ndarray`"),
        ("function: f\n", "", ":1: Missing key `function`"),
        ("function: f", "function: f-g", ":5: `f-g` cannot be a name"),
        ("function: f", "function: f\nlimits: {seconds: 0}", ":6: .*limits.seconds"),
        ("function: f", "function: f\nformat: 2", ":6: .*Upgrade"),
        ("function: f", "function: f\nscript: |\n  a = 1\n  f(", ":8: The script is not valid"),
        ("function: f", "function: f\nscript: print(f(x))", ":6: .*no `print`"),
        ("|\n  Scale by $\\alpha$.", '"$\\alpha \\frac$"', ":3: .*single quotes"),
        ("|\n  Scale by $\\alpha$.", '"$\\theta$"', ":3: .*single quotes"),
        ("|\n  Scale by $\\alpha$.", '"$\\sum$"', ":3: .*single quotes"),
        ("  x: list", "\tx: list", ":7: .*Indent with spaces"),
        (CLEAN, "# nothing\n", ":1: The file is empty"),
    ],
)
def test_faults_name_their_line_and_cause(old, new, error):
    with pytest.raises(InputError, match=error):
        read(CLEAN.replace(old, new))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN.replace("\n", "\r\n"), "utf-8-sig"),
        (CLEAN, "utf-16"),
        (CLEAN.rstrip(), "utf-8"),
        (CLEAN.replace("hard", "Hard").replace("title", "Title").replace("list", "List"), "utf-8"),
        (
            CLEAN.replace("[1, 0.5]", "[&one 1, 5e-1]")
            .replace("input: {", "input: {<<: {x: *gone}, ")
            .replace("*gone", "[]"),
            "utf-8",
        ),
    ],
)
def test_files_as_people_save_them(text, encoding):
    assert read(text, encoding) == read(CLEAN)


def test_another_encoding_is_named():
    with pytest.raises(InputError, match=r":1: .*Save it as UTF-8"):
        read(CLEAN, "latin-1")


def test_an_alias_bomb_is_refused():
    levels = [f"&a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 15)]
    with pytest.raises(InputError, match="aliases expand"):
        value(f"[&a0 [1], {', '.join(levels)}]")


def test_an_array_file_keeps_its_type(bank):
    bank.write(
        "problems/p.yaml", CLEAN.replace("list", "ndarray").replace("[1, 0.5]", "!npy x.npy")
    )
    np.save(bank.path.with_name("x.npy"), np.arange(3, dtype="float32"))
    assert load(str(bank.path)).examples[0].input["x"].dtype == "float32"
    np.save(bank.path.with_name("x.npy"), np.array([{}], dtype=object))
    with pytest.raises(InputError, match="Cannot read the array"):
        load(str(bank.path))


def test_aliases_of_an_array_file_are_bounded(bank):
    bank.write("problems/p.yaml", CLEAN.replace("[2, 1.0]", "[&a !npy x.npy" + ", *a" * 700 + "]"))
    np.save(bank.path.with_name("x.npy"), np.zeros(100_000))
    with pytest.raises(InputError, match="numbers in all"):
        load(str(bank.path))


def test_several_faults_are_named_at_once():
    with pytest.raises(InputError, match=r"(?s):13: Unknown key.*:11: .*lacks.*:12: .*no `output`"):
        read(CLEAN + "  - {input: {}, output: 1}\n  - {input: {x: []}}\nhiden: []\n")


def test_a_summary_finds_keys_wherever_they_are(bank):
    summary, _ = summarise(str(bank.write("problems/p.yml", CLEAN + "topic: Late\n")))
    assert (summary.id, summary.title, summary.topic) == ("p", "Échelle", "Late")


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.text(max_size=9) | st.integers(), inner, max_size=3)
    ),
    max_leaves=8,
)
PROSE = st.text("ab \n#:'\"\\$-é", min_size=1).map(str.strip).filter(bool)


@given(VALUES, VALUES, PROSE | st.just("null"))
def test_what_is_written_is_read_back(given, output, prose):
    case = Case(input={"x": given}, output=output, reasoning=prose)
    spec = Spec(
        title=prose,
        difficulty="easy",
        statement=prose,
        function="f",
        parameters={"x": "any"},
        examples=(case,),
    )
    spec = replace(spec, constraints=(prose,), teaching=Teaching(steps=prose))
    back = read(Writer("p").spec(spec))
    assert all(
        repr(getattr(back, name)) == repr(getattr(spec, name)) for name in Spec.__struct_fields__
    )


@given(
    st.lists(
        st.tuples(
            st.integers(0, len(CLEAN)),
            st.integers(0, 9),
            st.text("[]{}:,-&*?|!'\" \n<a1", max_size=4),
        ),
        max_size=3,
    )
)
def test_a_damaged_file_loads_or_is_refused(edits):
    text = CLEAN
    for at, length, new in edits:
        text = text[:at] + new + text[at + length :]
    with contextlib.suppress(InputError):
        assert read(text).examples


def test_a_number_in_place_of_a_list_of_mappings_is_named(bank):
    with pytest.raises(InputError, match="`equivalent_mutants` is a list"):
        load(str(bank.write("problems/p.yaml", CLEAN + "equivalent_mutants: 1\n")))
