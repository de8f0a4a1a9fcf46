"""The judge as a reward function for training."""

import hashlib
import math
import os
import pickle
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from functools import partial as bound
from itertools import cycle
from numbers import Integral, Real
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from judge.batch.workers import cores, cores_for, pin
from judge.errors import InputError, JudgeError
from judge.evals.extraction import placed, unfenced
from judge.evals.records import MAX_LINE_CHARACTERS, decode, id_in
from judge.evals.replies import is_reasoning_open
from judge.evals.scoring import Plan, Scorer
from judge.evals.task import joined
from judge.evals.tasks import task_of
from judge.formats.bank import Banks
from judge.sandbox import Sandbox

Result = TypeVar("Result")
Record = Mapping[str, Any] | str
_Idle = SimpleQueue[tuple[Scorer, int | None]]  # Each with its core.
_KEPT_PLANS = 10_000


class Reward:
    """Scores a model's replies: 1.0 if the code passes all of its task's tests, and else 0.0.

    TRL's trainers take it as a reward function. It can be pickled, shared by threads and used
    after a fork. On a machine that cannot confine code, it raises `InputError`.

    Args:
        partial: Give the share of the tests that passed.
        allow_together: Take tasks whose test has to run in the sample's own process, where a
            sample could fool it.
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
        self._timeout, self._workers = timeout and float(timeout), workers
        self._banks = Banks(None if bank is None else os.fspath(bank))
        self._sandbox = Sandbox(None if python is None else os.fspath(python))
        self._by_process: dict[int, _Shared] = {}
        self._check_confinement()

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
        self._check_confinement()
        replies = list(map(_text, completions))
        for number, prompt in enumerate(list(prompts)[: len(replies)]):
            # A chat template may open the reasoning itself.
            if isinstance(prompt, str) and is_reasoning_open(last := prompt.rstrip()[-12:]):
                replies[number] = last + replies[number] if last[-1] in ">]" else replies[number]
        plans = self._plans(task)
        for record, plan in zip(task, plans, strict=True):
            if plan and not plan.flaw and plan.is_together and not self._allow_together:
                raise InputError(
                    f"The test of the task `{id_in(_fields(record))}` has to run in the "
                    "sample's own process, where a sample could fool it. Keep only the tasks that "
                    "`reward.accepts`, or use Reward(allow_together=True)."
                )
        return self._run([bound(_reward, *pair) for pair in zip(plans, replies, strict=True)])

    def accepts(self, task: Record) -> bool:
        """Say whether this reward can score the task here. Use it to filter a data set."""
        try:
            (plan,) = self._plans([task])
        except InputError:
            return False
        return bool(plan and not plan.flaw and (self._allow_together or not plan.is_together))

    def compute_score(self, solution_str: str, ground_truth: Record, **_: Any) -> float:
        """Score one reply, as verl asks. It has no value for a fault, so that raises JudgeError."""
        (reward,) = self(completions=[solution_str], task=[ground_truth])
        if reward is None:
            raise JudgeError("The judge failed, or the task is not one that `accepts` takes.")
        return reward

    def close(self) -> None:
        """End the helper processes. Any later use starts new ones."""
        if shared := self._by_process.pop(os.getpid(), None):
            for sandbox in shared.sandboxes:
                sandbox.close()

    def _check_confinement(self) -> None:
        if self._sandbox.confinement != "full":
            raise InputError(
                "A reward runs a model's code, and this machine cannot confine it "
                "(`judge doctor` says why)."
            )

    @property
    def _shared(self) -> "_Shared":
        """A forked copy leaves its parent's guests and locks alone."""
        return self._by_process.get(pid := os.getpid()) or self._by_process.setdefault(
            pid, _Shared(self._sandbox, self._workers or len(cores()))
        )

    def _plans(self, records: Sequence[Record]) -> list[Plan | None]:
        shared, fields = self._shared, list(map(_fields, records))
        keys = list(map(_key, fields))
        plans: dict[bytes, Plan | None] = {key: shared.plans.get(key) for key in keys}
        new = {}
        for number, key in enumerate(keys):
            if not plans[key] and key not in new:
                task = task_of(fields[number], self._banks, f"task[{number}]")
                task = task.with_seconds(self._timeout).with_test(goes_on=self._partial)
                new[key] = bound(Scorer.plan, task=task)
        plans.update(zip(new, self._run(list(new.values())), strict=True))
        if len(shared.plans) > _KEPT_PLANS:
            shared.plans.clear()
        shared.plans.update(plans)
        return [plans[key] for key in keys]

    def _run(self, jobs: Sequence[Callable[[Scorer], Result]]) -> list[Result | None]:
        """The work is in the guests, so threads will do, and the trainer is never forked."""
        shared = self._shared
        seats, idle = shared.for_batches if len(jobs) >= shared.workers else shared.for_few

        def run(job: Callable[[Scorer], Result]) -> Result | None:
            try:
                scorer, core = idle.get_nowait()
            except Empty:
                sandbox, core = next(seats)
                scorer = Scorer({}, sandbox, partial=self._partial)
            try:
                pin(core)
                return job(scorer)
            except (JudgeError, OSError):
                return None
            finally:
                idle.put((scorer, core))

        with ThreadPoolExecutor(shared.workers) as threads:
            return list(threads.map(run, jobs))


class _Shared:
    """A fork server makes one guest at a time, so in a batch each worker has its own, and a core.

    A few replies keep to no core, or the processes of a trainer would all crowd onto the first.
    """

    def __init__(self, sandbox: Sandbox, workers: int) -> None:
        self.workers, self.plans = workers, dict[bytes, Plan | None]()
        own = [(copy(sandbox), core) for core in cores_for(workers)]
        self.sandboxes = [sandbox, *(each for each, _ in own)]
        self.for_batches = cycle(own), _Idle()
        self.for_few = cycle([(sandbox, None)]), _Idle()


def _reward(plan: Plan | None, reply: str, scorer: Scorer) -> float | None:
    if not plan or plan.flaw:
        return None
    if len(reply) > MAX_LINE_CHARACTERS:
        return 0.0
    task = plan.task
    code = unfenced(task.prompt, reply, *task.names)
    code = placed(task.prompt, reply) if code is None else code
    return scorer.score(plan, joined(task.prompt, code)).share


def _fields(record: Record) -> dict[str, Any]:
    fields = decode("task", record) if isinstance(record, str) else record
    if not isinstance(fields, Mapping) or not all(isinstance(key, str) for key in fields):
        raise InputError("Each `task` must be a record: a dict with string keys, or one as JSON.")
    return {key: _without_arrays(value) for key, value in fields.items()}


def _without_arrays(value: Any) -> Any:
    """pandas reads each list in a Parquet file as an array."""
    if hasattr(value, "tolist"):
        value = value.tolist()
        return list(map(_without_arrays, value)) if isinstance(value, list) else value
    if isinstance(value, dict):
        return {key: _without_arrays(item) for key, item in value.items()}
    return value


def _key(fields: dict[str, Any]) -> bytes:
    try:
        return hashlib.blake2b(pickle.dumps(fields)).digest()
    except (pickle.PicklingError, TypeError, AttributeError, RecursionError) as error:
        raise InputError(f"A `task` may hold only data: {error}") from None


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
