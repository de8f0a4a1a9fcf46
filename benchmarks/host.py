"""Measure `judge host` over HTTP. The people are played from this process, on the same cores.

python benchmarks/host.py [PART ...] [--scale SHARE], where the parts are those of PARTS
"""

import argparse
import asyncio
import itertools
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from audience import Host, Person, quantile

CORES = len(os.sched_getaffinity(0))
LIGHT = "def total(values):\n    return sum(values)\n"
ENDLESS = "def total(values):\n    while True:\n        pass\n"
PROGRAM = "print(sum(map(int, input().split())))\n"
RATE = 20


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def write_problems():
    """The same 20 cases as a function, as a program, and as a program for DMOJ."""
    rng = random.Random(0)
    cases = [[rng.randrange(1000) for _ in range(8)] for _ in range(20)]
    lines = [" ".join(map(str, case)) + "\n" for case in cases]
    heading = {"title": "Sum", "difficulty": "easy", "statement": "Add them up."}
    calls = [{"input": {"values": case}, "output": sum(case)} for case in cases]
    runs = [{"stdin": s, "output": f"{sum(c)}\n"} for s, c in zip(lines, cases, strict=True)]
    function = {"function": "total", "parameters": {"values": "list"}}
    for name, more, rows in ("light", function, calls), ("program", {}, runs):
        spec = heading | more | {"examples": rows[:2], "hidden": rows[2:]}
        write(f"bank/problems/{name}.yaml", json.dumps(spec))
    questions = [{"problem": name, "points": 50} for name in ("light", "program")]
    write("bank/assignments/contest.yaml", json.dumps({"title": "Sums", "questions": questions}))
    for number, run in enumerate(runs):
        write(f"dmoj/program/{number}.in", run["stdin"])
        write(f"dmoj/program/{number}.out", run["output"])
    tests = [{"in": f"{number}.in", "out": f"{number}.out", "points": 1} for number in range(20)]
    write("dmoj/program/init.yml", json.dumps({"test_cases": tests}))


def dmoj_seconds(each):
    """Time a grader on each core, from its first submission to the end of its last."""
    python, folder = os.path.realpath(sys.executable), os.path.abspath("dmoj")
    settings = {"runtime": {"python3": python}, "problem_storage_globs": [f"{folder}/*"]}
    settings["extra_fs"] = {"PY3": [{"recursive_dir": sys.base_prefix}]}
    write("dmoj.yml", json.dumps(settings))
    write("program.py", PROGRAM)
    command = [Path(os.environ["PEER_PYTHON"]).with_name("dmoj-cli"), "-c", "dmoj.yml", "-e", "PY3"]
    environment = os.environ | {"HOME": os.getcwd(), "PYTHONUNBUFFERED": "1"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "env": environment}
    graders = [subprocess.Popen([*command, "--no-ansi"], **pipes) for _ in range(CORES)]

    def order(count):
        for grader in graders:
            grader.stdin.write("submit program PY3 program.py\n" * count)
            grader.stdin.flush()
        for grader, _ in itertools.product(graders, range(count)):
            lines = itertools.takewhile(lambda line: "Done grading" not in line, grader.stdout)
            said = "".join(lines)
            if said.count(" AC ") != 20:
                sys.exit(f"DMOJ did not accept the program:\n{said}")

    order(1)
    start = time.perf_counter()
    order(each)
    elapsed = time.perf_counter() - start
    for grader in graders:
        grader.communicate()
    return elapsed / each / CORES


async def drain(people, problem, code, count):
    """Return the seconds for each of so many submissions, sent as fast as they are judged."""
    numbers, start = iter(range(count)), time.perf_counter()

    async def work(person):
        for number in numbers:
            await person.submit(problem, f"{code}# {number}\n")

    await asyncio.gather(*map(work, people))
    return (time.perf_counter() - start) / count


async def dmoj(scale):
    async with Host("contest") as host:
        people, rounds = await host.join(2 * CORES), []
        await drain(people, "program", PROGRAM, 20)
        for _ in range(3):
            ours = await drain(people, "program", PROGRAM, round(400 * scale))
            rounds.append((ours, dmoj_seconds(max(1, round(15 * scale)))))
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    print(f"A program of 20 cases, on {CORES} cores: {ours * 1000:.1f} ms over HTTP, ", end="")
    print(f"and {theirs * 1000:.0f} ms in DMOJ's grader. Ratio: {theirs / ours:.1f}")


async def keep_looping(person):
    """Keep as many endless loops waiting as the host takes."""
    while True:
        status, _ = await person.request("submissions", {"problem": "light", "code": ENDLESS})
        await asyncio.sleep(0.1 * (status == 429))


async def load(scale):
    seconds, rng = max(5, 60 * scale), random.Random(0)
    async with Host("contest") as host:
        people = await host.join(1000)
        idle = []
        for person in people[:150]:
            idle.append(await person.submit("light", LIGHT))
            await asyncio.sleep(0.02)
        idle = statistics.median(idle[50:])
        print(f"Idle, a light submission gets its verdict in {idle * 1000:.1f} ms.")
        print("| 1,000 people, 20 a second | Median | 95% | Worst | 95% / idle | Server's CPU |")
        print("|---|---|---|---|---|---|")
        pages = [asyncio.create_task(person.keep_page_open(rng)) for person in people]
        await asyncio.sleep(5)
        for count in (0, 1, 10):
            loops = [asyncio.create_task(keep_looping(each)) for each in await host.join(count)]
            sent, due, cpu = [], time.perf_counter(), host.cpu_seconds()
            for number in range(round(RATE * seconds)):
                due += rng.expovariate(RATE)
                await asyncio.sleep(due - time.perf_counter())
                sent.append(
                    asyncio.create_task(rng.choice(people).submit("light", f"{LIGHT}# {number}"))
                )
            times, share = await asyncio.gather(*sent), (host.cpu_seconds() - cpu) / seconds
            shown = (f"{quantile(times, q) * 1000:.0f} ms" for q in (0.5, 0.95, 1))
            ratio = quantile(times, 0.95) / idle
            print(
                f"| {count} looping | {' | '.join(shown)} | {ratio:.1f} | {share:.0%} of a core |"
            )
            for task in loops:
                task.cancel()
        for page in pages:
            if page.done():
                page.result()
            page.cancel()


async def memory(scale):
    step, sizes = round(2000 * scale), []
    async with Host("contest") as host:
        people = await host.join(1000)
        for number in range(10):
            for part in range(10):
                some = people[(first := 100 * number + 10 * part) : first + 10]
                await drain(some, "light", LIGHT, step // 10)
                for person in some:
                    person.leave()
            server = psutil.Process(host.process.pid)
            workers = sum(each.memory_info().rss for each in server.children())
            sizes.append((server.memory_info().rss >> 20, workers >> 20))
    print(f"MB after each {step:,} submissions:")
    for name, column in zip(("server", "workers"), zip(*sizes, strict=True), strict=True):
        print(f"  {name}: {', '.join(map(str, column))}")


async def kills(scale):
    count, rng, acknowledged = max(2, round(20 * scale)), random.Random(0), {}

    async def keep_submitting(person):
        for key in map(str, itertools.count()):
            body = {"problem": "light", "code": f"{LIGHT}# {key}", "key": key}
            while not (answer := await person.try_to("submissions", body)):
                await asyncio.sleep(0.05)
            acknowledged[answer["id"]] = person, body["code"]
            if is_over:
                return

    async with Host("contest") as host:
        people, is_over, owed = await host.join(20), False, 0
        submitting = asyncio.gather(*map(keep_submitting, people))
        for _ in range(count):
            await asyncio.sleep(rng.uniform(0.3, 1.5))
            owed += (await host.organiser.ask("organiser"))["waiting"]
            await host.kill_and_start()
        is_over = True
        await submitting
        lost = 0
        for number, (person, code) in acknowledged.items():
            answer = await person.try_to(f"submissions/{number}?wait=50")
            lost += not answer or (answer["verdict"], answer["code"]) != ("accepted", code)
        rows = await host.organiser.ask("scoreboard")
    counted = sum(row["problems"]["light"]["attempts"] for row in rows)
    print(
        f"{count} kills, with {owed:,} submissions waiting in all: {len(acknowledged):,} ", end=""
    )
    print(f"acknowledged, {lost} lost, and {counted:,} counted as attempts.")
    if lost or counted != len(acknowledged) or {row["points"] for row in rows} != {50}:
        sys.exit("A kill has changed the score.")


async def scoreboard(scale):
    count = round(5000 * scale)
    async with Host("contest") as host:
        people = await host.join(count)
        for first in range(0, count, 10):
            some = people[first : first + 10]
            await asyncio.gather(*(person.submit("light", LIGHT) for person in some))
            for person in some:
                person.leave()
        print(f"| {count:,} rows | Just after a verdict | Again | Size |\n|---|---|---|---|")
        for name, path, headers in (
            ("The first 100 and one's own", "scoreboard?top=100", ""),
            ("All", "scoreboard", ""),
            ("All, compressed", "scoreboard", "Accept-Encoding: gzip\r\n"),
        ):
            times = []
            for person in people[-21:]:
                await person.submit("light", LIGHT)
                for _ in range(2):
                    start = time.perf_counter()
                    _, content = await person.request(path, headers=headers)
                    times.append((time.perf_counter() - start) * 1000)
            fresh, again = statistics.median(times[::2]), statistics.median(times[1::2])
            print(f"| {name} | {fresh:.1f} ms | {again:.1f} ms | {len(content) // 1000:,} kB |")
        start = time.perf_counter()
        await host.kill_and_start()
        started = time.perf_counter()
        await Person(host, host.organiser.token).request("organiser/grades.csv")
        print(f"A restart takes {started - start:.1f} s, ", end="")
        print(f"and the marks {time.perf_counter() - started:.1f} s.")


PARTS = {each.__name__: each for each in (dmoj, load, memory, kills, scoreboard)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--scale", type=float, default=1, help="do this share of the work")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=".") as work:
        os.chdir(work := os.path.abspath(work))
        write_problems()
        for name in options.parts or PARTS:
            began = time.perf_counter()
            Host.run(PARTS[name](options.scale))
            print(f"({name} took {time.perf_counter() - began:.0f} s)\n", flush=True)
        os.chdir("..")
