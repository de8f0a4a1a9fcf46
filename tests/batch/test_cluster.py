import json
import subprocess
import sys
import time

import pytest

distributed = pytest.importorskip("distributed")
pytestmark = pytest.mark.confined


@pytest.fixture(scope="module")
def cluster():
    settings = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
    }
    with distributed.LocalCluster(**settings) as running:
        yield running


def test_grade_gives_the_same_gradebook(cli, bank, cluster, tmp_path):
    problem = bank.problem(mistakes_m='"""Twice."""\ndef f(x): return x')
    for name, answer in ("a", "2 * x"), ("b", "x"), ("c", f"open({str(problem)!r}) and 2 * x"):
        bank.write(f"class/{name}.py", f"def f(x): return {answer}")
    command = "grade", problem, bank.folder / "class", "--out"
    assert "1 runtime_error" in cli(*command, "far", "--scheduler", cluster.scheduler_address).out
    cli(*command, "near")
    assert (tmp_path / "far/grades.csv").read_bytes() == (tmp_path / "near/grades.csv").read_bytes()
    assert "Twice." in (tmp_path / "far/grades.csv").read_text("utf-8")


def test_samples_survive_the_loss_of_a_worker(bank, cluster, tmp_path):
    bank.problem()
    samples = [
        {"task_id": "p", "completion": f"    import time; time.sleep(0.005); return {n % 3} * x"}
        for n in range(400)
    ]
    path = bank.write("samples.jsonl", "\n".join(map(json.dumps, samples)))
    out = tmp_path / "out.jsonl"
    command = [
        "samples",
        path,
        "--tasks",
        bank.folder,
        "--out",
        out,
        "--scheduler",
        cluster.scheduler_address,
    ]
    with subprocess.Popen([sys.executable, "-m", "judge", *command]) as process:
        while not out.exists() or out.stat().st_size < 2000:
            assert process.poll() is None
            time.sleep(0.01)
        next(iter(cluster.workers.values())).process.process._process.kill()
        assert len(out.read_text().splitlines()) < len(samples)
    assert process.returncode == 0
    assert [json.loads(line)["passed"] for line in out.read_text().splitlines()] == [
        n % 3 == 2 for n in range(400)
    ]


def test_a_lost_scheduler_is_the_judges_fault(bank, tmp_path):
    for name in "ab":
        bank.write(f"class/{name}.py", "import time\ndef f(): time.sleep(5)")
    problem = bank.problem("limits: {seconds: 9}\nexamples: [{output: 1}]")
    with distributed.LocalCluster(
        n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as empty:
        command = [
            "grade",
            problem,
            bank.folder / "class",
            "--out",
            tmp_path / "out",
            "--scheduler",
            empty.scheduler_address,
        ]
        process = subprocess.Popen(
            [sys.executable, "-m", "judge", *command], stderr=subprocess.PIPE, text=True
        )
        assert "Waiting for a worker" in process.stderr.readline()
    said = process.communicate()[1]
    assert process.returncode == 3
    assert "Run the command again" in said and "bug in judge" not in said


def test_a_scheduler_behind_tls(cli, bank, tmp_path):
    pytest.importorskip("cryptography")
    security = distributed.Security.temporary()
    (key := tmp_path / "key.pem").write_text(security.tls_client_key)
    (certificate := tmp_path / "certificate.pem").write_text(security.tls_client_cert)
    names = {"CA_FILE": certificate, "CLIENT__CERT": certificate, "CLIENT__KEY": key}
    settings = {f"DASK_DISTRIBUTED__COMM__TLS__{name}": str(path) for name, path in names.items()}
    bank.problem()
    samples = bank.write("s.jsonl", json.dumps({"task_id": "p", "completion": "    return 2 * x"}))
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        security=security,
    ) as cluster:
        assert cluster.scheduler_address.startswith("tls://")
        command = "samples", samples, "--tasks", bank.folder, "--out", "out.jsonl", "--scheduler"
        assert "pass@1: 1.0000" in cli(*command, cluster.scheduler_address, **settings).out
        assert cli(*command, cluster.scheduler_address).status == 2
