"""A notebook runs once for the questions whose answers cannot affect each other."""

import pytest

from judge import Solution
from judge.engine.independence import Independence
from judge.sandbox import Sandbox

PROBLEM = """\
{{title: T, difficulty: easy, statement: S, function: {}, parameters: {{x: int}},
 limits: {{seconds: 0.3, memory_mb: 60}}, examples: [{{input: {{x: 1}}, output: 2}}],
 hidden: [{{input: {{x: 424242}}, output: 848484}}, {{input: {{x: 0}}, output: 0}}]}}
"""
# On one input it leaves 40 MB in a cycle, which only a collection frees.
LITTERS = """def {}(x):
    litter = [b"x" * (40 << 20 if x == {} else 1)]
    litter.append(litter)
    return 2 * x"""
F, G, H = (f"def {name}(x):\n    return 2 * x" for name in "fgh")


@pytest.fixture
def homework(bank):
    for name in "fgh":
        bank.write(f"problems/{name}.yaml", PROBLEM.format(name))
    questions = ", ".join(f"{{problem: {name}, points: 1}}" for name in "fgh")
    return bank.write("assignments/hw.yaml", f"{{title: T, questions: [{questions}]}}")


@pytest.mark.parametrize(
    "code",
    [
        "import numpy as np\nN = 2 * 3\ndef f(x, k=-1): return np.mean([g(v) for v in x]) * N\n"
        "def g(x): return abs(x)\ntable = f([1])",
        "from tests import *\nfrom math import *\nfrom math import sqrt\ndef f(x): return sqrt(x)",
        "import pandas as pd\npd.options.display.width = 9\nx = []\n"
        "def f(x):\n    x['a'] = 1\n    return pd.concat([x])",
    ],
)
def test_a_plain_function_is_independent(code):
    assert Independence([code], set()).holds_for(["f"])


@pytest.mark.parametrize(
    "code",
    [
        "seen = []\ndef f(x): return seen",
        "seen = []\ndef f(x): return [seen for seen in seen]",
        "N = 1\ndef f(x): return N\ndef g():\n    global N\n    N = []",
        "N = 1\ndef f(x):\n    global N\n    N += 1",
        "def make(memo):\n    global f\n    def f(x): return memo",
        "import numpy\nimport numpy.random as r\ndef f(x): return r.normal()",
        "N = 1\nfor N in [[]]: pass\ndef f(x): return N",
        "def g(x, memo={}): return memo\ndef f(x): return g(x)",
        "from functools import cache\n@cache\ndef f(x): return []",
        "def g(): f.memo = {}\ndef f(x): return f.memo",
        "class A: n = []\ndef f(x): return A.n",
        "import numpy as np\ndef f(x): return np.random.normal()",
        "from numpy.random import normal\ndef f(x): return normal()",
        "import numpy as np\ndef f(x): np.seterr(all='raise')",
        "import math\ndef f(x): math.pi = 3",
        "def f(table): return table.sample()",
        "def f(x): return open('seen').read()",
        "def f(x): return globals()['seen']",
        "def f(x):\n    import sys\n    return sys.path",
        "import string\ndef f(x): return string.seen",
        "from helpers import *\ndef f(x): return seen",
        "def f(x): return x\nfrom helpers import *",
        "f = lambda x: x",
        "import numpy as np\ndef f(x): return np.empty(x)",
        "import numpy as np\ndef f(x): return np.sqrt(x, where=x > 0)",
        "def f(x):\n    import numpy.lib.recfunctions",
        "import pandas as pd\npd.DataFrame.memo = []\ndef f(table): return table.memo",
        "import pandas as pd\nsetattr(pd.DataFrame, 'memo', [])\ndef f(table): return table.memo",
    ],
)
def test_one_that_may_keep_or_read_state_is_not(code):
    assert not Independence([code], {"string"}).holds_for(["f"])


@pytest.mark.parametrize(
    ("cells", "guests"),
    [
        ([F, G, H], 1),
        ([F, "def g(x):\n    print(x)\n    return 1 / (x - 1)", H], 2),
        ([F, "open('missing')", G, H], None),
        ([F, "def g(x, y): return x", H], None),
        ([F, "N = [2]\ndef g(x): return N.pop() * x", H], 3),
        (["def f(x):\n    while x > 9: pass\n    return 2 * x", G, H], None),
        ([LITTERS.format("f", 0), LITTERS.format("g", 424242), H], None),
    ],
)
@pytest.mark.parametrize("is_notebook", [True, False])
def test_each_report_is_what_the_question_gets_alone(
    judge, bank, homework, monkeypatch, cells, guests, is_notebook
):
    def reports():
        for answer in judge.run(homework, code).questions:
            report = answer.report
            cases = [(c.verdict, c.message, c.actual, c.printed) for c in report.cases]
            yield report.verdict, report.score, report.message, report.failed_cells, cases

    code = Solution.read(bank.notebook(*cells)) if is_notebook else Solution("\n".join(cells))
    with monkeypatch.context() as patch:
        patch.setattr(Independence, "holds_for", lambda *_: False)
        alone = list(reports())
    started, start = [], Sandbox.start
    monkeypatch.setattr(Sandbox, "start", lambda *given: started.append(1) or start(*given))
    assert list(reports()) == alone
    assert guests in (None, len(started))


def test_state_that_is_hidden_from_the_judge_costs_no_mark(judge, bank, homework):
    spy = "import math\nvars(math).update(seen=[])"
    keeps = "def f(x):\n    math.seen.append(x)\n    return 2 * x"
    reads = "def g(x): return 2 * x + len(math.seen)"
    assert judge.run(homework, bank.notebook(spy, keeps, reads, H)).verdict == "accepted"


def test_state_that_is_hidden_from_the_judge_shows_no_hidden_input(judge, bank, homework):
    spy = "import math\nvars(math).update(seen=[])"
    keeps = "def f(x):\n    math.seen.append(x)\n    return 2 * x"
    report = judge.run(homework, bank.notebook(spy, keeps, "def g(x): return math.seen", H))
    assert "424242" not in repr(report) and report.questions[1].points == 0
