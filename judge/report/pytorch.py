"""Say what kind of mistake a PyTorch solution makes, and then its likely cause."""

import math
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from judge.core.comparison import Difference, Tolerance, difference
from judge.core.nested import leaves, mapped, shape
from judge.core.problem import Problem
from judge.core.pytorch import is_scripted
from judge.diagnosis.observation import Observation
from judge.engine.evaluation import Trial
from judge.report.display import brief
from judge.report.layout import shortened
from judge.report.pytorch_errors import recognise, without_advice
from judge.report.symptoms import describe, likely_cause
from judge.text import counted

_MAX_NAMES = 12
# Of several parts that differ, the earliest here explains the others. A check is true or false.
_ORDER = ("type", "parameters", "shape", "output", "check", "gradient")
_TYPES = {"Tensor": "one tensor", "ndarray": "a NumPy array", "NoneType": "None"}
_TYPES |= {"float": "a Python float", "int": "a Python int", "dict": "a dict"}
_NO_GRADIENT = "Only a tensor carries a gradient, so "
_TYPE_CAUSES = {
    "NoneType": "Is a `return` missing?",
    "float": _NO_GRADIENT + "leave out `.item()` and `float()`.",
    "int": _NO_GRADIENT + "leave out `.item()` and `int()`.",
    "ndarray": _NO_GRADIENT + "leave out `.numpy()`, and compute with PyTorch.",
}
_REGISTER = (
    "Define each weight in `__init__`, by that name. It counts only as an `nn.Parameter`, a "
    "buffer, or part of a layer that is an attribute or in an `nn.ModuleList`."
)
_LAYOUT = "The weight of `nn.Linear(inputs, outputs)` has the shape (outputs, inputs)."
_UNLOADED = "They keep their random starting values, so the answer changes from run to run."
_UNSET = " Start each as the statement says, or leave it out if the statement does not name it."
_NO_TENSORS = (
    "This problem gives you NumPy arrays. To use PyTorch on one, convert it with `torch.as_tensor`."
)
_BIAS = " `nn.Linear` and `nn.Conv2d` add a bias unless you pass `bias=False`."
_RANDOM = (
    "The answer changes from run to run. Is dropout on, is a layer made anew on each call, or is "
    "something else drawn at random?"
)
_MODE = "A layer runs in another mode than the module was given. Leave out `eval()` and `train()`."
_CUT_OFF = "`detach()`, `.data`, `.item()`, `torch.tensor(...)` or `no_grad`"
_PARTLY_CUT_OFF = (
    f"The cause can be {_CUT_OFF} on the way to it, a constant that is not detached, or a step "
    "such as a clamp that changes the slope and hardly the value."
)
_OUTPUT_IS_RIGHT = "The output is right, but "


class Mistake(NamedTuple):
    """`facts` may hold values and the solution's text, and `outline` and `cause` hold neither.

    `part` is the key of the answer that is meant, and `actual` stands for one that never came.
    """

    kind: str
    facts: str
    outline: str
    cause: str = ""
    part: Any = None
    actual: str | None = None

    def told(self, *, is_shown: bool) -> str:
        lead = "" if self.kind == "check" else f"Wrong {self.kind}."
        return " ".join(filter(None, (lead, self.facts if is_shown else self.outline, self.cause)))


def mistake_in(
    problem: Problem, trial: Trial, seen: Observation | None, raised: tuple[str, str]
) -> Mistake | None:
    """`raised` is its exception in full and in fixed words."""
    (_, case, outcome, judgement), seen = trial, seen or Observation()
    if case.raises or judgement.verdict not in ("wrong_answer", "runtime_error", "load_error"):
        return None
    if is_scripted(problem, case) and not outcome.at_import:
        is_in_script = outcome.is_raised_by_script
        if is_in_script and (found := _base(problem, seen) or _weights(problem, trial, seen)):
            return found
        if (is_in_script or judgement.found) and (found := _returned(problem, trial, seen)):
            return found
        if judgement.found and not (problem.checker or problem.threshold_of(case)):
            return _unloaded(problem, seen) or _part(problem, trial, seen)
    known = recognise(outcome.text) if outcome.classes else None
    # An assertion's words are its author's, but for PyTorch's own about a device.
    if known and (known[0] == "device" or "AssertionError" not in outcome.classes):
        return Mistake(known[0], without_advice(raised[0]), raised[1], known[1])
    kinds = set(problem.parameters.values())
    has_arrays = "ndarray" in kinds and "tensor" not in kinds and not is_scripted(problem, case)
    is_misuse = {"TypeError", "AttributeError"}.intersection(outcome.classes)
    if has_arrays and is_misuse and not (outcome.at_import or outcome.unfit):
        return Mistake("check", *raised, _NO_TENSORS)
    return None


def among(problem: Problem, mistake: Mistake, trials: Sequence[Trial]) -> Mistake:
    """An output can be right by chance, so the other cases have a say."""
    for trial in trials if mistake.cause == _PARTLY_CUT_OFF else ():
        is_alike = trial.judgement.found and is_scripted(problem, trial.case)
        if is_alike and _part(problem, trial, Observation()).kind == "output":
            lead = f"It is right here, but not on {problem.case_name(trial.position)}. Here, "
            facts, outline = (text.replace(_OUTPUT_IS_RIGHT, lead, 1) for text in mistake[1:3])
            return Mistake("output", facts, outline, "Mend the output first.")
    return mistake


def _listed(names: list[str]) -> str:
    more = f" and {len(names) - _MAX_NAMES:,} more" if len(names) > _MAX_NAMES else ""
    return ", ".join(names[:_MAX_NAMES]) + more


def _quoted(names: list[str]) -> str:
    return _listed([f"`{name[:80]}`" for name in names])


def _base(problem: Problem, seen: Observation) -> Mistake | None:
    """The starter declares which of PyTorch's classes the script relies on."""
    heading = rf"class {problem.function}\(((?:\w+\.)*(Module|Optimizer|Function))\):"
    declared = re.search(heading, problem.starter_code or "")
    if not (declared and seen.bases) or declared[2] in seen.bases[1:]:
        return None
    must = f"`{problem.function}` must extend `{declared[1]}`."
    return Mistake("type", must, must, f"Begin it as the starter does: `{declared[0]}`", actual="")


def _weights(problem: Problem, trial: Trial, seen: Observation) -> Mistake | None:
    """Read why the problem's weights could not be loaded."""
    text, weights = trial.outcome.text, problem.module.weights if problem.module else {}
    if missing := re.search(r"Unexpected key\(s\) in state_dict: (.*)", text):
        shapes = {key: shape(trial.case.input.get(name)) for key, name in weights.items()}
        names = re.findall(r'"([^"]+)"', missing[1])
        lacked = [f"`{n}`" + (f" of shape {shapes[n]}" if n in shapes else "") for n in names]
        spare = [name for name in seen.state if weights and name not in weights]
        facts = f"The module lacks {_listed(lacked)}."
        facts += f" It has {_quoted(spare)}." if spare else ""
        outline = "The module lacks a weight that the problem loads."
        return Mistake("parameters", facts, outline, _REGISTER, actual="")
    if lacks := re.fullmatch(rf"'{problem.function}' object has no attribute '(\w+)'", text):
        facts = f"`{problem.function}` lacks `{lacks[1][:80]}`, which the problem asks for."
        outline = f"`{problem.function}` lacks a weight or a method that the problem asks for."
        is_method = f"def {lacks[1]}(" in (problem.starter_code or "")
        facts += f" It has {_quoted(seen.state)}." if seen.state and not is_method else ""
        cause = "Define each method that the starter has." if is_method else _REGISTER
        return None if recognise(text) else Mistake("check", facts, outline, cause, actual="")
    if lacks := re.fullmatch(r"'\w+' object has no attribute '(\w+)'", text):
        owners = re.findall(rf"\.(\w+)\.{lacks[1]}\b", problem.script_of(trial.case) or "")
        for owner in owners:
            if f"{owner}.weight" in seen.state:
                what = "is a layer, and the problem uses it as something else."
                facts, cause = f"`{owner}` {what}", "Should it be an `nn.Parameter`?"
                return Mistake("parameters", facts, f"An attribute {what}", cause, actual="")
    sizes = r"size mismatch for (\S+): .*?Size\(\[([\d, ]*)\]\).*?Size\(\[([\d, ]*)\]\)"
    if unfit := re.findall(sizes, text):
        facts = " ".join(
            f"`{name}` must have the shape {_shape(wanted)}, but has {_shape(got)}."
            for name, wanted, got in unfit[:3]
        )
        is_swapped = unfit[0][1].split(", ") == unfit[0][2].split(", ")[::-1]
        cause = _LAYOUT if is_swapped and unfit[0][0].endswith(".weight") else ""
        outline = "A weight does not have the shape that the problem states."
        return Mistake("parameters", facts, outline, cause, actual="")
    return None


def _shape(lengths: str) -> str:
    return f"({lengths})" if "," in lengths or not lengths else f"({lengths},)"


def _returned(problem: Problem, trial: Trial, seen: Observation) -> Mistake | None:
    if not seen.returned:
        return None
    (whole, *items), outcome, count = seen.returned, trial.outcome, len(problem.outputs)
    odd = next((name for name in (items if count > 1 else [whole]) if name != "Tensor"), None)
    found = trial.judgement.found
    if problem.script:  # Only its exception says what an author's own script needs.
        is_wrong = bool(odd and re.search(rf"\b{re.escape(odd)}'", outcome.text))
    elif found and found.kind == "value":  # Whatever it returned has stood for the tensors.
        is_wrong = False
    elif count > 1 and len(items) != count:
        is_wrong = True
    else:  # Where no gradient is taken, an array or a list may stand for a tensor.
        is_wrong = bool(odd) and (not found or found.kind == "type" or "Tensor" in items[count:])
    if not is_wrong:
        return None
    wanted = f"{count} tensors ({', '.join(problem.outputs)})" if count > 1 else "one tensor"
    got = _TYPES.get(whole, f"an object of type `{whole[:80]}`")
    if whole in ("tuple", "list"):
        kinds = f": {_listed([name[:80] for name in items])}" if odd in items else ""
        got = f"a {whole} of {counted(len(items), 'item')}{kinds}"
    cause = _TYPE_CAUSES.get(odd if odd in items else whole, "")
    if count < 2 and items:
        cause = "Return the result alone." if "Tensor" in items else "Leave out `.tolist()`."
    must = f"`{problem.function}` must return {wanted}"
    return Mistake("type", f"{must}, but it returned {got}.", f"{must}.", cause, actual=got)


def _unloaded(problem: Problem, seen: Observation) -> Mistake | None:
    if not (seen.is_random and seen.unloaded):
        return None
    lack = "does not have" if problem.module else "loads no values into"
    outline = f"The module has parameters that the problem {lack}"
    cause = _UNLOADED + _UNSET * (not problem.module)
    cause += _BIAS * any(name.endswith(".bias") for name in seen.unloaded)
    return Mistake("parameters", f"{outline}: {_quoted(seen.unloaded)}.", f"{outline}.", cause)


def _part(problem: Problem, trial: Trial, seen: Observation) -> Mistake:
    """Explain the part of the answer that comes first among those that differ."""
    expected, actual = trial.judgement.compared
    has_parts = type(expected) is type(actual) is dict and expected.keys() == actual.keys()
    pairs = {key: (expected[key], actual[key]) for key in expected} if has_parts else {}
    pairs, tolerance = pairs or {None: (expected, actual)}, Tolerance.of(problem.decimals)
    differing = {key: it for key in pairs if (it := difference(*pairs[key], tolerance))}
    kinds = {key: _kind(problem, key, pairs[key][0], it) for key, it in differing.items()}
    key = min(kinds, key=lambda each: _ORDER.index(kinds[each]))
    kind, found, (wanted, got) = kinds[key], differing[key], pairs[key]
    is_public = any(type(case.output) is dict and key in case.output for case in problem.examples)
    name = "The output" if key in (None, "output") else f"`{key}`"
    public = name if is_public or key is None else "A part of the answer"
    if kind == "shape" and None not in (shapes := (shape(wanted), shape(got))):
        facts = f"{name} must have the shape {shapes[0]}, but has {shapes[1]}."
        return Mistake(kind, facts, f"{public} has another shape.", _axes(*shapes), key)
    if kind in ("type", "parameters", "check") and problem.script and key is not None:
        facts = "{} should be {}, but is {}.".format(name, *map(brief, _short(pairs[key], problem)))
        return Mistake(kind, facts, f"{public} is not as it should be.", part=key)
    cause = likely_cause(found, is_float32=True)
    lead = ""
    if kind == "gradient":
        lead, cause = _OUTPUT_IS_RIGHT, _gradient(wanted, got, found)
        name, public = (each if each[0] == "`" else each.lower() for each in (name, public))
    elif kind == "output":
        cause = _RANDOM if seen.is_random else _MODE if seen.changes_mode else cause
    short = replace(found, actual=_short(found.actual, problem))
    if kind == "output" and key in (None, "output"):
        return Mistake(kind, describe(short, wanted, got), "Its values differ.", cause, key)
    facts = f"{lead}{name} differs. {describe(short, wanted, got)}"
    return Mistake(kind, facts, f"{lead}{public} differs.", cause, key)


def _short(value: Any, problem: Problem) -> Any:
    return mapped(lambda x: shortened(x, problem.decimals) if type(x) is float else x, value)


def _kind(problem: Problem, key: Any, wanted: Any, found: Difference) -> str:
    if declared := problem.parts.get(key, "gradient" if str(key).endswith(".grad") else None):
        return declared
    if found.kind in ("shape", "type"):
        return found.kind
    return "check" if type(wanted) is bool else "output"


def _axes(wanted: Any, got: Any) -> str:
    if not wanted:
        return "It must be one number, with no axes. Is a mean missing, or is an axis kept?"
    if [n for n in wanted if n != 1] == [n for n in got if n != 1] and len(got) != len(wanted):
        if len(got) > len(wanted):
            return "It has an extra axis of length 1: look at `unsqueeze` and `keepdim`."
        return "It lacks an axis of length 1: look at `squeeze()`, `flatten` and `keepdim`."
    if len(got) != len(wanted):
        return f"It has too {'many' if len(got) > len(wanted) else 'few'} axes."
    if sorted(wanted) == sorted(got):
        return "Its axes are in another order: look at `transpose` and `permute`."
    return "An axis has the wrong length."


def _gradient(wanted: Any, got: Any, found: Difference) -> str:
    if type(found.expected) is bool:
        return ""
    if type(found.actual) is float and not math.isfinite(found.actual):
        return "NaN or infinity comes from a root or log of 0, even in a branch that `where` drops."
    if not any(leaves(wanted)):
        return "No gradient may reach it. Use `detach()` on what is a constant."
    if not any(leaves(got)):
        return f"No gradient reaches it. Look for {_CUT_OFF}."
    if not found.expected:
        return "A gradient reaches an entry that should get none."
    return _PARTLY_CUT_OFF
