import pytest

BODY = "parameters: {x: int}\nexamples: [{input: {x: 1}, output: 2}, {input: {x: 2}, output: 4}]"


@pytest.mark.parametrize(
    ("generator", "words"),
    [
        ("def generate(rng):\n    return {", "line 2: SyntaxError"),
        ("def draw(rng): ...", "must define `generate(rng)`"),
        ("def generate(rng): return {'y': 1}", "`y` is not in `parameters`"),
    ],
)
def test_verify_fails_a_broken_generator(judge, bank, generator, words):
    (result,) = judge.verify(bank.problem(BODY, "def f(x): return 2 * x", generator=generator))
    (finding,) = result.findings
    assert finding.check == "solutions" and finding.file.endswith("generator.py")
    assert words in finding.message
