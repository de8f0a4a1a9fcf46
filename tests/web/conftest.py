"""A small bank, real servers on it, and Chromium."""

import http.client
import json
import shutil
import signal
import subprocess
import sys
import time
from importlib.util import find_spec
from urllib.parse import parse_qs, urlsplit

import pytest

BANK = {
    "problems/third.yaml": r"""
title: Take a third
difficulty: easy
topic: Arithmetic
collection: Basics
related: [counter, absent]
statement: Return $\frac{x}{3}$.
function: third
parameters: {x: float}
teaching: {approach: Divide once.}
examples:
  - {input: {x: 1}, output: 0.3333, reasoning: One over three.}
hidden:
  - {input: {x: 987654.5}, output: 329218.1667}
  - {input: {x: -2}, output: -0.6667}
""",
    "solutions/third/solution.py": "def third(x):\n    return x / 3  # SECRET\n",
    "solutions/third/mistakes/short.py": '"""0.33 is not a third."""\n'
    "def third(x):\n    return x * 0.33  # SECRET\n",
    "problems/counter.yaml": """
title: A counter
difficulty: hard
topic: Classes
collection: Basics
statement: Add up what is given. Refuse a negative step.
function: Counter
parameters: {steps: list}
script: |
  counter = Counter()
  [counter.add(step) for step in steps]
checker: |
  def check(inputs, expected, actual):
      return expected == actual  # SECRET
examples:
  - {input: {steps: [1, 2]}, output: [1, 3]}
hidden:
  - {input: {steps: [-987654]}, raises: ValueError}
""",
    "solutions/counter/solution.py": """
class Counter:
    total = 0

    def add(self, step):
        if step < 0:
            raise ValueError("SECRET")
        self.total += step
        return self.total
""",
    "problems/markup.yaml": r"""
title: <i id=planted>Title</i>
difficulty: medium
topic: <i id=planted>Topic</i>
statement: |
  <script>window.planted = 1</script> <img id=planted src=/planted>

  ![picture](/planted.png) $\text{<i id=planted>maths</i>}$ $\href{javascript:void(0)}{x}$
constraints: [<i id=planted>rule</i>]
function: echo
parameters: {text: str}
limits: {seconds: 20}
examples:
  - {input: {text: <i id=planted>input</i>}, output: <i id=planted>output</i>}
""",
}


def pytest_runtest_setup():
    if not all(map(find_spec, ("latex2mathml", "nicegui", "starlette", "uvicorn"))):
        pytest.skip("The `web` extra is not installed.")


class Server:
    def __init__(self, bank, workspace):
        self.bank, self.workspace, self.port = bank, workspace, 0
        self.start()

    def start(self):
        options = ["--bank", self.bank, "--workspace", self.workspace, "--port", str(self.port)]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "judge", "serve", *options],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.url = self.process.stdout.readline().strip()
        assert self.url, self.process.communicate()[1]
        parts = urlsplit(self.url)
        self.port, self.origin = parts.port, f"http://{parts.netloc}"
        self.token = parse_qs(parts.query)["token"][0]

    def stop(self):
        """Press Ctrl-C, and return what was written to stderr."""
        if self.process.returncode is not None:
            return ""
        self.process.send_signal(signal.SIGINT)
        try:
            return self.process.communicate(timeout=15)[1]
        finally:
            self.process.kill()

    def request(self, method, path, body=None, **headers):
        """Return the status and the content. A header set to None is left out."""
        headers = {"Authorization": f"Bearer {self.token}"} | headers
        data = json.dumps(body) if isinstance(body, dict) else body
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request(method, path, data, {k: v for k, v in headers.items() if v})
            response = connection.getresponse()
            text, self.headers = response.read().decode(), response.headers
        finally:
            connection.close()
        is_json = self.headers["Content-Type"] == "application/json"
        return response.status, json.loads(text) if is_json else text

    def draft(self, problem="third"):
        path = self.workspace / problem / "solution.py"
        path.parent.mkdir(exist_ok=True)
        return path

    def earlier(self, problem="third"):
        """Return the texts that the page lists as earlier code."""
        path = f"/api/problems/{problem}/earlier"
        names = [entry["name"] for entry in self.request("GET", path)[1]]
        return {self.request("GET", f"{path}/{name}")[1] for name in names}

    def grade(self, action, code, problem="third", **body):
        self.draft(problem).write_text(code)
        path = f"/api/problems/{problem}"
        version = self.request("GET", f"{path}/draft")[1]["version"]
        return self.request("POST", f"{path}/{action}", {"version": version, **body})


def _started(folder, files=BANK):
    for name, text in files.items():
        path = folder / "bank" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return Server(folder / "bank", folder / "workspace")


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    server = _started(tmp_path_factory.mktemp("web"))
    yield server
    assert "Traceback" not in server.stop()


@pytest.fixture
def server(shared_server):
    """A running server with an empty workspace."""
    for folder in shared_server.workspace.iterdir():
        shutil.rmtree(folder)
    return shared_server


@pytest.fixture
def own_server(tmp_path):
    """A server that a test may stop, with a bank that it may change."""
    server = _started(tmp_path)
    yield server
    assert "Traceback" not in server.stop()


@pytest.fixture(scope="module")
def serve(tmp_path_factory):
    """Start a server on a bank of these files."""
    servers = []

    def start(files):
        servers.append(_started(tmp_path_factory.mktemp("web"), files))
        return servers[-1]

    yield start
    assert "Traceback" not in "".join(server.stop() for server in servers)


class Learner:
    """What a learner does in one tab."""

    def __init__(self, page):
        self.page, self.editor = page, page.locator("#editor .cm-content")

    def new_tab(self):
        return Learner(self.page.context.new_page())

    def visit(self, server, problem="third"):
        self.page.goto(f"{server.origin}/problems/{problem}?token={server.token}")
        self.editor.wait_for()
        return self

    def write(self, code):
        self.editor.click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def press(self, name, role="button"):
        self.page.get_by_role(role, name=name).first.click()

    def grade(self, action, code=None):
        if code is not None:
            self.write(code)
        self.page.click(f"#{action}")
        self.page.wait_for_selector("#result[aria-busy=false]")
        return self.page.locator("#result")

    @staticmethod
    def wait_until(holds):
        deadline = time.monotonic() + 30
        while not holds():
            assert time.monotonic() < deadline
            time.sleep(0.03)


@pytest.fixture
def learner(page):
    return Learner(page)


@pytest.fixture
def page(new_device):
    return new_device()
