"""A case is a call of the solution's function, unless it has a script of its own."""

from judge.core.spec import Case
from judge.engine.drivers.script import ScriptDriver
from judge.guest.protocol import Call, Expect, Request


class CallDriver(ScriptDriver):
    def message(self, case: Case) -> Request:
        if case.script:
            return super().message(case)
        problem, names = self.problem, list(self.problem.parameters)
        kinds = {names.index(name): kind for name, kind in problem.library_types_in(case).items()}
        arguments = [case.input[name] for name in names]
        return Call(problem.function, arguments, kinds, problem.seed_of(case), {})

    def expectation(self) -> Expect:
        arity = len(self.problem.parameters) if self.problem.is_called else None
        return super().expectation()._replace(arity=arity)
