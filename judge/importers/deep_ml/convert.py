"""One question to the files of a problem that is known to judge rightly, or to a reason."""

import ast
import contextlib
import math
import os
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from judge import files
from judge.authoring.cases.drawing import answers, explain
from judge.authoring.cases.soundness import Inspection, differ, trials
from judge.core.comparison import Tolerance, difference
from judge.core.nested import leaves
from judge.core.problem import Problem
from judge.core.spec import Case, Limits, Spec, Teaching
from judge.engine.evaluation import Trial
from judge.engine.evaluator import Evaluator
from judge.errors import InputError
from judge.formats.loader import ProblemError, load
from judge.formats.writer import UnwritableError, Writer
from judge.guest.codec import Opaque
from judge.importers.deep_ml import prose
from judge.importers.deep_ml.agreement import agree, decimals_for
from judge.importers.deep_ml.calls import cases_of
from judge.importers.deep_ml.clone import Question, UnfitError, number_of, parse, read_question
from judge.importers.deep_ml.snippet import Snippet, free_names, imports_of
from judge.sandbox import Sandbox
from judge.submission.solution import FILE_NAME, Solution

LIMITS = Limits(5, 1024)  # Fixed, not measured, so that each import writes the same files.
_FATAL_CHECKS = ("reference", "deterministic", "tie")
_PROBE_SEEDS = (1, 2, 3)
_DRAFT = "draft"


def convert(sandbox: Sandbox, clone: str, name: str) -> dict[str, bytes]:
    """Return the problem's files, by their paths in a bank. Raise UnfitError with a reason."""
    with tempfile.TemporaryDirectory(prefix="judge-import-") as bank:
        try:
            return _Conversion(sandbox, read_question(clone, name), bank).files()
        except ProblemError as error:
            reason = f"It does not fit the problem format: {error.faults[0]}"
        except (UnwritableError, UnicodeError) as error:
            reason = f"It cannot be stored: {error}."
        except InputError as error:
            if not (sandbox.is_proven or isinstance(error, UnfitError)):
                raise
            reason = str(error).replace(bank + os.sep, "")
        except (RecursionError, MemoryError, OverflowError, ValueError):
            reason = "It holds a value that is too large, or nests too deep."
    raise UnfitError(reason)


@contextlib.contextmanager
def _within(place: str) -> Iterator[None]:
    try:
        yield
    except UnfitError as error:
        raise UnfitError(f"{place}: {error}") from None


class _Conversion:
    """`bank` is a scratch folder, where the authoring tools find the reference."""

    def __init__(self, sandbox: Sandbox, question: Question, bank: str) -> None:
        self._sandbox, self._question, self._bank = sandbox, question, bank
        with _within(FILE_NAME):
            source = _standing_alone(question.solution, question.starter)
            self._reference, self._tree = Solution(source.encode()), parse(source)
        self._snippets = []
        for number, test in enumerate(question.tests, 1):
            with _within(f"Test {number}"):
                self._snippets.append(Snippet(test.test, imports_of(self._tree)))
        self._scripts = [snippet.script() for snippet in self._snippets]
        self._needed = self._definitions()
        self._printed: list[list[Any]] = []

    def files(self) -> dict[str, bytes]:
        files.create(self._bank, {f"solutions/{_DRAFT}/{FILE_NAME}": self._reference.source})
        spec = self._unanswered()
        spec = self._answered(replace(spec, decimals=self._decimals(self._read_back(spec))))
        self._check(self._read_back(spec))
        name = self._question.id
        return Writer(name).files(spec) | {f"solutions/{name}/{FILE_NAME}": self._reference.source}

    def _definitions(self) -> list[prose.Definition]:
        """Find what the tests use of the reference. The one that most tests end on comes first."""
        defined = {n.name: n for n in self._tree.body if isinstance(n, prose.Definition)}
        used = (name for snippet in self._snippets for name in snippet.free_names[::-1])
        uses = Counter(name for name in used if name in defined)
        if not uses:
            raise UnfitError("Its tests use no function or class that the reference defines.")
        return [defined[name] for name, _ in uses.most_common()]

    def _unanswered(self) -> Spec:
        question, meta, (main, *others) = self._question, self._question.meta, self._needed
        names = prose.parameter_names(main, question.starter)
        parameters, cases = cases_of(self._scripts, main.name, names)
        return Spec(
            title=" ".join(meta.title.split()),
            difficulty=meta.difficulty.strip().lower(),  # type: ignore[arg-type]
            topic=" ".join(meta.category.split()),
            collection="Deep-ML",
            order=number_of(question.id),
            statement=prose.markdown(question.description),
            function=main.name,
            also=tuple(other.name for other in others),
            parameters=parameters,
            starter=prose.starter(question.starter, self._needed),
            teaching=Teaching(background=prose.markdown(question.learn)),
            seed=_seed_at_import(self._tree),
            limits=LIMITS,
            examples=(cases[0],),
            hidden=tuple(cases[1:]),
        )

    def _read_back(self, spec: Spec) -> Problem:
        """Everything is tried on the problem as the judge will load it."""
        written, path = Writer(_DRAFT).files(spec), f"problems/{_DRAFT}.yaml"
        text = written.pop(path)
        files.create(self._bank, written)
        return load(os.path.join(self._bank, path), blanks=True, data=text)

    def _decimals(self, problem: Problem) -> int:
        """Check that the reference gives each expected text, and by no luck."""
        agreed, probes = [], []
        seeds = _PROBE_SEEDS if problem.seed is None else (problem.seed,) * 2
        for snippet in self._snippets:
            probes += [Case(script=snippet.transcript(), seed=seeds[0])]
            probes += [Case(script=snippet.collector(), seed=seed) for seed in seeds]
        results = iter(trials(self._sandbox, problem, probes, self._reference))
        for index, snippet in enumerate(self._snippets):
            with _within(f"Test {index + 1}"):
                text, values, *again = (_value(problem, next(results)) for _ in (0, *seeds))
                if any(differ(values, other) for other in again):
                    raise UnfitError("The reference is not deterministic.")
                if opaque := [leaf.name for leaf in leaves(values) if isinstance(leaf, Opaque)]:
                    raise UnfitError(f"It prints a `{opaque[0]}` object, which is not plain data.")
                fractions = [leaf for leaf in leaves(values) if type(leaf) is float]
                expected = self._question.tests[index].text
                agreed.append(agree(str(text), expected, snippet.digits, fractions))
                self._printed.append(values)
        return decimals_for(agreed, self._tree)

    def _answered(self, spec: Spec) -> Spec:
        problem, cases = self._read_back(spec), []
        for trial in answers(self._sandbox, problem, problem.cases):
            with _within(f"Test {trial.position + 1}"):
                value = _value(problem, trial)
                self._confirm(trial.position, problem, value)
            # The expected text has the same infinity or NaN, so its author meant it.
            meant = any(type(x) is float and not math.isfinite(x) for x in leaves(value))
            cases.append(replace(trial.case, output=value, meant=meant))
        forms = [self._question.tests[0].test, self._scripts[0]]
        why = prose.reasoning(self._question.example, forms, cases[0].output)
        return replace(spec, examples=(replace(cases[0], reasoning=why),), hidden=tuple(cases[1:]))

    def _confirm(self, index: int, problem: Problem, stored: Any) -> None:
        """The case as rewritten must give what the test gave."""
        tolerance = Tolerance.of(problem.decimals)
        printed = self._printed[index]
        if difference(stored, printed, tolerance) and difference([stored], printed, tolerance):
            raise UnfitError("The reference gives another answer when the test is run again.")

    def _check(self, problem: Problem) -> None:
        stubs = "\n".join(ast.unparse(prose.emptied(node)) for node in self._needed)
        wrong = {"The starter": problem.starter, "A solution that returns None": stubs}
        for fault in Inspection(self._sandbox, problem).faults():
            if fault.check in _FATAL_CHECKS:
                raise UnfitError(f"Test {fault.case + 1}: {fault.message}")
        evaluator = Evaluator(self._sandbox, problem)
        for what, source in wrong.items():
            if evaluator.evaluate(Solution(source.encode()), stop="failure").verdict == "accepted":
                raise UnfitError(f"{what} passes every test.")


def _value(problem: Problem, trial: Trial) -> Any:
    if trial.outcome.verdict:
        raise UnfitError(f"The reference fails: {explain(problem, trial)}")
    return trial.outcome.value


def _standing_alone(solution: str, starter: str) -> str:
    """Supply what a reference takes for granted: the starter's helpers, and `np`."""
    tree = parse(solution)
    missing = free_names(tree)
    if set(missing) & set(re.findall(r"(?m)^(?:def|class) +(\w+)", starter)):
        # The starter's unfinished parts are often not valid Python, so they are cut out as text.
        solved = "|".join(node.name for node in tree.body if isinstance(node, prose.Definition))
        given = re.sub(rf"(?ms)^(def|class) +({solved})\b.*?(?=^[^\s#)]|\Z)", "", starter)
        solution = f"{given.rstrip()}\n\n\n{solution}"
    return prose.with_numpy(solution) if "np" in missing else solution


def _seed_at_import(tree: ast.Module) -> int | None:
    """Deep-ML runs a solution afresh for each test, so such a seed holds for every one."""
    for node in tree.body:
        match node:
            case ast.Expr(ast.Call(ast.Attribute(attr="seed"), [ast.Constant(int(seed))])):
                return seed
    return None
