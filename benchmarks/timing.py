"""What the benchmarks share: timing whole processes, and making work for them."""

import gzip
import json
import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

JUDGE = str(Path(sys.executable).with_name("judge"))
PEER = os.environ["PEER_PYTHON"]
CORES = str(len(os.sched_getaffinity(0)))
HUMAN_EVAL = next(Path(PEER).parents[1].glob("lib/*/site-packages/human_eval/data/*.jsonl.gz"))
SETTINGS = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
SETTINGS |= {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
SETTINGS["XDG_CACHE_HOME"] = os.path.abspath("cache")
PLAIN = """def weighted_mean(values, weights):
    return sum(v * w for v, w in zip(values, weights)) / sum(weights)
"""
ARRAYS = """import numpy as np

def weighted_mean(values, weights):
    return np.dot(values, weights) / weights.sum()
"""


def seconds(command, expect, status=0):
    """Time a command, and insist that it did its job."""
    start = time.perf_counter()
    result = subprocess.run(command, env=SETTINGS, capture_output=True, text=True)
    elapsed = time.perf_counter() - start
    if result.returncode != status or expect not in result.stdout:
        sys.exit(
            f"{command} did not print {expect!r}:\n{result.stdout[-999:]}{result.stderr[-999:]}"
        )
    return elapsed


def medians(rounds, *runs):
    """Take the runs in turns, so that a busy moment falls on each."""
    times = [[run() for run in runs] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def write(path, text):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return str(path)


def light_cases(count, size=8, seed=0):
    rng, cases = random.Random(seed), []
    for _ in range(count):
        values, weights = ([round(rng.uniform(0.1, 9), 3) for _ in range(size)] for _ in "vw")
        mean = sum(v * w for v, w in zip(values, weights, strict=True)) / sum(weights)
        cases.append((values, weights, round(mean, 10)))
    return cases


def spec(cases, kind="list"):
    rows = [f"  - input: {{values: {v}, weights: {w}}}\n    output: {out}\n" for v, w, out in cases]
    return (
        "title: Weighted mean\ndifficulty: easy\nstatement: Return the weighted mean.\n"
        f"function: weighted_mean\nparameters: {{values: {kind}, weights: {kind}}}\n"
        f"examples:\n{''.join(rows[:2])}hidden:\n{''.join(rows[2:])}"
    )


def samples(path, count, endless_every=0):
    """Write distinct, right HumanEval samples, with an endless loop at a regular step."""
    with gzip.open(HUMAN_EVAL) as file:
        tasks = list(map(json.loads, file))
    records = []
    for number in range(count):
        task = tasks[number % len(tasks)]
        is_endless = endless_every and number % endless_every == endless_every - 1
        body = "    while True:\n        pass\n" if is_endless else task["canonical_solution"]
        records.append({"task_id": task["task_id"], "completion": f"    _ = {number}\n{body}"})
    return write(path, "".join(json.dumps(record) + "\n" for record in records))
