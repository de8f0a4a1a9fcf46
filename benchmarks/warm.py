"""Time a PyTorch verdict with gradients: python benchmarks/warm.py [PROBLEM...]

The peer is a process that imports torch, and runs the same cases unconfined. Needs the `web` and
`torch` extras, Playwright, and Chromium on PATH.
"""

import ast
import contextlib
import http.client
import itertools
import json
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright
from timing import CORES, JUDGE, SETTINGS, medians, seconds, write
from web import CLICK, QUIET, serving

from judge import Judge, Solution

PROBLEMS = ("rms-norm", "multi-head-attention")
ROUNDS, CLASS_ROUNDS, STUDENTS = 15, 3, 100
PEER = """import json, sys
import torch

solution = {"torch": torch}
exec(open(sys.argv[1]).read(), solution)
cases = json.load(open("cases.json"))
for steps, answer, inputs, tensors, expected in cases:
    names = solution | inputs | {name: torch.tensor(inputs[name]) for name in tensors}
    exec(steps, names)
    for name, actual in eval(answer, names).items():
        both = (torch.as_tensor(each, dtype=float) for each in (actual, expected[name]))
        assert torch.allclose(*both, rtol=0, atol=float(sys.argv[2]))
print(len(cases), "passed")
"""


class Work:
    """One problem, with an endless supply of right solutions that all differ."""

    def __init__(self, problem):
        assert problem.gradients, f"{problem.id} checks no gradients."
        self.problem, self.draft = problem, f"{problem.id}/solution.py"
        self._reference = Path(problem.solutions, "solution.py").read_text()
        self._numbers = itertools.count()
        cases = []
        for case in problem.cases:
            *steps, answer = map(ast.unparse, ast.parse(problem.script_of(case)).body)
            tensors = list(problem.library_types_in(case))
            cases.append(("\n".join(steps), answer, case.input, tensors, case.output))
        write("cases.json", json.dumps(cases))
        write("peer.py", PEER)

    def edit(self):
        return f"\nATTEMPT = {next(self._numbers)}\n"

    def source(self):
        return self._reference + self.edit()

    def peer(self, path="peer_solution.py"):
        tolerance = str(10**-self.problem.decimals)
        command = [sys.executable, "peer.py", write(path, self.source()), tolerance]
        return seconds(command, f"{len(self.problem.cases)} passed")

    def compare(self, name, ours, theirs=None, rounds=ROUNDS):
        ours()  # The first verdict is the cold one.
        mine, other = (1000 * each for each in medians(rounds, ours, theirs or self.peer))
        row = self.problem.id, name, f"{mine:.1f} ms", f"{other:.0f} ms", f"{other / mine:.1f}"
        print(f"| {' | '.join(row)} |", flush=True)


def timed(verdict):
    """Time a function that gives a verdict, and insist on the right one."""
    start = time.perf_counter()
    assert verdict() == "accepted"
    return time.perf_counter() - start


def cold(work):
    def run():
        return seconds([JUDGE, "run", work.problem.id, write("cold.py", work.source())], "Accepted")

    work.compare("A cold `judge run`", run)


def through_the_api(work):
    with Judge() as judge:
        name, grader = work.problem.id, judge.grader(work.problem)

        def run():
            path = write("answer.py", work.source())
            return timed(lambda: judge.run(name, path).verdict)

        def grade():
            return timed(lambda: grader.grade(Solution(work.source())).verdict)

        work.compare("`Judge.run`", run)
        work.compare("`Grader.grade`", grade)


def through_watch(work):
    command = [JUDGE, "run", work.problem.id, write(work.draft, work.source()), "--watch", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=SETTINGS, **pipes) as watch:

        def save():
            Path(write("saved.py", work.source())).replace(work.draft)
            return timed(lambda: json.loads(watch.stdout.readline())["verdict"])

        try:
            watch.stdout.readline()
            work.compare("`run --watch`, from save to verdict", save)
        finally:
            watch.terminate()


def through_the_page(work):
    write(work.draft, work.source())
    with serving(".") as url:
        address = urlsplit(url)
        headers = {"Authorization": f"Bearer {address.query.removeprefix('token=')}"}

        def ask(method, action, body=None):
            with contextlib.closing(http.client.HTTPConnection(address.netloc)) as server:
                path = f"/api/problems/{work.problem.id}/{action}"
                server.request(method, path, body and json.dumps(body), headers)
                return json.load(server.getresponse())

        def request():
            write(work.draft, work.source())
            attempt = {"version": ask("GET", "draft")["version"]}
            return timed(lambda: ask("POST", "submit", attempt)["report"]["verdict"])

        work.compare("Submit, the HTTP request alone", request)
        with sync_playwright() as playwright:
            chromium = shutil.which("chromium") or sys.exit("Chromium is not on PATH.")
            page = playwright.chromium.launch(executable_path=chromium, args=QUIET).new_page()
            page.goto(url.replace("/?", f"/problems/{work.problem.id}?"))

            def click():
                page.click("#editor .cm-content")
                page.keyboard.press("ControlOrMeta+End")
                page.keyboard.insert_text(work.edit())  # The click must save it first.
                milliseconds = page.evaluate(CLICK, "submit")
                assert page.inner_text(".verdict h2") == "Accepted"
                page.wait_for_timeout(300)  # The peer must not share its cores with the page.
                return milliseconds / 1000

            work.compare("Submit, from click to verdict", click)


def through_a_class(work):
    """Both sides use every core. The judge's time includes its own start, and importing torch."""

    def grade():
        shutil.rmtree("grades", ignore_errors=True)
        for number in range(STUDENTS):
            write(f"class/s{number}.py", work.source())
        command = [JUDGE, "grade", work.problem.id, "class", "--out", "grades"]
        return seconds(command, f"{STUDENTS} accepted") / STUDENTS

    def peers():
        paths, start = [f"peer_{n}.py" for n in range(3 * int(CORES))], time.perf_counter()
        with ThreadPoolExecutor(int(CORES)) as pool:
            list(pool.map(work.peer, paths))
        return (time.perf_counter() - start) / len(paths)

    work.compare(f"`grade`, for each of {STUDENTS} students", grade, peers, CLASS_ROUNDS)


if __name__ == "__main__":
    seconds([JUDGE, "doctor"], "confinement: full")
    print("| Problem | Work | judge | A process that imports torch | Ratio |")
    print("|---|---|---|---|---|")
    for problem in map(Judge().load, sys.argv[1:] or PROBLEMS):
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            work = Work(problem)
            for measure in cold, through_the_api, through_watch, through_the_page, through_a_class:
                measure(work)
