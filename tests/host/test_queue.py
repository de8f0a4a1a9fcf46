"""Nobody holds up the rest, and nothing that was acknowledged is lost."""

import contextlib
import http.client
import itertools
import resource
import signal
import threading
import time

import psutil

from judge.host.judging.fair_queue import FairQueue

RIGHT, HALF = "def double(x): return 2 * x", "def double(x): return abs(x * 2)"


def sleeping(seconds):
    """It holds a worker as a loop does, at no cost."""
    return f"import time\nk = time.sleep({seconds}) or 2\ndef double(x): return k * x"


def test_a_flood_takes_turns_and_a_slow_job_goes_further_back():
    now, order = [0.0], []
    queue = FairQueue(lambda: now[0])
    for owner, job in [
        (-1, "again"),
        (1, "a1"),
        (1, "a2"),
        (1, "a3"),
        (2, "b1"),
        (2, "b2"),
        (3, "c"),
    ]:
        queue.add(owner, job)
    assert list(queue.places(2)) == [(2, "b1"), (3, "b2")]
    while taken := queue.take(0):
        order.append(taken[1])
        assert next(queue.places(taken[0])) == (0, taken[1])
        now[0] += 5 if taken[0] == 1 else 0.1
        queue.finish(taken[0], 0)
    assert order == ["a1", "b1", "c", "b2", "a2", "a3", "again"]


def test_several_slow_people_hold_up_no_light_submission(new_host):
    host = new_host().start()
    slow, ann = [host.join() for _ in range(5)], host.join()
    waiting = [person.send("double", sleeping(100)) for person in slow]
    flood = [
        slow[0].request("POST", "submissions", {"problem": "echo", "code": ""}) for _ in range(5)
    ]
    assert [answer.status for answer in flood] == [200] * 4 + [429]
    assert slow[0](f"submissions/{flood[3].json['id']}")["place"] >= 4
    for _ in range(3):
        found = ann(f"submissions/{ann.send('double', RIGHT)}?wait=50")
        assert found["verdict"] == "accepted"
    assert [p(f"submissions/{each}")["report"] for p, each in zip(slow, waiting, strict=True)] == [
        None
    ] * 5
    children = psutil.Process(host.process.pid).children(recursive=True)
    host.stop()
    for child in psutil.wait_procs(children, 30)[1]:
        assert child.status() == psutil.STATUS_ZOMBIE


def test_the_slow_lane_gives_the_same_verdicts(host):
    ann = host.join()
    patient = ann.submit("double", sleeping(2.1))
    assert (patient["verdict"], patient["points"]) == ("accepted", 6)
    endless = ann.submit("echo", "if input() == 'a': print('a')\nelse:\n  while True: pass")
    assert (endless["verdict"], endless["passed"]) == ("time_limit", 1)


def test_kills_under_load_lose_nothing_and_count_nothing_twice(new_host):
    host = new_host().start()
    people, acknowledged, is_over = [host.join() for _ in range(3)], {}, threading.Event()
    first_organiser = host.organiser

    def keep_submitting(person):
        for key in map(str, itertools.count()):
            while True:  # As `judge submit` does, it sends one again until it is answered.
                with contextlib.suppress(OSError, http.client.HTTPException):
                    body = {"problem": "double", "code": f"{HALF}  # {key}", "key": key}
                    if (answer := person.request("POST", "submissions", body)).status == 200:
                        acknowledged[answer.json["id"]] = person, key, time.time()
                        break
                time.sleep(0.05)
            if is_over.is_set():
                return

    threads = [threading.Thread(target=keep_submitting, args=[p], daemon=True) for p in people]
    for thread in threads:
        thread.start()
    for _ in range(2):
        wanted = len(acknowledged) + 15
        while len(acknowledged) < wanted:
            time.sleep(0.005)
        host.stop(signal.SIGKILL)
        host.start()
    is_over.set()
    for thread in threads:
        thread.join()
    for submission, (person, key, when) in acknowledged.items():
        found = person.verdict(submission)
        assert (found["points"], found["code"], found["time"] <= when) == (
            4,
            f"{HALF}  # {key}",
            True,
        )
    assert len(first_organiser("organiser/submissions")) == len(acknowledged)
    for person in people:
        count = sum(owner is person for owner, *_ in acknowledged.values())
        assert person.row()["problems"] == {
            "double": {"points": 4, "attempts": count, "measure": None}
        }


def test_a_full_disk_or_a_lost_worker_costs_nobody_anything(new_host):
    host = new_host().start()
    host.set(attempts=1)
    ann, bob, process = host.join(), host.join(), psutil.Process(host.process.pid)
    sent = ann.send("double", sleeping(0.4))
    acknowledged, unlimited = time.time(), process.rlimit(resource.RLIMIT_FSIZE)
    process.rlimit(resource.RLIMIT_FSIZE, (0, unlimited[1]))  # No file of the server's can grow.
    for method, path, body in [
        ("POST", "submissions", {"problem": "double", "code": RIGHT}),
        ("PUT", "problems/double/draft", {"text": RIGHT, "base": ""}),
        ("POST", "join", {"code": host.code, "name": "Cyd"}),
    ]:
        assert bob.request(method, path, body).status == 507
    assert len(bob("scoreboard")) == 2
    ann(f"submissions/{sent}?wait=1")
    process.rlimit(resource.RLIMIT_FSIZE, unlimited)
    found = ann.verdict(sent)
    assert (found["points"], found["time"] <= acknowledged) == (6, True)
    assert host.join("Cyd")

    sent = bob.send("double", sleeping(0.3))
    for worker in process.children():
        if "spawn_main" in " ".join(worker.cmdline()):
            worker.kill()
    assert bob.verdict(sent)["points"] == bob.row()["points"] == 6
    assert "A worker was lost" in host.log


def test_an_answer_that_breaks_the_checker_tells_nothing_and_keeps_its_attempt(new_host):
    host = new_host("guess").start()
    host.set(attempts=2)
    ann = host.join()
    found = ann.submit("guess", "def guess(x): return x if x < 30 else 'breaks the checker'")
    assert found["verdict"] == "judge_error"
    assert (found["points"], found["passed"], found["report"]["cases"]) == (None, 0, [])
    assert str(host.bank) not in str(found)
    assert host.organiser("organiser")["faults"] >= 1
    assert found["counts"] and "checker" in found["report"]["message"]
    assert ann("event")["problems"][0]["attempts_left"] == 1

    problem = host.bank / "problems/guess.yaml"
    problem.write_text(
        problem.read_text().replace("- actual)", "- actual) if actual in range(99) else 9")
    )
    host.organiser("organiser/rejudge", {})
    while not (event := ann("event"))["points"]:
        ann(f"event?version={event['version']}&wait=50")
    assert event["problems"][0]["attempts_left"] == 1
    assert ann.submit("guess", "def guess(x): return x")["points"] == 100


def test_a_fault_that_passes_is_judged_again_and_stays_free(new_host):
    host = new_host("double")
    (scratch := host.folder / "scratch").mkdir()
    ann = host.start(TMPDIR=str(scratch)).join()
    host.set(attempts=2)
    scratch.rename(away := host.folder / "away")  # No guest can be given a folder.
    first = ann.submit("double", HALF)
    away.rename(scratch)
    assert first["verdict"] == "judge_error"
    assert ann.submit("double", "def double(x): return 0")["points"] == 0
    while not (event := ann("event"))["points"]:
        ann(f"event?version={event['version']}&wait=50")
    assert (ann.row()["time"], event["problems"][0]["attempts_left"]) == (first["time"], 1)
