import json

import pytest

from judge.batch.pool import Pool
from judge.evals.samples.run import Options, score_samples
from judge.evals.scoring import scorer
from judge.formats.bank import Banks

pytestmark = pytest.mark.confined


class NewWorkerForEach:
    python = None

    def map(self, job, items, on_done):
        with Pool().sandbox() as sandbox:
            for index, item in enumerate(items):
                on_done(index, result := job(sandbox)(item))
                yield result


def test_one_workers_audit_serves_the_others(tmp_path, monkeypatch):
    tests = {
        "apart": "assert double(2) == 4",
        "together": "assert double.__code__.co_argcount == 1\n"
        "assert double.__globals__['double'] is double and double(2) == 4",
        "flawed": "assert double(2) == 5",
    }
    right, wrong = "def double(x): return 2 * x", "def double(x): return x"
    files = {
        "tasks": [{"task_id": k, "test_list": [test], "code": right} for k, test in tests.items()],
        "samples": [
            {"task_id": k, "solution": code} for code in (right, wrong, right) for k in tests
        ],
    }
    for name, records in files.items():
        (tmp_path / f"{name}.jsonl").write_text("\n".join(map(json.dumps, records)))
    audits, plan_for = [], scorer.plan_for
    monkeypatch.setattr(
        scorer, "plan_for", lambda *given, **named: audits.append(1) or plan_for(*given, **named)
    )
    paths = [str(tmp_path / f"{name}.jsonl") for name in ("samples", "tasks", "out")]
    options = Options(None, extract=False, starts_in_reasoning=False)
    score_samples(NewWorkerForEach(), Banks(None), *paths, options, ks=[1], by=None, fields={})
    records = list(map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines()))
    assert len(audits) == len(tests)
    assert records[:3] == records[6:]
    assert [each["passed"] for each in records[:6]] == [True, True, None, False, False, None]
    assert [each.get("together") for each in records[3:6]] == [None, True, None]
