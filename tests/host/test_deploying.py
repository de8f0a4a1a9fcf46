"""A host with a certificate, behind nginx, and on a cluster."""

import datetime
import re
import shutil
import socket
import ssl
import subprocess
import time
from pathlib import Path

import psutil
import pytest

RIGHT = "def double(x): return 2 * x"
REFERENCE = Path(__file__).parents[2] / "docs" / "reference" / "hosting.md"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@pytest.fixture
def pems(tmp_path):
    x509 = pytest.importorskip("cryptography.x509")
    from cryptography.hazmat.primitives import hashes
    from cryptography.hazmat.primitives import serialization as saving
    from cryptography.hazmat.primitives.asymmetric import ec

    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=test")
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, paths = saving.Encoding.PEM, (tmp_path / "certificate.pem", tmp_path / "key.pem")
    paths[0].write_bytes(certificate.public_bytes(pem))
    paths[1].write_bytes(key.private_bytes(pem, saving.PrivateFormat.PKCS8, saving.NoEncryption()))
    return paths


def test_it_serves_https_with_a_certificate(new_host, pems, cli, tmp_path):
    host = new_host("double").start(
        "--host", "localhost", "--certificate", pems[0], "--key", pems[1]
    )
    assert host.link.startswith("https://localhost:")
    untrusting = cli("join", host.link, "--name", "Ann")
    assert (untrusting.status, "certificate verify failed" in untrusting.err) == (3, True)
    trust = {"SSL_CERT_FILE": str(pems[0])}
    assert cli("join", host.link, "--name", "Ann", **trust).status == 0
    (tmp_path / "double" / "solution.py").write_text(RIGHT)
    assert cli("submit", "double", "--json", **trust).json["score"] == 1


def test_it_works_behind_nginx_as_the_reference_sets_that_up(host, pems, tmp_path):
    if not (nginx := shutil.which("nginx") or shutil.which("/usr/sbin/nginx")):
        pytest.skip("nginx is not installed.")
    port = free_port()
    site = re.search(r"(?s)```nginx\n(.*?)```", REFERENCE.read_text())[1]
    for shown, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        ":8770": f":{host.port}",
        "/etc/ssl/judge/certificate.pem": pems[0],
        "/etc/ssl/judge/key.pem": pems[1],
    }.items():
        assert shown in site
        site = site.replace(shown, str(ours))
    folders = "".join(
        f"{kind}_temp_path t;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (tmp_path / "nginx.conf").write_text(
        "daemon off; master_process off; pid pid; events {}\n"
        f"http {{ access_log access.log; {folders} {site} }}"
    )
    proxy = subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"])
    direct = host.port
    try:
        host.port, host.context = port, ssl.create_default_context(cafile=pems[0])
        while True:
            assert proxy.poll() is None
            try:
                ann = host.join()
                break
            except ConnectionRefusedError:
                time.sleep(0.05)
        assert ann.submit("double", RIGHT)["points"] == ann.row()["points"] == 6
        large = b'{"nbformat": 4, "cells": [], "metadata": {"a": "%b"}}' % (b"a" * 5_900_000)
        assert ann.upload("large.ipynb", large, problem="double")["double"]["file"] == "large.ipynb"
        assert host.stranger.request("GET", "/").status == 200
        assert ann.token not in (tmp_path / "access.log").read_text()
    finally:
        host.port, host.context = direct, None
        proxy.terminate()
        proxy.wait()


def test_it_judges_on_a_cluster_which_one_slow_person_does_not_fill(new_host):
    distributed = pytest.importorskip("distributed")
    settings = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "protocol": "tcp://"}
    with distributed.LocalCluster(n_workers=1, threads_per_worker=2, **settings) as cluster:
        host = new_host()
        host.port = free_port()
        host.start("--scheduler", cluster.scheduler_address, "--url", "https://judge.example/")
        assert host.link.startswith("https://judge.example/?join=")
        slow, ann = host.join(), host.join()
        waiting = slow.send("double", "import time\nk = time.sleep(100)\ndef double(x): return k")
        assert ann.submit("double", RIGHT)["points"] == 6
        wrong = ann.submit("double", "def double(x): return abs(2 * x)")["id"]
        assert host.organiser(f"submissions/{wrong}")["report"]["hint"] == "You drop the sign."
        assert slow(f"submissions/{waiting}")["report"] is None
        assert not psutil.Process(host.process.pid).children()
        host.stop()
