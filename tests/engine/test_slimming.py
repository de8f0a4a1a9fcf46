import pytest

from judge import Solution
from judge.engine.slimming import slimmed

TRAINING = "history = []\nfor step in range(3):\n    history.append(f(step))\nprint('trained')"
DOUBLE = "def f(x): return 2 * x"
# In each, the answer doubles only if a statement that does not define it has run.
NEEDED = {
    "a method": ["T = []", "T.append(2)", "def f(x): return T[0] * x"],
    "an alias": ["T = [1]", "U = T", "U[0] = 2", "def f(x): return T[0] * x"],
    "a global": ["K = 1", "def g():\n global K\n K = 2", "y = g()", "def f(x): return K * x"],
    "an argument": ["T = []", "def g(t): t.append(2)", "g(T)", "def f(x): return T[0] * x"],
    "a default": ["def f(x, k=[]):\n k.append(x)\n return k[0] * x", "f(2)"],
    "an attribute": ["def f(x): return f.k * x", "f.k = 2"],
    "a class": ["class C:\n k = []", "C().k.append(2)", "def f(x): return C.k[0] * x"],
    "a sum": ["K = 1", "K += 1", "def f(x): return K * x"],
    "a loop": ["K = 1", "for K in range(3): pass", "def f(x): return K * x"],
    "an old value": ["K = 2", "def f(x, k=K): return k * x", "K = 3"],
    "an old function": [DOUBLE, "g = f", "def f(x): return g(x)"],
    "an error": [DOUBLE, "[][0]\ndef f(x): return 0"],
    "a deletion": ["abs = None", "del abs", "def f(x): return abs(2) * x"],
    "a library": ["import math", "math.two = 2", "def f(x): return math.two * x"],
    "a setting": [
        "import decimal",
        "def setup(n): decimal.setcontext(decimal.Context(n))",
        "setup(2)",
        "def f(x): return decimal.getcontext().prec * x",
    ],
    "exec": ["K = 1", "exec('K = 2')", "def f(x): return K * x"],
    "a file": [
        "with open('k', 'w') as o: o.write('2')",
        "def f(x): return int(open('k').read()) * x",
    ],
    "an array's file": [
        "import numpy as np",
        "done = np.array([2]).tofile('k')",
        "def f(x): return int(np.fromfile('k', int)[0]) * x",
    ],
    "a draw": [
        "import random\nrandom.seed(1)",
        "first = random.random()",
        "K = 1 + (random.random() > 0.5)",
        "def f(x): return K * x",
    ],
    "a library's alias": ["import math", "m = math", "m.two = 2", "def f(x): return math.two * x"],
    "a setter's alias": [
        "from decimal import Context, Decimal, setcontext as use",
        "done = use(Context(1))",
        "def f(x): return float(Decimal('2.1') + 0) * x",
    ],
    "a passed function": ["def f(x): return f.k * x", "def g(h): h.k = 2", "g(f)"],
    "a subclass": [
        "class B: 0",
        "class C(B): 0",
        "def f(x): return (1 + len(B.__subclasses__())) * x",
    ],
    "a reset": ["abs = None", "%reset -f", "def f(x): return abs(2) * x"],
    "a module": [
        "%%writefile own.py\nT = []\ndef put(k): T.append(k)",
        "from own import T, put",
        "done = put(2)",
        "def f(x): return T[0] * x",
    ],
}


def slim(judge, bank, cells):
    problem = judge.load(bank.problem())
    return problem, slimmed(problem, Solution.read(bank.notebook(*cells)))


@pytest.mark.parametrize("cells", NEEDED.values(), ids=NEEDED)
def test_what_can_affect_the_answer_stays(judge, bank, cells):
    assert judge.run(*slim(judge, bank, cells)).verdict == "accepted"


@pytest.mark.parametrize(
    "cells",
    [
        [DOUBLE, TRAINING],
        [f"{DOUBLE}\n{TRAINING}"],
        ["import math\nK = 2", "def g(x): return K * x", "def f(x):\n    return g(x)", TRAINING],
        ["def f(x): return history", TRAINING, DOUBLE],
        ["def f(x):\n    history = [x, x]\n    return sum(history)", TRAINING],
        ["T = [2]", "def f(x): return T[0] * x", TRAINING.replace("f(step)", "step")],
    ],
)
def test_a_training_run_is_left_out(judge, bank, cells):
    problem, solution = slim(judge, bank, cells)
    assert not any("range(3)" in cell.code for cell in solution.cells)
    assert judge.run(problem, solution).verdict == "accepted"
