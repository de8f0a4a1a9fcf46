"""A wrong PyTorch solution is told which kind of mistake it makes, in its own terms."""

import re
from pathlib import Path

import msgspec
import pytest
import yaml
from msgspec.structs import replace

from judge import Grader, Solution
from judge.report.text import as_html, render

pytest.importorskip("torch")
SURVEY = yaml.safe_load(Path(__file__).with_name("pytorch_mistakes.yaml").read_text())
IMPORTS = "import math, torch\nimport numpy as np\nimport torch.nn.functional as F\nfrom torch import nn\n"
MISTAKES = {m[1]: (problem, *m) for problem in SURVEY for m in SURVEY[problem]["mistakes"]}
WORDS = {
    "an extra axis": "must have the shape (1, 2, 2), but has (1, 1, 2, 2). It has an extra axis",
    "the weights are returned too": "must return one tensor, but it returned a tuple of 2 items",
    "an array": "returned a NumPy array. Only a tensor carries a gradient",
    "a float": "leave out `.item()`",
    "a detached softmax": "The output is right, but `x.grad` differs. Expected 0.468",
    "a clamp that holds the gradient back": "Hidden 2: Wrong gradient. The output is right, but "
    "`policy.grad` differs. The cause can be",
    "the default bias": "does not have: `q_proj.bias`, `k_proj.bias`, `v_proj.bias`, `o_proj.bias`",
    "other names": "lacks `o_proj.weight` of shape (2, 2). It has `out_proj.weight`.",
    "a weight with two axes": "`weight` must have the shape (2,), but has (1, 2).",
    "the teacher is trained": "No gradient may reach it.",
    "dropout": "Is dropout on",
    "put into evaluation mode": "another mode",
    "a column broadcasts against a row": "It is right here, but not on",
}


@pytest.fixture(scope="module")
def run(judge):
    graders = {}

    def grade(name, old, new):
        if name not in graders:
            problem = judge.load(name)
            problem = replace(problem, hidden=problem.hidden[:4])
            graders[name] = Grader(judge.sandbox, problem, [], counterexamples=False)
        source = SURVEY[name]["right"]
        assert old in source
        return graders[name].grade(Solution(IMPORTS + source.replace(old, new)))

    return grade


@pytest.mark.parametrize("what", MISTAKES)
def test_the_right_kind_is_named(run, what):
    problem, kind, _, old, new = MISTAKES[what]
    message = run(problem, old, new).message
    assert re.findall(r"Wrong (\w+)\.", message) == [kind], message
    assert WORDS.get(what, "") in message


def test_the_survey_is_whole():
    assert len(MISTAKES) == 60 and WORDS.keys() <= MISTAKES.keys()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("multi-head-attention", "lacks `q_proj.weight` of shape (2, 2), `k_proj.weight` of shape"),
        ("lora-linear", "`LoRALinear` lacks `A`"),
        ("adamw-optimizer", "calls `super().__init__(params, defaults)`"),
    ],
)
def test_a_starter_is_told_what_to_define(judge, name, words):
    problem = replace(judge.load(name), hidden=())
    text = render(Grader(judge.sandbox, problem, []).grade(Solution(problem.starter_code)))
    assert words in text
    assert "state_dict" not in text and "RuntimeError" not in text


def test_the_values_come_first_and_the_script_on_request(run):
    report = run("gradient-accumulation", "/ kept", "/ 2")
    text, asked = render(report), render(report, script=True)
    lines = text.splitlines()
    assert lines[2] == "Example 1: wrong answer" and lines[3].startswith("  expected  {'losses':")
    assert text.index("  actual") < text.index("  input     weight = torch.tensor(")
    assert "register_forward_hook" not in text and "--script" in text
    assert "register_forward_hook" in asked and "--script" not in asked
    shown, _, folded = as_html(report).partition("<details>")
    assert "register_forward_hook" in folded and "register_forward_hook" not in shown


@pytest.mark.parametrize(
    ("code", "kind"),
    [
        ("return type('SECRET', (), {})()", "type"),
        ("self.SECRET = nn.Parameter(torch.randn(1)); x = x + self.SECRET", "parameters"),
        ("raise RuntimeError('SECRET shapes cannot be multiplied')", "shape"),
        ("print('SECRET'); return x.new_ones(7, 7, 7, 7, 7)", "shape"),
    ],
)
def test_a_hidden_case_names_the_kind_and_nothing_else(judge, bank, code, kind):
    body = """
    parameters: {x: tensor}
    module: {}
    gradients: [x]
    examples: [{input: {x: [1.0]}, output: {output: [1.0], x.grad: [1.0]}}]
    hidden: [{input: {x: [4242.0]}, output: {output: [4242.0], x.grad: [1.0]}}]
    """
    source = (
        f"class f(nn.Module):\n  def forward(self, x):\n    if x > 2:\n      {code}\n    return x"
    )
    report = judge.run(bank.problem(body), Solution(IMPORTS + source))
    assert report.message.startswith(f"Hidden 1: Wrong {kind}.")
    assert not re.search(r"SECRET|4242|7, 7", msgspec.json.encode(report).decode())


def test_a_notebook_is_told_the_same(judge, bank):
    code = SURVEY["swiglu-feed-forward"]["right"].replace(", bias=False", "")
    problem = replace(judge.load("swiglu-feed-forward"), hidden=())
    report = judge.run(problem, bank.notebook(IMPORTS, "print(torch.randn(3))", code))
    assert "does not have: `gate.bias`, `up.bias`, `down.bias`." in report.message


LORA = """class LoRALinear(nn.Module):
    def __init__(self, base, rank, alpha):
        super().__init__()
        self.base = base.requires_grad_(False)
        self.A = nn.Parameter(torch.ones(rank, base.in_features))
        self.B = nn.Parameter(torch.zeros(base.out_features, rank))
    def forward(self, x): return self.base(x) + x @ self.A.T @ self.B.T
"""
RANDOM_START = """class Linear(nn.Module):
    def __init__(self, n, m, bias, noise):
        super().__init__()
        self.weight, self.bias = nn.Parameter(torch.randn(m, n)), nn.Parameter(torch.zeros(m))
    def forward(self, x): return x @ self.weight.T + self.bias
"""
PLAIN = "class {}:\n    def __init__(self, *arguments, **options): pass"


@pytest.mark.parametrize(
    ("name", "source", "words", "misleading"),
    [
        ("rms-norm", PLAIN.format("RMSNorm"), "must extend `torch.nn.Module`", "weight"),
        ("lora-linear", PLAIN.format("LoRALinear"), "must extend `torch.nn.Module`", "weight"),
        ("adamw-optimizer", PLAIN.format("AdamW"), "Optimizer`. Begin it as the starter", "weight"),
        ("lora-linear", LORA, "lacks `merge`, which the problem asks for. Define each m", "weight"),
        ("lora-linear", LORA.replace("self.A", "self.lora_A"), "It has `lora_A`", "method"),
        (
            "lora-linear",
            LORA + "    def merge(self): self.base.weight += self.B @ self.A",
            "use `copy_` under `no_grad`",
            "lacks",
        ),
        ("rms-norm", "def RMSNorm(*_): pass", "must extend `torch.nn.Module`", "return"),
        ("rms-norm", PLAIN.format("RMSNorm(nn.Module)"), "Call `super().__init__()`", "asks for"),
        (
            "lora-linear",
            LORA.replace("Parameter(torch.ones(rank, base.in_features))", "Linear(2, rank)"),
            "`A` is a layer",
            "any",
        ),
        ("dpo-loss", "def dpo_loss(p, *_): return p.reshape(2, 4 / 2)", "with `//`", "dtype"),
        ("linear-layer", RANDOM_START, "Start each as the statement says", "does not have"),
        ("dpo-loss", "def dpo_loss(p, *_): return np.exp(p)", "through NumPy", "detach().numpy()"),
        (
            "layer-normalization",
            "def layer_norm(x, *_): return torch.mean(x, dim=-1)",
            "gives you NumPy arrays",
            "\n.",
        ),
        ("layer-normalization", "def layer_norm(*_): return 1 / 0", "ZeroDivision", "NumPy"),
    ],
    ids=lambda value: value[:20],
)
def test_the_advice_fits_the_mistake(judge, name, source, words, misleading):
    problem = replace(judge.load(name), hidden=())
    grader = Grader(judge.sandbox, problem, [])
    message = grader.grade(Solution(IMPORTS + source)).message
    assert words in message and misleading not in message


@pytest.mark.parametrize(
    ("line", "is_advised"),
    [
        ('self.get_submodule("missing")', False),
        ('self.get_parameter("running_mean")', True),
        ('self.get_buffer("eps")', True),
    ],
)
def test_only_an_unregistered_weight_is_told_to_register(run, line, is_advised):
    mode = "if self.training:"
    report = run("batch-norm-module", mode, f"{line}\n        {mode}")
    assert report.verdict == "runtime_error"
    assert ("Register each weight" in report.message) == is_advised, report.message
