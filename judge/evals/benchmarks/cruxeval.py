"""CRUXEval: predict what the function `f` returns, or an input for which it returns `output`."""

import ast
from typing import Literal

import msgspec
from msgspec import Struct

from judge.core.problem import BenchmarkTest
from judge.core.spec import Limits
from judge.core.syntax import parse
from judge.evals.replies.layout import blocks_in
from judge.evals.task import Task, tested

_LIMITS = Limits(3.0, 2048)
_LAST_LINES = 100
_REFUSAL = "def answer(): raise ValueError({!r})\n"


class _Fields(Struct):
    code: str
    input: str
    output: str
    mode: Literal["output", "input"] = "output"


class _Prediction(Task, frozen=True):
    """A sample is an expression, or ends with `assert f(...) == ...`."""

    mode: str = "output"

    def program(self, code: str) -> str:
        call, value = _sides(code)
        is_call = isinstance(call, ast.Call) and getattr(call.func, "id", "") == "f"
        wanted, expression = "a value", value
        if self.mode == "input":
            wanted, expression = "a call of f", call if is_call else None
        try:
            if expression:
                return f"def answer(): return ({ast.unparse(expression)})\n"
        except (RecursionError, ValueError):
            pass
        return _REFUSAL.format(f"The answer must be {wanted}, or `assert f(...) == ...`.")


def _sides(reply: str) -> tuple[ast.expr | None, ast.expr | None]:
    """Return the call and the value in the final answer. A bare expression may be either."""
    answer = reply.rpartition("[ANSWER]")[2].partition("[/ANSWER]")[0]
    lines = [line.strip("`. ") for line in answer.strip().splitlines()[-_LAST_LINES:]]
    claims = [line[line.index("assert ") :] for line in lines if "assert f(" in line]
    for text in answer, *blocks_in(answer)[1][-1:], *claims[-1:], *lines[-1:]:
        match parse(text.strip()):
            case ast.Module([*_, ast.Assert(ast.Compare(call, [ast.Eq() | ast.Is()], [value]))]):
                return call, value
            case ast.Module([ast.Expr(expression)]):
                return expression, expression
    return None, None


def task_of(record: dict[str, object]) -> Task:
    fields = msgspec.convert(record, _Fields)
    test = BenchmarkTest("", {"": f"assert answer() == ({fields.output})"}, is_declared=True)
    is_input = fields.mode == "input"
    # A prediction of the output is not given `f`, which could do the work for it.
    problem = tested(["answer"], test, _LIMITS, fields.code if is_input else "")
    reference = f"f({fields.input})" if is_input else fields.output
    return _Prediction("", problem, reference, form="expression", mode=fields.mode)
