"""Time judge on real model samples, beside each benchmark's own way of running them.

The peers run the samples unconfined. The samples are fixed by `real_data.COMMITS`.
"""

import ast
import json
import pickle
import random
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from real_data import fetched, records
from timing import CORES, JUDGE, PEER, SETTINGS, medians, seconds, write

from judge import Reward

DS_LIBRARIES = "Pandas", "Numpy", "Scipy", "Sklearn"
ENDLESS_ANSWERS = 80, 81  # Each side would only wait out the limit of 120 s.
BATCHES, TASKS_IN_BATCH, REPLIES_TO_TASK = 41, 8, 8
# EvalPlus 0.3.1 does not count the inputs that pass this task, and so fails every sample of it.
MISJUDGED_BY_EVALPLUS = "HumanEval/32"
# EvalPlus ignores the order of the first's answer, and its pool reorders the second's input.
OTHERWISE_IN_EVALPLUS = ("intersection_array", "set_to_tuple")

# As DS-1000's runner: a pool that has imported pandas, and for each sample a manager and a process.
DS_RUN = r"""import contextlib, io, json, multiprocessing, os, re, sys, tempfile
from concurrent.futures import ProcessPoolExecutor
import pandas

def run(program, verdicts):
    with tempfile.TemporaryDirectory() as folder, contextlib.suppress(BaseException):
        os.chdir(folder)
        sys.stdout = sys.stderr = io.StringIO()
        exec(program, {})
        verdicts.append(True)

def check(task, answer):
    code = re.split("</code>|```|\nEND SOLUTION", answer["code"][0].replace("```python", ""))[0]
    program = f"{task['code_context']}\ncode = {code.replace('<code>', '')!r}\ntest_execution(code)"
    if "test_string(" in task["code_context"]:
        program += "\ntest_string(code)"
    with multiprocessing.Manager() as manager:
        process = multiprocessing.Process(target=run, args=(program, verdicts := manager.list()))
        process.start()
        process.join(120)
        process.kill()
        return bool(verdicts)

multiprocessing.set_start_method("fork")
with ProcessPoolExecutor(int(sys.argv[3])) as pool:
    verdicts = list(pool.map(check, *(map(json.loads, open(path)) for path in sys.argv[1:3])))
json.dump(verdicts, open("verdicts.json", "w"))
print("scored")
"""
EVALPLUS_POOL = """import multiprocessing, pickle, sys
from concurrent.futures import ProcessPoolExecutor
from evalplus.eval import untrusted_check

def check(code, name, inputs, expected):
    times = [0] * len(inputs)
    return untrusted_check("mbpp", code, inputs, name, expected, 0, times, True)[0] == "pass"

multiprocessing.set_start_method("fork")
with ProcessPoolExecutor(int(sys.argv[1])) as pool:
    while sys.stdin.buffer.peek():
        pickle.dump(list(pool.map(check, *zip(*pickle.load(sys.stdin.buffer)))), sys.stdout.buffer)
        sys.stdout.flush()
"""


def report(name, peer, mine, other):
    print(f"| {name} | {mine:.3f} s | {peer} {other:.3f} s | {other / mine:.2f} |", flush=True)


def insist_on_agreement(ours, theirs):
    if not any(ours.values()):
        sys.exit("No sample passed.")
    if differing := [key for key in ours if ours[key] != theirs[key]]:
        sys.exit(f"The verdicts differ from the peer's on {differing}.")


def write_records(path, rows):
    return write(path, "".join(json.dumps(row) + "\n" for row in rows))


def humaneval_plus(rounds=3):
    tasks = fetched("evalplus/humanevalplus_release", "HumanEvalPlus.jsonl.gz")
    answers = "final-results/GPT4/HumanEvalPlus/GPT4-Turbo-MapCoder-5-5-Human-Python3-0-1.jsonl"
    path = shutil.copy(fetched("Md-Ashraful-Pramanik/MapCoder", answers), "plus.jsonl")
    results, cache = Path("plus_eval_results.json"), Path("cache").resolve()
    ours = [JUDGE, "samples", path, "--tasks", tasks, "--out", "scored.jsonl", "--k", "1"]
    theirs = ["env", f"HUMANEVAL_OVERRIDE_PATH={tasks}", f"XDG_CACHE_HOME={cache}", PEER]
    theirs += ["-m", "evalplus.evaluate", "humaneval", "--samples", path, "--parallel", CORES]

    def first_run():
        shutil.rmtree(cache, ignore_errors=True)
        results.unlink(missing_ok=True)
        return seconds(theirs, "Computing expected output")

    times = medians(rounds, partial(seconds, ours, "on 164 tasks"), first_run)
    insist_on_agreement(
        {
            each["task_id"]: each["base_passed"] + each["passed"]
            for each in records("scored.jsonl")
            if each["task_id"] != MISJUDGED_BY_EVALPLUS
        },
        {
            task_id: (each["base_status"] == "pass") * (1 + (each["plus_status"] == "pass"))
            for task_id, (each,) in json.loads(results.read_text())["eval"].items()
        },
    )
    report("samples, 164 of GPT-4 on HumanEval+", "EvalPlus", *times)


def ds_1000(rounds=1):
    tasks, answers = (
        records(fetched("Soul22238/EECS487GroupProject", f"DS-1000-dataset/data/{name}"))
        for name in ("ds1000.jsonl.gz", "gpt-4o-2024-08-06-answers.jsonl")
    )
    chosen = [
        number
        for number, task in enumerate(tasks)
        if task["metadata"]["library"] in DS_LIBRARIES
        and "fetch_" not in task["code_context"] + answers[number]["code"][0]
        and number not in ENDLESS_ANSWERS
    ]
    tasks = write_records("ds.jsonl", [tasks[number] for number in chosen])
    answers = write_records("answers.jsonl", [answers[number] for number in chosen])
    ours = [JUDGE, "samples", answers, "--tasks", tasks, "--out", "scored.jsonl", "--python", PEER]
    theirs = [PEER, write("ds_run.py", DS_RUN), tasks, answers, CORES]
    times = medians(rounds, partial(seconds, ours, "pass@1"), partial(seconds, theirs, "scored"))
    # The judge gives no verdict where a task's own reference fails with today's libraries.
    judged = [each for each in records("scored.jsonl") if each["passed"] is not None]
    # The peer seeds nothing, so its verdict on a random answer is a matter of chance.
    judged = [each for each in judged if "random." not in each["code"][0]]
    insist_on_agreement(
        {each["id"]: each["passed"] for each in judged},
        dict(zip(chosen, json.loads(Path("verdicts.json").read_text()), strict=True)),
    )
    report(f"samples, {len(chosen)} of GPT-4o on DS-1000", "a process each", *times)


def as_calls(asserts):
    """Return the function, inputs and answers that EvalPlus needs, if the asserts are so plain."""
    calls = []
    for line in asserts:
        match ast.parse(line).body[0]:
            case ast.Assert(ast.Compare(ast.Call(ast.Name(name), given, []), [ast.Eq()], [answer])):
                try:
                    calls.append((name, [*map(ast.literal_eval, given)], ast.literal_eval(answer)))
                except ValueError:
                    return None
            case _:
                return None
    names, inputs, answers = zip(*calls, strict=True)
    if names[0] in OTHERWISE_IN_EVALPLUS:
        return None
    # EvalPlus would compare floats with a tolerance, and MBPP's asserts have none.
    is_exact = not any(type(each) is float for each in answers)
    return (names[0], inputs, answers) if is_exact else None


def mbpp_batches():
    """As in a step of GRPO, a batch has several replies to each of a few tasks, all of them new."""
    path = "mbpp_results_instruct_non_thinking/mbpp_instruct_detailed_results.json"
    tasks = json.loads(fetched("gaozhan13/Qwen3_MBPP_eval", path).read_bytes())
    tasks = [task for task in tasks if as_calls(task["test_cases"])]
    random.Random(0).shuffle(tasks)
    for start in range(0, (BATCHES + 1) * TASKS_IN_BATCH, TASKS_IN_BATCH):
        yield [
            (code, task["test_cases"])
            for task in tasks[start : start + TASKS_IN_BATCH]
            for code in task["generated_codes"][:REPLIES_TO_TASK]
        ]


def rewards():
    reward = Reward(timeout=1)  # EvalPlus's limit for a call.
    command = [PEER, write("pool.py", EVALPLUS_POOL), CORES]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    our_batches, their_batches, ours, theirs = iter([*mbpp_batches()]), mbpp_batches(), [], []

    def our_turn():
        batch = next(our_batches)
        replies = [f"```python\n{code}\n```" for code, _ in batch]
        tasks = [{"test_list": asserts} for _, asserts in batch]
        start = time.perf_counter()
        ours.extend(reward(completions=replies, task=tasks))
        return time.perf_counter() - start

    def their_turn():
        batch = [(code, *as_calls(asserts)) for code, asserts in next(their_batches)]
        start = time.perf_counter()
        pickle.dump(batch, pool.stdin)
        pool.stdin.flush()
        theirs.extend(pickle.load(pool.stdout))
        return time.perf_counter() - start

    with subprocess.Popen(command, env=SETTINGS, **pipes) as pool:
        medians(1, our_turn, their_turn)  # Both sides start their processes once in a training run.
        times = medians(BATCHES, our_turn, their_turn)
    reward.close()
    insist_on_agreement(dict(enumerate(ours)), theirs)
    report("Reward, the median batch of 64 on MBPP", "EvalPlus", *times)


if __name__ == "__main__":
    seconds([JUDGE, "doctor"], "confinement: full")
    print("| Work | judge | Peer | Ratio |\n|---|---|---|---|")
    humaneval_plus()
    ds_1000()
    rewards()
