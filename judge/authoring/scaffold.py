"""A small, complete problem to start a new one from."""

import keyword
import os
import re
from string import Template

from judge import files
from judge.errors import InputError
from judge.formats.bank import problem_files

_FILES = {
    "problems/$id.yaml": """\
title: '$title'
difficulty: easy  # easy, medium or hard
topic: Statistics
statement: |
  Return the weighted mean of `values`, $$\\sum_i w_i x_i / \\sum_i w_i$$.
constraints:
  - Both lists have the same length, at least 1, and each weight is positive.
function: $function
parameters:  # In call order. Some types: int, float, str, list, ndarray, tensor, dataframe.
  values: list
  weights: list
examples:
  - input: {values: [1, 4], weights: [2, 1]}
    output: 2.0
    reasoning: (2 * 1 + 1 * 4) / (2 + 1) = 2.
# `judge fill` writes each `output` that you leave out, and draws this many cases from generator.py.
generate: {cases: 10}
hidden:
  - label: a single value  # A learner who fails a hidden case sees only its label.
    input: {values: [-2.5], weights: [3]}
    output: -2.5
  - label: integer values with fractional weights
    input: {values: [5, 2, -1], weights: [1, 0.25, 5.75]}
    output: -0.0357142857
  - label: tiny weights
    input: {values: [1, 3], weights: [1e-15, 3e-15]}
    output: 2.5
""",
    "solutions/$id/solution.py": """\
def $function(values, weights):
    return sum(w * x for w, x in zip(weights, values)) / sum(weights)
""",
    "solutions/$id/accepted/loop.py": """\
def $function(values, weights):
    mean = seen = 0
    for x, w in zip(values, weights):
        seen += w
        mean += (x - mean) * w / seen
    return mean
""",
    "solutions/$id/mistakes/divides_by_count.py": '''\
"""You divide by the number of values. What should the weights add up to?"""


def $function(values, weights):
    return sum(w * x for w, x in zip(weights, values)) / len(values)
''',
    "solutions/$id/generator.py": '''\
def generate(rng):
    """Return one case. `rng` is a seeded random.Random."""
    count = rng.randint(1, 8)
    label, digits = rng.choice([("fractional values", 2), ("integer values", None)])
    values = [round(rng.uniform(-10, 10), digits) for _ in range(count)]
    weights = [round(rng.uniform(0.1, 3), 2) for _ in range(count)]
    return {"label": label, "input": {"values": values, "weights": weights}}
''',
}


def new(problem_id: str, bank: str) -> list[str]:
    """Write the problem, and return its files."""
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,99}", problem_id):
        raise InputError(f"`{problem_id}` cannot be an id: use up to 100 letters, digits, - and _.")
    if taken := problem_files(bank).get(problem_id):
        raise InputError(f"{taken} already exists, and is left as it is.")
    function = problem_id.lower().replace("-", "_")
    if (
        not function.isidentifier()
        or keyword.iskeyword(function)
        or function in ("sum", "zip", "len")
    ):
        function = "solve"
    names = {
        "id": problem_id,
        "function": function,
        "title": re.sub("[-_]+", " ", problem_id).capitalize(),
    }
    made = {
        Template(path).substitute(names): Template(text).substitute(names).encode()
        for path, text in _FILES.items()
    }
    files.create(bank, made)
    return [os.path.join(bank, path) for path in made]
