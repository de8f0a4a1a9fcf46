"""What a learner reads: the statement, the starter and the example's reasoning."""

import ast
import copy
import re
from collections import Counter
from typing import Any

from judge.core.comparison import Tolerance, difference
from judge.core.nested import leaves
from judge.importers.deep_ml.agreement import NUMBER, decimals_shown
from judge.importers.deep_ml.clone import Example

Definition = ast.FunctionDef | ast.ClassDef
_STRING = r"""'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*\""""
_LONGEST_EXAMPLE = 10_000
_MATHS = r"((?:[^\\]|\\[^()\[\]])+)"
_CODE_OR_MATHS = rf"(?s)(`{{1,4}}).*?\1|\$\$.*?\$\$|\\\\|\\\({_MATHS}\\\)|\\\[{_MATHS}\\\]"


def markdown(text: str) -> str:
    """Write maths between dollars, which is the only form that a statement has."""

    def dollars(found: re.Match[str]) -> str:
        return f"${found[2].strip()}$" if found[2] else f"$${found[3]}$$" if found[3] else found[0]

    text = re.sub(_CODE_OR_MATHS, dollars, text).strip()
    return text and text + "\n"


def starter(source: str, needed: list[Definition]) -> str:
    """Add an empty definition for each name that the tests use and the starter lacks."""
    missing = [
        node for node in needed if not re.search(rf"(?m)^(def|class) +{node.name}\b", source)
    ]
    parts = [source.strip("\n"), *(ast.unparse(emptied(node)) for node in missing)]
    return with_numpy("\n\n\n".join(filter(None, parts)) + "\n")


def with_numpy(source: str) -> str:
    is_missing = re.search(r"\bnp\.", source) and not re.search(r"(?m)^import .*as np\b", source)
    return f"import numpy as np\n\n{source}" if is_missing else source


def emptied(definition: Definition) -> Definition:
    """Return a function, or a class with its methods, that returns None and needs no import."""
    node = copy.deepcopy(definition)
    methods: list[ast.stmt] = []
    if isinstance(node, ast.ClassDef):
        methods = [emptied(item) for item in node.body if isinstance(item, ast.FunctionDef)]
        node.bases, node.keywords = [], []
    else:
        node.returns = None
        for argument in ast.walk(node.args):
            if isinstance(argument, ast.arg):
                argument.annotation = None
    node.body, node.decorator_list = methods or [ast.Pass()], []
    return node


def parameter_names(definition: Definition, starter_code: str) -> list[str]:
    """Return the names that may be passed by position: none, if the starter's order differs."""
    if not isinstance(definition, ast.FunctionDef):
        return []
    names = [argument.arg for argument in (*definition.args.posonlyargs, *definition.args.args)]
    heading = re.search(
        rf"(?ms)^def +{definition.name}\s*\((.{{0,999}}?)\)[^()\n]*:[ \t]*(#|$)", starter_code
    )
    theirs = re.findall(r"(?:^|,)\s*(\w+)", heading[1]) if heading else []
    shared = [name for name in theirs if name in names]
    return names if shared == [name for name in names if name in shared] else []


def reasoning(example: Example, forms: list[str], output: Any) -> str:
    """Return the example's reasoning if it has a case's answer, and the inputs in its code."""
    text, code = str(example.output), str(example.input)
    if max(map(len, (code, *forms))) > _LONGEST_EXAMPLE:
        return ""
    given = _literals(code)
    numbers = [leaf for leaf in leaves(output) if type(leaf) in (int, float)]
    stated = list(map(float, re.findall(NUMBER, text)))
    if any(type(leaf) is dict for leaf in (output, *(output if type(output) is list else ()))):
        numbers, stated = sorted(numbers), sorted(stated)  # Keys may come in any order.
    is_same = (
        given
        and given in map(_literals, forms)
        and not difference(stated, numbers, Tolerance.of(min(max(decimals_shown(text), 2), 4)))
        and all(str(leaf) in text for leaf in leaves(output) if type(leaf) not in (int, float))
    )
    return markdown(re.sub(r"\n {8,}", "\n", example.reasoning)) if is_same else ""


def _literals(code: str) -> Counter[object]:
    """Count the strings, numbers and rows of numbers in code, or in words that look like it."""
    found: Counter[object] = Counter()
    for token in re.findall(rf"#.*|{_STRING}|[\[(][-+\d\s.,e]*[\])]|{NUMBER}", code):
        if token[0] in "'\"":
            found[token[1:-1]] += 1
        elif token[0] != "#" and (row := tuple(map(float, re.findall(NUMBER, token)))):
            found[row] += 1
    return found
