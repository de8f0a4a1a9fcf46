"""Time each command, and its peak memory, at a usual size and at ten times that."""

import json
import random
import re
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import numpy as np
import psutil
import pyarrow
import pyarrow.parquet
from msgspec.structs import replace
from timing import (
    ARRAYS,
    HUMAN_EVAL,
    JUDGE,
    PLAIN,
    SETTINGS,
    light_cases,
    medians,
    samples,
    seconds,
    spec,
    write,
)

from judge import Judge, Solution
from judge.core.spec import Generate
from judge.formats.bank import shipped_bank
from judge.formats.writer import Writer
from judge.sandbox import Sandbox

SHIPPED = Path(shipped_bank())
SIMPLE, SLOWEST = "gradient-descent-simple", "adamw-optimizer"
MISTAKES = sorted((SHIPPED / "solutions" / SIMPLE / "mistakes").glob("*.py"))
ENDLESS = "def weighted_mean(values, weights):\n    while True:\n        pass\n"


def peak_mb(command):
    """The largest proportional set size of the whole process tree, sampled."""
    quiet = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
    process, peak = psutil.Popen(command, env=SETTINGS, **quiet), 0
    while process.poll() is None:
        try:
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_full_info().pss for member in family))
        except psutil.Error:
            continue
        time.sleep(0.02)
    return peak >> 20


def measure(name, sizes, make):
    """`make(size)` returns the arguments, words of the output, the status, and any preparation."""
    if not all(word in name for word in sys.argv[1:]):
        return
    cells = []
    for size in sizes:
        arguments, expect, status, *prepare = make(size)

        def run(how=seconds, arguments=arguments, rest=(expect, status), prepare=prepare):
            shutil.rmtree("grades", ignore_errors=True)
            for step in prepare:
                step()
            return how([JUDGE, *arguments], *rest)

        first = run()
        elapsed = first if first > 3 else medians(5, run)[0]
        cells.append(f"{size}: {elapsed:.2f} s, {run(peak_mb, rest=())} MB")
    print(f"| {name} | {' | '.join(cells)} |", flush=True)


def many_cases(count):
    return ["run", write("p.yaml", spec(light_cases(count))), write("s.py", PLAIN)], "Accepted", 0


def large_spec(kilobytes):
    cases = light_cases(20, size=kilobytes * 1000 // (20 * 2 * 7))
    return ["run", write("p.yaml", spec(cases, "ndarray")), write("s.py", ARRAYS)], "Accepted", 0


def large_array(count, answer="2 * x", expect="Accepted", status=0):
    np.save("x.npy", values := np.random.default_rng(0).random(count))
    np.save("y.npy", 2 * values)
    heading = "title: T\ndifficulty: easy\nstatement: S\nfunction: f\nparameters: {x: ndarray}\n"
    problem = write("p.yaml", heading + "examples: [{input: {x: !npy x.npy}, output: !npy y.npy}]")
    return ["run", problem, write("s.py", f"def f(x): return {answer}")], expect, status


def with_scipy(count):
    source = f"import scipy.stats\n{PLAIN}"
    return ["run", write("p.yaml", spec(light_cases(count))), write("s.py", source)], "Accepted", 0


def bank(count):
    """A bank of copies of 15 shipped problems, each of which stands alone and needs only NumPy."""
    folder = Path(f"bank{count}")
    others = re.compile(r"torch|(?m:^(?:project|files|make|columns|bugs):)")
    every = sorted(SHIPPED.glob("problems/*.yaml"))
    problems = [path for path in every if not others.search(path.read_text())]
    for number, problem in enumerate([] if folder.exists() else problems[::4][:15] * (count // 15)):
        name = f"{problem.stem}-{number}"
        write(folder / f"problems/{name}.yaml", problem.read_text())
        shutil.copytree(SHIPPED / "solutions" / problem.stem, folder / "solutions" / name)
    return ["--bank", str(folder)]


def grown(count):
    """The simple descent problem with `count` hidden cases to draw, and a step that resets it."""
    problem = Judge().load(SIMPLE)
    typed = tuple(case for case in problem.hidden if not case.generated)
    text = Writer("p").spec(replace(problem, hidden=typed, generate=Generate(count)))
    shutil.copytree(problem.solutions, "grown/solutions/p", dirs_exist_ok=True)
    reset = partial(write, "grown/problems/p.yaml", text)
    return reset(), reset


def filling(count):
    path, reset = grown(count)
    return ["fill", path], f"{count} new cases", 0, reset


def filled(count):
    path, _ = grown(count)
    seconds([JUDGE, "fill", path], "new cases")
    return path


def countered(count):
    """A solution that is right only on lists as short as those of the examples."""
    problem = Judge().load(SIMPLE)
    longest = max(len(case.input[next(iter(problem.parameters))]) for case in problem.examples)
    source = Path(problem.solutions, "solution.py").read_text() + (
        f"\nright = {problem.function}\ndef {problem.function}(*given):\n"
        f"    return right(*given) if len(given[0]) <= {longest} else None\n"
    )
    return ["run", filled(count), write("s.py", source)], "Counterexample", 1


def in_pytorch(count):
    problems = (each for each in Judge().problems() if "tensor" in each.parameters.values())
    names = [each.id for each in problems if each.id != SLOWEST][: count - 1]
    return ["verify", "--mutants", SLOWEST, *names], "ok", 0


def listing(count, *prepare):
    return ["list", *bank(count)], f"-{count - 1}", 0, *prepare


def a_class(count, failing):
    shutil.rmtree("class", ignore_errors=True)
    rng, right = random.Random(0), SHIPPED / "solutions" / SIMPLE / "solution.py"
    for number in range(count):
        source = rng.choice(MISTAKES) if rng.random() < failing else right
        write(f"class/s{number}.py", f"{source.read_text()}\nNUMBER = {number}\n")
    return ["grade", SIMPLE, "class", "--out", "grades"], f"{count:,} students", 0


def endless_class(count):
    """Every tenth student, all in a row, spends the whole 2 s on each of three cases."""
    shutil.rmtree("class", ignore_errors=True)
    for number in range(count):
        source = ENDLESS if number >= 0.9 * count else PLAIN
        write(f"class/s{number:04}.py", f"NUMBER = {number}\n{source}")
    arguments = ["grade", write("p.yaml", spec(light_cases(4))), "class", "--out", "grades"]
    return arguments, f"{count // 10} time_limit", 0


def course_file(students, megabytes):
    shutil.rmtree("class", ignore_errors=True)
    for number in range(students):
        first_row = f"NUMBER = {number}\nassert open('data.csv').readline()\n"
        write(f"class/s{number}.py", first_row + PLAIN)
    write("data.csv", "0.25,0.75\n" * (megabytes * 100_000))
    problem = write("p.yaml", "files: [data.csv]\n" + spec(light_cases(20)))
    return ["grade", problem, "class", "--out", "grades"], f"{students:,} accepted", 0


def large_notebook(megabytes):
    """Saved pictures make a notebook large. Each of these cells has one of 100 kB."""
    picture = {"output_type": "display_data", "data": {"image/png": "A" * 100_000}}
    sources = [f"total_{n} = sum(range({n}))" for n in range(10 * megabytes)] + [PLAIN]
    cells = [{"cell_type": "code", "source": source, "outputs": [picture]} for source in sources]
    path = write("answer.ipynb", json.dumps({"nbformat": 4, "cells": cells}))
    return ["run", write("p.yaml", spec(light_cases(20))), path], "Accepted", 0


def scoring(count):
    arguments = ["samples", samples("s.jsonl", count), "--tasks", HUMAN_EVAL, "--out", "o.jsonl"]
    return arguments, f"{count:,} of {count:,}", 0


def suite(count):
    shutil.rmtree("suite", ignore_errors=True)
    for name, numbers in ("shown", range(count // 5)), ("kept", range(count // 5, count)):
        tests = (f"def test_{n}():\n    assert double({n}) == {2 * n}\n" for n in numbers)
        write(f"suite/problems/tests/test_{name}.py", "from sums import double\n" + "".join(tests))
    write("suite/solutions/p/sums.py", source := "def double(x):\n    return 2 * x\n")
    files = "tests: {examples: [tests/test_shown.py], hidden: [tests/test_kept.py]}"
    problem = write("suite/problems/p.yaml", f"title: T\ndifficulty: easy\nstatement: S\n{files}")
    return ["run", problem, write("sums.py", source)], f"{count} of {count}", 0


def assignment(count, answer="answer.py"):
    """One answer in ten is wrong."""
    shutil.rmtree("course", ignore_errors=True)
    sources = []
    for n in range(count):
        write(f"course/problems/q{n}.yaml", spec(light_cases(20)).replace("weighted_mean", f"f{n}"))
        sources.append(PLAIN.replace("weighted_mean", f"f{n}").replace("/", "/" if n % 10 else "*"))
    questions = [{"problem": f"q{n}", "points": 1} for n in range(count)]
    path = write("course/assignments/hw.yaml", json.dumps({"title": "T", "questions": questions}))
    cells = [{"cell_type": "code", "source": source} for source in sources]
    text = "\n".join(sources) if answer.endswith(".py") else json.dumps({"cells": cells})
    return ["run", path, write(answer, text)], f"Total: {count * 9 // 10} of {count}", 1


def alike_class(count):
    """Each has 40 lines of their own, except that every tenth has copied from a neighbour."""
    shutil.rmtree("class", ignore_errors=True)
    parts = ["values[0]", "len(weights)", "max(values)", "3", "abs(weights[-1])", "sum(values)"]
    for number in range(count):
        rng = random.Random(number - (number % 10 == 9))
        sums = (f" {rng.choice('+-*')} ".join(rng.choices(parts, k=4)) for _ in range(40))
        lines = "".join(f"    mine{number} = {each}\n" for each in sums)
        write(f"class/s{number}.py", PLAIN.replace("    return", lines + "    return"))
    arguments = ["grade", write("p.yaml", spec(light_cases(20))), "class", "--out", "grades"]
    return arguments, f"{count:,} accepted", 0


def parquet(megabytes):
    """Samples for 100 tasks, from all over a file whose tasks have 100 kB of input each."""
    rng, rows = random.Random(0), 10 * megabytes
    schema = pyarrow.schema([(name, pyarrow.string()) for name in ("task_id", "input_output")])
    with pyarrow.parquet.ParquetWriter("tasks.parquet", schema, compression="none") as file:
        for first in range(0, rows, 500):
            texts = (rng.randbytes(50_000).hex() for _ in range(500))
            cases = [json.dumps({"inputs": [text], "outputs": [text[:8]]}) for text in texts]
            file.write(pyarrow.table([[f"t{first + n}" for n in range(500)], cases], schema=schema))
    answers = ({"task_id": f"t{n}", "solution": "print(input()[:8])"} for n in range(rows))
    path = write("s.jsonl", "\n".join(list(map(json.dumps, answers))[:: rows // 100]))
    return ["samples", path, "--tasks", "tasks.parquet", "--out", "o.jsonl"], "100 of 100", 0


def through_the_api():
    problem, solution = write("p.yaml", spec(light_cases(20))), Solution(PLAIN.encode())

    def each(action, count=300):
        start = time.perf_counter()
        for _ in range(count):
            action()
        return (time.perf_counter() - start) / count * 1000

    with Judge() as judge, Sandbox() as sandbox:
        grader = judge.grader(problem)
        actions = {
            "Judge.run, 20 cases": lambda: judge.run(problem, solution),
            "Grader.grade, 20 cases": lambda: grader.grade(solution),
            "start and end a confined guest": lambda: sandbox.start((), 512).close(),
            "the same with NumPy": lambda: sandbox.start(("numpy",), 512).close(),
        }
        times = medians(5, *(partial(each, action) for action in actions.values()))
    for name, milliseconds in zip(actions, times, strict=True):
        print(f"| {name} | {milliseconds:.2f} ms | |")


if __name__ == "__main__":
    print("| Work | Usual | Ten times |\n|---|---|---|")
    measure("run, cases", (200, 2000), many_cases)
    measure("run, kB of YAML", (500, 5000), large_spec)
    measure("run, array elements in and out", (100_000, 10**6), large_array)
    measure(
        "run, the same but wrong",
        (100_000, 10**6),
        lambda n: large_array(n, "3 * x", "1.5 times", 1),
    )
    measure("run importing scipy.stats, cases", (20, 200), with_scipy)
    measure(
        "run with a hint, cases", (25, 250), lambda n: (["run", filled(n), MISTAKES[0]], "Hint", 1)
    )
    measure("run with a counterexample, cases", (25, 250), countered)
    measure("fill, cases", (25, 250), filling)
    measure("verify, cases", (25, 250), lambda n: (["verify", filled(n)], "ok", 0))
    measure(
        "verify --mutants, cases",
        (25, 250),
        lambda n: (["verify", "--mutants", filled(n)], "ok", 0),
    )
    measure("verify --mutants, PyTorch problems", (1, 10), in_pytorch)
    forget = partial(shutil.rmtree, SETTINGS["XDG_CACHE_HOME"], ignore_errors=True)
    measure("list, the first time, problems", (150, 1500), lambda n: listing(n, forget))
    measure("list, again, problems", (150, 1500), listing)
    measure("verify, problems", (15, 150), lambda n: (["verify", *bank(n)], f"{n} of {n}", 0))
    measure("grade, students, 80% get hints", (100, 1000), partial(a_class, failing=0.8))
    measure("grade, students, all right", (100, 1000), partial(a_class, failing=0))
    measure("grade, students, a tenth endless", (10, 100), endless_class)
    measure("grade, students, a 50 MB file", (100, 1000), partial(course_file, megabytes=50))
    measure("grade, MB of file, 1,000 students", (5, 50), partial(course_file, 1000))
    measure("run, MB of notebook", (5, 50), large_notebook)
    measure("samples", (1000, 10_000), scoring)
    measure("samples, MB of Parquet", (100, 1000), parquet)
    measure("run, tests of a suite", (50, 500), suite)
    measure("run, questions in a file", (10, 100), assignment)
    measure("run, questions in a notebook", (10, 100), partial(assignment, answer="answer.ipynb"))
    measure("grade, students, a tenth alike", (100, 1000), alike_class)
    if sys.argv[1:] in ([], ["api"]):
        through_the_api()
