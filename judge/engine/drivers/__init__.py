"""One driver for each kind of question. It puts the cases to a guest."""

from judge.core.problem import Problem
from judge.core.spec import KindName
from judge.engine.drivers.base import Driver
from judge.engine.drivers.call import CallDriver
from judge.engine.drivers.program import ProgramDriver
from judge.engine.drivers.script import ScriptDriver
from judge.engine.drivers.variables import VariablesDriver

__all__ = ["Driver", "driver_for"]

# A benchmark's driver holds guests from task to task, so its caller makes it.
_DRIVERS: dict[KindName, type[Driver]] = {
    "call": CallDriver,
    "script": ScriptDriver,
    "variables": VariablesDriver,
    "program": ProgramDriver,
}


def driver_for(problem: Problem) -> Driver:
    if problem.kind == "suite":
        from judge.engine.drivers.suite import SuiteDriver  # No other run pays for this import.

        return SuiteDriver(problem)
    if problem.kind == "query":
        from judge.engine.drivers.query import QueryDriver

        return QueryDriver(problem)
    return _DRIVERS[problem.kind](problem)
