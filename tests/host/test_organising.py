"""The organiser's controls, a mended problem, and the marks."""

import csv
import io
import json
import time
import zipfile

RIGHT, HALF = "def double(x): return 2 * x", "def double(x): return abs(x * 2)"


def refusal(person, problem="double", code=RIGHT):
    answer = person.request("POST", "submissions", {"problem": problem, "code": code})
    return answer.status, answer.json.get("error")


def eventually(read):
    deadline = time.monotonic() + 90
    while not (found := read()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def grades(host):
    text = host.organiser.request("GET", "organiser/grades.csv").content.decode("utf-8-sig")
    return {row["student"]: row for row in csv.DictReader(io.StringIO(text))}


def test_nothing_of_the_problems_shows_before_the_start(host):
    ann = host.join()
    host.set(start=time.time() + 1000)
    event = ann("event")
    assert (event["state"], event["problems"], event["statement"]) == ("before", [], "")
    for path in ("problems/double", "problems/none", "problems/double/draft", "starters"):
        assert ann.request("GET", path).json == {"error": "The event has not started."}
    assert ann.request("POST", "runs", {"problem": "double", "code": ""}).status == 403
    assert refusal(ann) == (403, "The event has not started.")
    assert host.organiser("problems/double")["title"] == "Double"
    host.set(start=time.time() + 0.3)
    while event["state"] == "before":  # The clock alone ends the last of these waits.
        event = ann(f"event?version={event['version']}&wait=50")
    assert event["now"] < event["start"] + 30
    assert ann.submit("double", RIGHT)["points"] == 6


def test_the_end_closes_for_all_but_those_with_an_extension(host):
    ann, bob = host.join(), host.join()
    host.set(end=time.time())
    host.organiser(f"organiser/people/{bob.id}", {"extension": 1000}, "PUT")
    assert refusal(ann)[0] == 403
    assert bob.submit("double", RIGHT)["points"] == 6
    assert (ann("event")["state"], ann("event")["final"]) == ("ended", False)
    host.organiser(f"organiser/people/{bob.id}", {"extension": 0}, "PUT")
    assert bob("event")["final"]


def test_settings_that_make_no_sense_change_nothing(host):
    before = host.set()
    for wrong in ({"start": 9, "end": 8}, {"attempts": 0}, {"hint": True}, {"end": "noon"}, []):
        assert host.organiser.request("PUT", "organiser/settings", wrong).status == 400
    assert host.set() == before


def test_a_frozen_scoreboard_keeps_what_came_before(host):
    ann, bob = host.join(), host.join()
    ann.submit("double", HALF)
    host.set(freeze=time.time())
    ann.submit("double", RIGHT)
    assert bob.row(ann.name)["problems"]["double"] == {"points": 4, "attempts": 1, "measure": None}
    assert (ann("event")["points"], host.organiser.row(ann.name)["points"]) == (6, 6)
    host.set(freeze=None)
    assert bob.row(ann.name)["points"] == 6
    host.set(scoreboard=False)
    assert bob.request("GET", "scoreboard").status == 403
    assert host.organiser("scoreboard")


def test_attempts_are_held_while_they_wait_and_a_missing_package_costs_none(host):
    host.set(attempts=2)
    ann = host.join()
    lacking = ann.submit("double", "def double(x):\n    import no_such_package\n    return 2 * x")
    assert (lacking["counts"], len(lacking["report"]["cases"])) == (False, 1)
    sent = [ann.send("double", HALF) for _ in range(2)]
    assert refusal(ann) == (403, "You have no attempts left.")
    ann.verdict(sent[-1])
    assert refusal(ann)[0] == 403
    assert ann.submit("echo", "print(input())")["verdict"] == "accepted"


def test_a_lab_ranks_by_its_figure_and_its_sealed_cases_count_at_the_end(host):
    learner, fitter = host.join(), host.join()
    learner.submit("guess", "def guess(x): return x + 3")
    learner.submit("guess", "def guess(x): return x + 2")
    fitted = fitter.submit("guess", "def guess(x): return x if x in (1, 10, 30) else x + 5.5")
    assert (fitted["total"], fitted["measure"], fitted["final"]) == (3, 0, None)
    assert fitter.row()["rank"] < learner.row()["rank"]
    assert learner.row()["problems"]["guess"]["measure"] == 2
    assert "scored only when the event ends" in grades(host)[fitter.name]["flags"]
    host.set(end=time.time())
    final = eventually(lambda: fitter(f"submissions/{fitted['id']}")["final"])
    assert (final["total"], final["passed"], final["measure"]) == (5, 3, 5.5)
    assert fitter.row()["points"] == 1.2
    assert fitter.row()["rank"] > learner.row()["rank"]
    assert (grades(host)[fitter.name]["guess"], len(fitter("submissions"))) == ("1.2", 1)
    host.set(end=None)
    assert fitter(f"submissions/{fitted['id']}")["final"] is None


def test_a_roster_gives_links_and_a_new_link_ends_the_old(host):
    roster = '\ufeffID;Name\r\n7;"Ng, Ada"\r\n8;"Ng, Ada"\r\n9;=1+1\r\n'
    made = host.organiser("organiser/people", {"roster": roster})
    assert [each["name"] for each in made["added"]] == ["Ng, Ada", "Ng, Ada (2)", "=1+1"]
    assert "'=1+1,9,http://" in made["csv"]
    assert host.organiser("organiser/people", {"roster": roster})["added"] == []
    assert host.organiser("organiser/people", {"roster": "Ng, Ada\n\n"})["known"] == ["Ng, Ada"]
    assert host.stranger.request("POST", "join", {"code": host.code, "name": "=1+1"}).status == 409
    first = made["added"][0]
    old = host.holder(first["link"].split("#token=")[1])
    kept = old.submit("double", RIGHT)["id"]
    new = host.holder(host.organiser(f"organiser/people/{first['id']}/link", {})["token"])
    assert old.request("GET", "event").status == 401
    assert new(f"submissions/{kept}")["points"] == 6
    host.organiser(f"organiser/people/{first['id']}", {"removed": True}, "PUT")
    assert new.request("GET", "event").status == 401
    assert "Ng, Ada" not in {row["name"] for row in host.organiser("scoreboard")}
    assert "'=1+1" in grades(host)
    host.set(joining=False)
    assert host.stranger.request("POST", "join", {"code": host.code, "name": "Late"}).status == 403


def test_an_extension_and_a_removal_leave_each_other_alone(host):
    ann = host.join()
    path = f"organiser/people/{ann.id}"
    host.organiser(path, {"removed": True}, "PUT")
    host.organiser(path, {"extension": 60}, "PUT")
    assert ann.request("GET", "event").status == 401
    assert host.organiser(path, {"removed": False}, "PUT")["extension"] == 60
    assert ann("event")["me"]["id"] == ann.id
    host.organiser(path, {"extension": 0}, "PUT")


def test_who_is_stuck_is_grouped_by_mistake(host):
    ann, bob, cyd, dee = people = [host.join() for _ in range(4)]
    for person in people:
        person.submit("double", "def double(x): return x * 2 if x > 0 else -2 * x")
    cyd.submit("double", "def double(x): return {}[x]")
    dee.submit("double", RIGHT)
    ann.upload("other.py", b"def guess(x): return x\nprint(input())")  # `double` is left out.
    mistakes = {
        person["id"]: group["mistake"]
        for group in host.organiser("organiser/stuck")
        for person in group["people"]
    }
    assert mistakes[ann.id] == mistakes[bob.id] == "You drop the sign."
    assert "KeyError" in mistakes[cyd.id]
    assert dee.id not in mistakes
    assert len(host.organiser(f"organiser/submissions?person={cyd.id}&problem=double")) == 2


def test_a_last_answer_that_could_not_run_holds_back_an_earlier_ones_mark(host):
    ann = host.join()
    ann.submit("double", HALF)
    ann.submit("double", "def double(x):\n    import no_such_package\n    return 2 * x")
    row = grades(host)[ann.name]
    assert (row["double"], "held back" in row["flags"]) == ("4", True)
    assert "no_such_package" in row["flags"]
    ann.submit("double", HALF)
    assert "held back" not in grades(host)[ann.name]["flags"]


def test_a_question_with_no_submission_is_skipped_and_its_cases_are_counted(host):
    ann = host.join()
    ann.submit("double", RIGHT)
    row = grades(host)[ann.name]
    assert [row[name] for name in ("verdict", "passed", "total")] == ["skipped", "3", "10"]
    assert (row["points"], row["flags"]) == ("6", "")


def test_a_mended_problem_is_judged_again_and_the_marks_are_those_of_grade(new_host, cli):
    host = new_host()
    problem, assignment = host.bank / "problems/double.yaml", host.bank / "assignments/quiz.yaml"
    mended = problem.read_text()
    problem.write_text(mended.replace("-2.25}, output: -4.5", "2.25}, output: 4.5"))
    assignment.write_text(assignment.read_text() + "  - {manual: why, points: 1}\n")
    host.start()
    canvas = (
        'Student,ID,SIS User ID,Section\n  Points Possible,,,\n"Lee, Ann",71,x,A\n"Oz, Bo",72,y,A'
    )
    ann, bob = (
        host.holder(each["token"])
        for each in host.organiser("organiser/people", {"roster": canvas})["added"]
    )
    cells = [
        {"cell_type": "code", "source": HALF},
        {"cell_type": "markdown", "source": "Since it is so.", "metadata": {"tags": ["why"]}},
    ]
    work = json.dumps({"nbformat": 4, "cells": cells}).encode()
    half = ann.upload("hw.ipynb", work)["double"]
    assert half["points"] == bob.submit("double", RIGHT)["points"] == 6

    problem.write_text(mended.replace("output: -4.5", "output: 9"))
    broken = host.organiser.request("POST", "organiser/rejudge", {})
    assert (broken.status, "The reference of `double` fails" in broken.json["error"]) == (400, True)
    problem.write_text(mended)
    assert host.organiser("organiser/rejudge", {"problem": "double"}) == {"queued": 2}
    eventually(lambda: not host.organiser("organiser/changes")["rejudging"])
    (change,) = host.organiser("organiser/changes")["changes"]
    assert (change["submission"], change["name"]) == (half["id"], "Lee, Ann")
    assert (change["before"]["points"], change["after"]["points"]) == (6, 4)
    row = eventually(lambda: (row := bob.row("Lee, Ann"))["points"] == 4 and row)
    assert (row["time"], row["problems"]["double"]["attempts"]) == (half["time"], 1)

    host.write("class/Lee/hw.ipynb", work.decode())
    cli("grade", "quiz", host.bank / "class", "--bank", host.bank, "--depth", 1, "--out", "offline")
    with open(host.folder.parent / "offline/grades.csv", encoding="utf-8-sig") as file:
        (offline,) = csv.DictReader(file)
    live = grades(host)["Lee, Ann"]
    for column in ("verdict", "points", "double", "echo", "guess", "hint"):
        assert live[column] == offline[column]
    assert "why is still to be marked by hand" in live["flags"]
    (host.data / "grades/adjustments-mine.csv").write_text('student,why\n"Lee, Ann",1\n')
    archive = zipfile.ZipFile(
        io.BytesIO(host.organiser.request("GET", "organiser/grades.zip").content)
    )
    assert '"Lee, Ann",71,,5' in archive.read("canvas.csv").decode()
    assert "Since it is so." in archive.read("written/why.html").decode()
    assert not [name for name in archive.namelist() if name.startswith(".")]
