"""The judge as a reward function for training."""

import math
import os
import warnings
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial as bound
from numbers import Integral, Real
from typing import Any, TypeVar

from msgspec import Struct

from judge.errors import InputError, JudgeError
from judge.evals.records import MAX_LINE_CHARACTERS
from judge.evals.replies.extraction import code_of, lack_of_code, unfenced
from judge.evals.replies.layout import is_reasoning_open
from judge.evals.reward.task_cache import KnownTasks, Prepared, Record
from judge.evals.reward.threads import ScoringThreads
from judge.evals.scoring.scorer import Score, Scorer
from judge.formats.bank import Banks
from judge.sandbox import Sandbox

Result = TypeVar("Result")
_MEGABYTES_TO_START = 256
_TOO_LONG = Score(False, f"failed: the reply is longer than {MAX_LINE_CHARACTERS >> 20} MB")
_TOGETHER = (
    "its test has to run in the sample's own process, where a sample could fool it. "
    "Reward(allow_together=True) takes such tasks"
)


class Feedback(Struct, frozen=True):
    """How a reply did. `score` is its reward, and `result` is "passed" or the first failure."""

    score: float | None
    result: str
    tests_passed: int
    tests_total: int


class Reward:
    """Scores a model's replies: 1.0 if the code passes all of its task's tests, and else 0.0.

    TRL's trainers take it as a reward function. It can be pickled, shared by threads and used
    after a fork. On a machine that cannot confine code, it raises `InputError`.

    Args:
        partial: Give the share of the tests that passed.
        allow_together: Take tasks whose test has to run in the sample's own process, where a
            sample could fool it.
        starts_in_reasoning: The chat template opens the model's reasoning, as with `<think>`,
            so a reply that never closes it has no answer.
        timeout: CPU seconds for a sample, in place of its benchmark's limit.
        workers: How many samples run at once. The default is one for each core.
        python: The interpreter that runs samples. The default is this one.
        bank: Where to find the problems that records of `judge prompts` name.

    Example:
        >>> task = {"test_list": ["assert double(2) == 4"]}
        >>> Reward()(completions=["def double(x): return 2 * x", "No idea."], task=[task, task])
        [1.0, 0.0]
    """

    def __init__(
        self,
        *,
        partial: bool = False,
        allow_together: bool = False,
        starts_in_reasoning: bool = False,
        timeout: float | None = None,
        workers: int | None = None,
        python: str | os.PathLike[str] | None = None,
        bank: str | os.PathLike[str] | None = None,
    ) -> None:
        for value, kind in (timeout, Real), (workers, Integral):
            if value is not None and not (isinstance(value, kind) and 0 < float(value) < math.inf):
                raise InputError("`timeout` must be a number above 0, and `workers` a whole one.")
        self.__name__ = "judge"  # Trainers log a reward under its function's name.
        self._partial, self._allow_together = partial, allow_together
        self._starts_in_reasoning = starts_in_reasoning
        self._timeout, self._workers = timeout and float(timeout), workers
        self._banks = Banks(None if bank is None else os.fspath(bank))
        self._sandbox = Sandbox(None if python is None else os.fspath(python))
        self._by_process: dict[int, tuple[ScoringThreads, KnownTasks]] = {}
        self._check_confinement()
        if python is not None:  # One that does not work is the caller's to mend.
            self._sandbox.start((), _MEGABYTES_TO_START).close()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_by_process": {}}

    def __call__(
        self,
        prompts: Sequence[Any] | None = None,
        completions: Sequence[Any] = (),
        task: Sequence[Record] | None = None,
        **_: Any,
    ) -> list[float | None]:
        """Return a reward for each completion, or None where the judge or the task is at fault.

        Each None comes with a warning that says why.

        Args:
            prompts: Read only to see whether one ends inside the model's reasoning.
            completions: Raw replies, each a string or a list of chat messages.
            task: For each, a record as in a file of tasks, or that record as JSON.
        """
        prompts = () if prompts is None else prompts
        if not (_is_list(prompts) and _is_list(completions)):
            raise InputError("`completions`, and any `prompts`, must be lists.")
        if task is None or not _is_list(task) or len(task) != len(completions):
            raise InputError("Give `task`: a list with one record for each of `completions`.")
        replies = list(map(_text, completions))
        opened = [*map(_opens_reasoning, prompts), *[False] * len(replies)]
        scores = self._scores(replies, task, opened)
        _warn(scores)
        return list(map(_reward, scores))

    def check(self, reply: Any, task: Record) -> Feedback:
        """Run all of the task's tests on one reply, and say how it did."""
        (score,) = self._scores([_text(reply)], [task], [False], counts=True)
        return Feedback(_reward(score), score.result, score.tests_passed, score.tests_total)

    def accepts(self, task: Record) -> bool:
        """Say whether this reward can score the task here. Use it to filter a data set."""
        return not isinstance(self._prepared([task])[0], Score)

    def compute_score(self, *given: Any, **named: Any) -> Any:
        """Score a reply, or a list of them, as any of verl's reward managers asks.

        verl has no None. So each reply to a task that is left out gets 0.0, with a warning, and a
        fault of the judge raises JudgeError.
        """
        if len(given) > 2:
            given = given[1:]  # The data source comes first.
        named = dict(zip(("solution_str", "ground_truth"), given, strict=False)) | named
        if is_batch := {"solution_strs", "ground_truths"} <= named.keys():
            replies, tasks = named["solution_strs"], named["ground_truths"]
        elif {"solution_str", "ground_truth"} <= named.keys():
            replies, tasks = [named["solution_str"]], [named["ground_truth"]]
        else:
            raise InputError("Give `solution_str` and `ground_truth`, or their plurals.")
        if not (_is_list(replies) and _is_list(tasks) and len(replies) == len(tasks)):
            raise InputError("Give one of `ground_truths` for each of `solution_strs`.")
        scores = self._scores(list(map(_text, replies)), tasks, [False] * len(replies))
        for score in scores:
            if score.is_fault:
                raise JudgeError(score.result)
        _warn(scores)
        return [score.share for score in scores] if is_batch else scores[0].share

    async def call_async(self, *given: Any, **named: Any) -> list[float | None]:
        """Call the reward without blocking the event loop."""
        return await self._awaited(bound(self, *given, **named))

    async def check_async(self, reply: Any, task: Record) -> Feedback:
        """As `check`, without blocking the event loop."""
        return await self._awaited(bound(self.check, reply, task))

    async def compute_score_async(self, *given: Any, **named: Any) -> Any:
        """As `compute_score`, without blocking the event loop."""
        return await self._awaited(bound(self.compute_score, *given, **named))

    def close(self) -> None:
        """End the helper processes. Any later use starts new ones."""
        if own := self._by_process.pop(os.getpid(), None):
            own[0].close()

    def _check_confinement(self) -> None:
        if self._sandbox.confinement != "full":
            raise InputError(
                "A reward runs a model's code, and this machine cannot confine it "
                "(`judge doctor` says why)."
            )

    @property
    def _own(self) -> tuple[ScoringThreads, KnownTasks]:
        """A forked copy leaves its parent's guests and locks alone."""
        if (pid := os.getpid()) not in self._by_process:
            threads = ScoringThreads(self._sandbox, self._workers, partial=self._partial)
            self._by_process.setdefault(pid, (threads, KnownTasks(self._banks, self._timeout)))
        return self._by_process[pid]

    async def _awaited(self, call: Callable[[], Result]) -> Result:
        import asyncio

        return await asyncio.wrap_future(self._own[0].callers.submit(call))

    def _prepared(self, records: Sequence[Record]) -> list[Prepared | Score]:
        """A task that cannot be used has, in its place, the score of all its replies."""
        self._check_confinement()
        threads, known = self._own
        return [
            each if isinstance(each, Score) else self._if_usable(each)
            for each in known.prepared(records, threads)
        ]

    def _if_usable(self, prepared: Prepared) -> Prepared | Score:
        is_refused = prepared.plan.is_together and not self._allow_together
        if flaw := prepared.plan.flaw or _TOGETHER * is_refused:
            return Score(None, f"not judged: {flaw}", f"{prepared.name} is left out: {flaw}")
        return prepared

    def _scores(
        self, replies: list[str], tasks: Sequence[Record], opened: list[bool], counts: bool = False
    ) -> list[Score]:
        prepared, firsts = self._prepared(tasks), dict[tuple[int, str], int]()

        def score(number: int, scorer: Scorer) -> Score | int:
            """Replies to one task often hold the same code. Each but one gives that one's place."""
            if isinstance(each := prepared[number], Score):
                return each
            if len(replies[number]) > MAX_LINE_CHARACTERS:
                return _TOO_LONG
            is_opened = opened[number] or self._starts_in_reasoning
            code = code_of(each.task, replies[number], starts_in_reasoning=is_opened)
            if (first := firsts.setdefault((id(each), code), number)) != number:
                return first
            found = scorer.score(each.task, each.plan, code, counts=counts)
            if counts and found.passed is False:  # Only `check` shows the result.
                reply = "<think>" * is_opened + replies[number]
                if unfenced(each.task.prompt, reply, *each.task.names) == "":
                    return found.failed_for(lack_of_code(reply))
            return found

        found: list[Any] = self._own[0].run([bound(score, n) for n in range(len(replies))])
        return [found[each] if isinstance(each, int) else each for each in found]


def _reward(score: Score) -> float | None:
    return None if score.passed is None else score.share


def _warn(scores: list[Score]) -> None:
    for cause in dict.fromkeys(each.flaw or each.result for each in scores if each.passed is None):
        warnings.warn(cause, stacklevel=3)


def _opens_reasoning(prompt: object) -> bool:
    last = prompt.rstrip()[-12:] if isinstance(prompt, str) else ""
    return last.endswith((">", "]")) and is_reasoning_open(last)


def _is_list(value: object) -> bool:
    return isinstance(value, Collection) and not isinstance(value, (str, bytes, Mapping))


def _text(completion: Any) -> str:
    """Of a chat, only the assistant's last message is its answer."""
    try:
        if not isinstance(completion, str):
            said = [each for each in completion if each.get("role", "assistant") == "assistant"]
            completion = (said[-1].get("content") if said else "") or ""
        if isinstance(completion, str):
            return completion
        return "".join(part["text"] for part in completion if part.get("type") == "text")
    except (TypeError, AttributeError, KeyError):
        raise InputError("A completion must be a string, or a list of chat messages.") from None
