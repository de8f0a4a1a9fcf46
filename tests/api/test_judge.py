import concurrent.futures
import inspect
import json
import multiprocessing
import pickle
import random
import sys

import msgspec
import pytest

from judge import Judge, Solution
from judge.cli.arguments import _COMMANDS
from judge.report.text import render

RIGHT = Solution("def f(x): return 2 * x")
LINES = [
    "pass",
    "print(x)",
    "x += 0.5 * (x < 0)",
    "assert x < 9",
    "calls.append(x); x *= len(calls)",
    "sys.setrecursionlimit(12)",
    "x += 'numpy' in sys.modules  # numpy",
    "x += __import__('nu' + 'mpy').random.rand() < 0.5",
    "x += random.random() < 0.5",
    "x *= math.pi // 3; math.pi = 6",
    "x += os.path.exists('a'); open('a', 'w').close()",
    "x < 0 and os._exit(0)",
    "x = sum([x for _ in 'a'])",
    "x = (",
]
BODY = (
    "seed: 1\nloops: false\nparameters: {x: any}\nexamples: [{input: {x: 1.5}, output: 3}]\nhidden:\n"
    + "".join(f"  - {{input: {{x: {x}}}, output: {2 * x}}}\n" for x in (2, -3, 10, 0.25))
)


def test_each_command_has_a_documented_method():
    for command in _COMMANDS.keys() - {"host", "join", "submit"}:
        method = {"list": "problems", "import": "import_deep_ml"}.get(command, command)
        assert inspect.getdoc(getattr(Judge, method))


@pytest.mark.confined
@pytest.mark.parametrize("seed", range(3))
def test_each_front_end_gives_the_same_report_in_any_order(judge, cli, bank, tmp_path, seed):
    rng = random.Random(seed)
    head = "import math, os, random, sys\ncalls = []\ndef f(x):\n    "
    sources = {
        f"s{n:02}": head + "\n    ".join([*rng.sample(LINES, rng.randint(1, 2)), "return 2 * x"])
        for n in range(24)
    }
    problem = bank.problem(
        BODY, RIGHT.source, mistakes_m='"""Below 0."""\ndef f(x): return 2 * x + (x < 0)'
    )
    paths = {name: bank.write(f"class/{name}.py", source) for name, source in sources.items()}
    reports = {name: judge.run(problem, Solution(sources[name], f"{name}.py")) for name in sources}
    assert len({report.verdict for report in reports.values()}) >= 4

    grader, order = judge.grader(problem), rng.sample(list(sources), len(sources))
    assert {name: grader.grade(Solution(sources[name], f"{name}.py")) for name in order} == reports

    for name in order[:3]:
        printed = cli("run", problem, f"{name}.py", "--json", cwd=paths[name].parent).json
        wanted = json.loads(msgspec.json.encode(reports[name]))
        assert printed.pop("message").startswith(wanted.pop("message"))  # It may add `--reveal`.
        assert printed == wanted

    records = "".join(
        json.dumps({"task_id": "p", "solution": sources[name]}) + "\n" for name in order
    )
    for workers in 1, rng.randint(2, 4):
        out = tmp_path / f"out{workers}"
        marked = judge.grade(problem, bank.folder / "class", out, workers=workers)
        assert {grade.student.name: grade.score for grade in marked.grades} == {
            name: report.score for name, report in reports.items()
        }
        for name, report in reports.items():
            assert render(report) in (out / f"feedback/{name}.txt").read_text("utf-8")
        judge.samples(
            bank.write("in.jsonl", records), problem, out / "scored.jsonl", workers=workers
        )
        scored = map(json.loads, (out / "scored.jsonl").read_text().splitlines())
        assert [record["passed"] for record in scored] == [
            reports[n].verdict == "accepted" for n in order
        ]

    for name, source in sources.items():
        bank.write(f"solutions/p/accepted/{name}.py", source)
    (result,) = judge.verify(problem)
    failing = {
        f.message.split("accepted/")[1][:3] for f in result.findings if f.check == "accepted"
    }
    assert failing == {name for name, report in reports.items() if report.verdict != "accepted"}


def grade_many(judge, problem):
    return {judge.run(problem, RIGHT).verdict for _ in range(25)}


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*multi-threaded")
def test_a_judge_survives_a_fork(bank):
    problem, context = bank.problem(), multiprocessing.get_context("fork")
    with Judge() as judge:
        assert grade_many(judge, problem) == {"accepted"}
        results = context.SimpleQueue()

        def work():
            with judge:
                results.put(grade_many(judge, problem))

        workers = [context.Process(target=work) for _ in range(4)]
        for worker in workers:
            worker.start()
        assert grade_many(judge, problem) == {"accepted"}
        for worker in workers:
            worker.join()
        assert [worker.exitcode for worker in workers] == [0] * 4
        assert [results.get() for _ in workers] == [{"accepted"}] * 4
        assert grade_many(judge, problem) == {"accepted"}


def test_a_judge_pickles_and_threads_share_it(bank):
    bank.problem()
    with Judge(bank.folder) as judge:
        assert grade_many(judge, "p") == {"accepted"}
        with (
            pickle.loads(pickle.dumps(judge)) as copy,
            concurrent.futures.ThreadPoolExecutor(4) as pool,
        ):
            assert (
                list(pool.map(grade_many, [copy, copy, judge, judge], "pppp")) == [{"accepted"}] * 4
            )
