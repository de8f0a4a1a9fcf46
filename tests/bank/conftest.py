import numpy as np
import pytest

from judge import Judge
from judge.authoring.verification.missing_libraries import missing_library
from judge.engine.checking import Checker
from judge.engine.outcome import Outcome
from judge.guest.codec import decode, encode
from judge.guest.library_types import built


def argument(kind, value, tensors):
    if kind != "tensor":
        return built(kind, value).copy()
    return pytest.importorskip("torch").tensor(np.array(value)) if tensors else np.array(value)


def with_gradients(problem, oracle, inputs):
    """Do what the script of a problem with `gradients` does, with the oracle as the solution."""
    torch = pytest.importorskip("torch")
    weights = problem.module.weights if problem.module else {}
    tracked = {name: inputs[weights.get(name, name)] for name in problem.gradients}
    tracked = {name: x.requires_grad_() for name, x in tracked.items() if x is not None}
    value = oracle(**inputs)
    outputs = dict(zip(problem.outputs, value, strict=True)) if problem.outputs[1:] else None
    outputs = outputs or {(*problem.outputs, "output")[0]: value}
    loss = sum((y.flatten() * torch.arange(y.numel()).cos()).sum() for y in outputs.values())
    gradients = torch.autograd.grad(loss, [*tracked.values()], materialize_grads=True)
    return outputs | {f"{name}.grad": grad for name, grad in zip(tracked, gradients, strict=True)}


@pytest.fixture(scope="session")
def agrees():
    """Check a problem's reference and stored answers against an independent implementation.

    `oracle` takes a case's inputs by name: tables as pandas objects, and arrays and tensors as NumPy
    arrays. With `tensors=True` it takes tensors, in float64, and returns only the outputs, whose
    `gradients` are then added. `where` picks the cases that it can answer. Cases that raise, or that
    have a script of their own, are left out.
    """
    with Judge() as judge:

        def check(problem_id, oracle, where=lambda **inputs: True, tensors=False):
            if missing := missing_library(judge.sandbox, judge.load(problem_id)):
                pytest.skip(f"{problem_id}: {missing}")
            grader = judge.grader(problem_id)
            with Checker(judge.sandbox, grader.problem) as checker:
                problem, compared = grader.problem, 0
                assert grader.grade(grader.package.reference()).verdict == "accepted"
                for index, case in enumerate(problem.cases):
                    inputs = case.input | {
                        name: argument(kind, case.input[name], tensors)
                        for name, kind in problem.library_types_in(case).items()
                    }
                    if case.raises or case.script or not where(**inputs):
                        continue
                    if tensors and problem.gradients:
                        value = decode(encode(with_gradients(problem, oracle, inputs)))
                    else:
                        value = decode(encode(oracle(**inputs)))
                    mark = checker.judge(case, Outcome(value=value))
                    assert mark.verdict == "accepted", (
                        problem.case_name(index),
                        case.output,
                        value,
                    )
                    compared += 1
                assert compared >= len(problem.cases) / 2

        yield check
