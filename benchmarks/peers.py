"""Time judge, fully confined, beside judges that confine nothing."""

import itertools
import shutil
from functools import partial

from timing import (
    ARRAYS,
    CORES,
    HUMAN_EVAL,
    JUDGE,
    PEER,
    PLAIN,
    light_cases,
    medians,
    samples,
    seconds,
    spec,
    write,
)

PYTEST = """{imports}import pytest
from solution import weighted_mean

@pytest.mark.timeout(2)
@pytest.mark.parametrize("values, weights, expected", {cases})
def test_case(values, weights, expected):
    assert abs(weighted_mean({wrap}(values), {wrap}(weights)) - expected) <= 0.00005
"""
HUMAN_EVAL_RUN = """import sys
from human_eval.evaluation import evaluate_functional_correctness as evaluate
print("pass@1: %.4f" % evaluate(sys.argv[1], [1], int(sys.argv[2]), 3.0)["pass@1"])
"""
EVALPLUS_RUN = """import pathlib, sys
from concurrent.futures import ProcessPoolExecutor
from evalplus.eval import untrusted_check

CASES = {cases}
INPUTS, EXPECTED = [case[:2] for case in CASES], [case[2] for case in CASES]

def check(path):
    code = path.read_text()
    return untrusted_check("", code, INPUTS, "weighted_mean", EXPECTED, 0.00005, [0.5] * 20)[0]

with ProcessPoolExecutor(int(sys.argv[2])) as pool:
    verdicts = list(pool.map(check, sorted(pathlib.Path(sys.argv[1]).iterdir()), chunksize=8))
print(verdicts.count("pass"), "passed")
"""


def report(name, peer, rounds, ours, theirs):
    mine, other = medians(rounds, ours, theirs)
    print(f"| {name} | {mine:.3f} s | {peer} {other:.3f} s | {other / mine:.2f} |", flush=True)


def cold_run(name, kind, source, is_new):
    seeds = itertools.count() if is_new else itertools.repeat(0)
    solution, wrap = write(f"{name}/solution.py", source), "np.array" * (kind == "ndarray")

    def prepare():
        cases = light_cases(20, seed=next(seeds))
        write(f"{name}/p.yaml", spec(cases, kind))
        imports = "import numpy as np\n" * bool(wrap)
        write(f"{name}/test_p.py", PYTEST.format(cases=cases, wrap=wrap, imports=imports))
        shutil.rmtree(f"{name}/__pycache__", ignore_errors=True)

    def ours():
        if is_new:
            prepare()
        return seconds([JUDGE, "run", f"{name}/p.yaml", solution], "20 of 20")

    prepare()
    command = [PEER, "-m", "pytest", "-q", "-p", "no:cacheprovider", f"{name}/test_p.py"]
    report(name, "pytest", 31, ours, partial(seconds, command, "20 passed"))


def bulk_samples(name, rounds, endless_every, expect):
    path = samples("samples.jsonl", 820, endless_every)
    ours = [JUDGE, "samples", path, "--tasks", HUMAN_EVAL, "--out", "scored.jsonl", "--k", "1"]
    theirs = [PEER, "-c", HUMAN_EVAL_RUN, path, CORES]
    report(
        name, "human-eval", rounds, partial(seconds, ours, expect), partial(seconds, theirs, expect)
    )


def bulk_grade():
    cases = light_cases(20)
    for number in range(1000):
        write(f"class/s{number}.py", f"NUMBER = {number}\n{PLAIN}")
    ours = [JUDGE, "grade", write("p.yaml", spec(cases)), "class", "--out", "grades"]
    theirs = [PEER, write("peer.py", EVALPLUS_RUN.format(cases=cases)), "class", CORES]

    def anew():
        shutil.rmtree("grades", ignore_errors=True)
        return seconds(ours, "1,000 accepted")

    report("grade, 1,000 submissions", "EvalPlus", 7, anew, partial(seconds, theirs, "1000 passed"))


if __name__ == "__main__":
    seconds([JUDGE, "doctor"], "confinement: full")
    print("| Work | judge | Peer | Ratio |\n|---|---|---|---|")
    for label, kind, source in ("plain", "list", PLAIN), ("NumPy", "ndarray", ARRAYS):
        cold_run(f"run, {label}, new spec", kind, source, True)
        cold_run(f"run, {label}, same spec", kind, source, False)
    bulk_grade()
    bulk_samples("samples, 820 right", 5, 0, "pass@1: 1.0000")
    bulk_samples("samples, 820 with 10 endless", 3, 81, "pass@1: 0.9878")
