import json
import os
import shutil
import signal
import subprocess
import sys
import textwrap

import pytest
from hypothesis import settings

from judge import Judge, Solution
from judge.sandbox import Sandbox

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("quick")

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    # The address bar's own pages cost most of a second for each window. This list takes the place
    # of Playwright's, so it repeats those that ask the network or disturb a test.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,LensOverlay,MediaRouter,"
    "OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,HttpsUpgrades,PaintHolding,"
    "HttpsFirstBalancedModeAutoEnable,DestroyProfileOnBrowserClose,"
    "AvoidUnnecessaryBeforeUnloadCheckSync",
]
HEADING = "title: T\ndifficulty: easy\nstatement: S\nfunction: f\n"
DOUBLING = """
parameters: {x: any}
examples:
  - {input: {x: 1.5}, output: 3.0}
hidden:
  - {input: {x: 424242.25}, output: 848484.5}
  - {input: {x: -2}, output: -4}
"""


def pytest_configure(config):
    config.addinivalue_line("markers", "confined: needs the kernel's confinement")
    # A background job ignores Ctrl-C, and the commands under test would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


def pytest_runtest_setup(item):
    if item.get_closest_marker("confined") and Sandbox().confinement != "full":
        pytest.skip("this machine cannot confine guests")


class Bank:
    """A bank in a temporary folder, with one problem, `p`, whose function is `f`."""

    def __init__(self, folder):
        self.folder = folder
        self.path = folder / "problems" / "p.yaml"

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(
            content if isinstance(content, bytes) else textwrap.dedent(content).encode()
        )
        return path

    def notebook(self, *cells, name="work/answer.ipynb"):
        saved = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
        return self.write(name, json.dumps({"nbformat": 4, "cells": saved}).encode())

    def problem(self, body=DOUBLING, reference=None, **code):
        """`accepted_a=...` writes accepted/a.py, and `mistakes_m=...` mistakes/m.py."""
        self.write("problems/p.yaml", HEADING + textwrap.dedent(body))
        for name, source in ({"solution": reference} | code).items():
            if source is not None:
                self.write(f"solutions/p/{name.replace('_', '/', 1)}.py", source)
        return self.path


@pytest.fixture
def bank(tmp_path):
    return Bank(tmp_path / "bank")


@pytest.fixture(scope="session")
def judge():
    with Judge() as shared:
        yield shared


@pytest.fixture
def grade(judge, bank):
    """Grade source text on a problem that doubles x, or on the one given."""

    def run(source, body=DOUBLING, **options):
        code = source if isinstance(source, bytes) else textwrap.dedent(source).encode()
        return judge.run(bank.problem(body), Solution(code), **options)

    return run


class Finished:
    def __init__(self, process):
        self.status, self.out, self.err = process.returncode, process.stdout, process.stderr
        assert "Traceback" not in self.err, self.err

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(tmp_path):
    def run(*arguments, cwd=tmp_path, **environment):
        command = [sys.executable, "-m", "judge", *map(str, arguments)]
        environment = os.environ | {"PYTHONUTF8": "1", "PYTHONUNBUFFERED": ""} | environment
        return Finished(
            subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
        )

    return run


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed.")
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("Chromium is not on PATH.")
    api.expect.set_options(timeout=20_000)
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def new_device(browser):
    """Open a tab with storage of its own.

    Its test fails on an error in a script, a breach of policy or an outside request.
    """
    contexts, errors, addresses = [], [], []

    def open_tab(**options):
        contexts.append(context := browser.new_context(**options))
        context.on("weberror", lambda error: errors.append(error.error))
        context.on(
            "console", lambda line: "Security Policy" in line.text and errors.append(line.text)
        )
        context.on("request", lambda request: addresses.append(request.url))
        return context.new_page()

    yield open_tab
    for context in contexts:
        context.close()
    assert not errors
    assert all(address.startswith(("http://127.0.0.1:", "data:")) for address in addresses)
