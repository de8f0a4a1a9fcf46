"""One solution in a guest: requests go in, and what comes back is checked before it is believed."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from judge.engine.solution import Solution
from judge.errors import InputError
from judge.guest.codec import CodecError, TooLargeError, decode, encode
from judge.model import Case, Limits, Problem, Verdict
from judge.sandbox import Budget, Guest, Sandbox, Stopped, heavy_imports
from judge.sandbox.watch import garbled, too_much_output
from judge.text import counted, nearest

TOGETHER_BYTES = 1 << 18
IMPORT_SECONDS = 3  # Beyond the limit for a case: a large package can take that long to import.


class Outcome(Struct):
    """What a request came to. With no `verdict`, it returned `value`. All its text is untrusted."""

    verdict: Verdict | None = None
    value: Any = None
    text: str = ""
    classes: Sequence[str] = ()  # Those of an exception, the most specific first.
    frames: Sequence[tuple[str, int, str]] = ()
    printed: bytes = b""
    seconds: float = 0.0
    at_import: bool = False

    @property
    def may_be_the_disk(self) -> bool:
        return "OSError" in self.classes and "PermissionError" not in self.classes

    @property
    def ends_guest(self) -> bool:
        """After anything but a value or an ordinary exception, the next case gets a new guest."""
        return bool(self.verdict and not self.classes)


def request(problem: Problem, case: Case) -> bytes:
    """Encode what a guest needs to run a case. The expected value is no part of it."""
    seed, arrays = problem.seed_of(case), problem.arrays_in(case)
    if script := problem.script_of(case):
        message: tuple[Any, ...] = ("script", script, case.input, arrays, seed)
    else:
        names = list(problem.parameters)
        values = [case.input[name] for name in names]
        message = ("call", problem.function, values, [names.index(name) for name in arrays], seed)
    try:
        return encode(message)
    except CodecError as error:
        raise InputError(f"{problem.path}: An input cannot be sent: {error}.") from None


class Contract(Struct, frozen=True):
    """What a solution must define, what it runs under, and what it is called with, if known."""

    names: tuple[str, ...]
    limits: Limits
    parameters: tuple[str, ...] | None = None
    mentions: bytes = b""  # Code that will run beside it, for the choice of what to preload.

    @classmethod
    def of(cls, problem: Problem) -> "Contract":
        scripts = {problem.script_of(case) for case in problem.cases}
        code = "\n".join(filter(None, scripts))
        needs_numpy = "np." in code or "ndarray" in problem.parameters.values()
        return cls(
            (problem.function, *problem.also),
            problem.limits,
            tuple(problem.parameters) if None in scripts else None,
            code.encode() + b" numpy" * needs_numpy,
        )

    def preload(self, solution: Solution) -> tuple[str, ...]:
        return heavy_imports(
            b"\n".join((solution.source, self.mentions, *solution.helpers.values()))
        )


class Execution:
    """Loads the solution when first asked, and again after a crash or a timeout."""

    def __init__(self, sandbox: Sandbox, solution: Solution, contract: Contract) -> None:
        self._sandbox, self._solution, self._contract = sandbox, solution, contract
        self._guest: Guest | None = None
        self._import_failure: Outcome | None = None
        self.is_spent = False  # Whether its first guest has ended.

    def __enter__(self) -> "Execution":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        guest, self._guest, self.is_spent = self._guest, None, True
        if guest:
            guest.close()

    def run(self, message: bytes, budget: Budget | None = None) -> Outcome:
        if self._guest is None and (failure := self.load()):
            return failure
        return self._ask(message, budget or Budget(self._contract.limits.seconds))

    def run_together(self, messages: list[bytes], seconds: float) -> list[Outcome] | None:
        """Run these in one exchange, within `seconds` in all. None at any limit or crash."""
        budget = Budget(min(seconds, self._contract.limits.seconds))
        try:
            replies = read_reply(self.relay(encode(("each", messages)), budget)).value
            if type(replies) is not list or list(map(type, replies)) != [bytes] * len(messages):
                return None
            if sum(map(len, replies)) > TOGETHER_BYTES:
                return None
            outcomes = list(map(read_reply, replies))
        except Stopped:
            return None
        return None if any(o.ends_guest or o.may_be_the_disk for o in outcomes) else outcomes

    def relay(self, message: bytes, budget: Budget) -> bytes:
        """Return a loaded guest's reply unread, for another guest. Raise Stopped at a limit."""
        assert self._guest
        try:
            return self._guest.ask(message, budget)
        except Stopped:
            self.close()
            raise

    def load(self, budget: Budget | None = None) -> Outcome | None:
        """Import the solution, unless that is done. Return why it failed, if it did."""
        if self._guest or self._import_failure:
            return self._import_failure
        solution, contract = self._solution, self._contract
        self._guest = self._sandbox.start(contract.preload(solution), contract.limits.memory_mb)
        arity = -1 if contract.parameters is None else len(contract.parameters)
        message = encode(("load", solution.source, solution.helpers, contract.names, arity))
        outcome = self._ask(message, budget or Budget(contract.limits.seconds + IMPORT_SECONDS))
        if outcome.verdict is None and outcome.value is None:
            return None
        self.close()
        outcome.at_import = True
        if outcome.verdict is None:
            outcome.text = self._broken_contract(outcome.value)
        if outcome.verdict in (None, "runtime_error", "wrong_answer"):
            outcome.verdict = "load_error"
        self._import_failure = outcome
        return outcome

    def _broken_contract(self, reply: Any) -> str:
        match reply:
            case ("missing", str(name), list(found)) if _all_text(found):
                has = (
                    f"It defines `{'`, `'.join(found[:10])}`."
                    if found
                    else "It defines no function."
                )
                advice = nearest(name, found[:100]).replace("Did you mean", "Should that replace")
                return f"The solution must define `{name}`. {has}{advice}"
            case ("arity", str(name), list(found)) if _all_text(found):
                wanted = self._contract.parameters or ()
                return (
                    f"`{name}` is called with {counted(len(wanted), 'argument')} "
                    f"({', '.join(wanted)}), but takes {len(found)} ({', '.join(found[:20])})."
                )
        return str(garbled())

    def _ask(self, message: bytes, budget: Budget) -> Outcome:
        guest = self._guest
        assert guest
        try:
            outcome = read_reply(guest.ask(message, budget))
        except Stopped as stop:
            outcome = Outcome(stop.verdict, text=str(stop))
            if stop.verdict == "time_limit":
                outcome.frames = _whereabouts(guest)
        if outcome.may_be_the_disk:
            guest.try_disk()
        outcome.printed, outcome.seconds = guest.printed, budget.cpu
        if outcome.ends_guest:
            self.close()
        return outcome


def read_reply(data: bytes) -> Outcome:
    try:
        reply = decode(data)
    except TooLargeError as error:
        reply = ("unsendable", str(error), True)
    except CodecError:
        raise garbled() from None
    match reply:
        case ("value", value):
            return Outcome(None, value)
        case ("raised", [_, *_] as classes, str(text), list(frames)) if _all_text(classes):
            if "MemoryError" in classes:
                return Outcome(
                    "memory_limit", None, "The solution ran out of memory.", (), _frames(frames)
                )
            if "OSError" in classes and "File too large" in text:
                return Outcome("output_limit", None, str(too_much_output()), (), _frames(frames))
            return Outcome("runtime_error", None, text, classes, _frames(frames))
        case ("unsendable", str(reason), is_size):
            verdict: Verdict = "output_limit" if is_size is True else "wrong_answer"
            return Outcome(verdict, text=f"The answer cannot be judged: {reason}.")
    raise garbled()


def _whereabouts(guest: Guest) -> list[tuple[str, int, str]]:
    try:
        match decode(guest.last_words() or b"N"):
            case ("interrupted", list(frames)):
                return _frames(frames)
    except CodecError:
        pass
    return []


def _frames(frames: list[Any]) -> list[tuple[str, int, str]]:
    return [
        frame
        for frame in frames[:20]
        if type(frame) is tuple
        and tuple(map(type, frame)) == (str, int, str)
        and 0 <= frame[1] < 2**31
    ]


def _all_text(items: Sequence[Any]) -> bool:
    return all(type(item) is str and len(item) < 1000 for item in items)
