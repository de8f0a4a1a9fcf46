"""A real `judge host` in a process of its own, on a small course."""

import base64
import http.client
import itertools
import json
import os
import signal
import subprocess
import sys
import textwrap
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from judge.sandbox import Sandbox

HEADING = "title: {}\ndifficulty: easy\nstatement: The statement.\n"
COURSE = {
    "assignments/quiz.yaml": """
        title: The quiz
        statement: Answer *all* of it.
        questions:
          - {problem: double, points: 6}
          - {problem: echo, points: 2}
          - {problem: guess, points: 2}
    """,
    "problems/double.yaml": HEADING.format("Double")
    + """function: double
parameters: {x: float}
limits: {seconds: 0.5}
examples:
  - {input: {x: 1.5}, output: 3.0}
hidden:
  - {input: {x: 424242.25}, output: 848484.5}
  - {input: {x: -2.25}, output: -4.5}
""",
    "solutions/double/solution.py": "def double(x): return x + x  # the reference",
    "solutions/double/mistakes/sign.py": '"""You drop the sign."""\ndef double(x): return abs(2 * x)',
    "solutions/double/generator.py": "def generate(rng): return {'x': -7.25}",
    "problems/echo.yaml": HEADING.format("Echo")
    + """limits: {seconds: 0.5}
examples:
  - {stdin: "a\\n", output: "a\\n"}
hidden:
  - {stdin: "x424242\\n", output: "x424242\\n"}
""",
    "solutions/echo/solution.py": "print(input())  # the reference",
    # Its figure is how near the answer comes to `x`. The cases 20 and 40 are sealed.
    "problems/guess.yaml": HEADING.format("Guess")
    + """function: guess
parameters: {x: int}
measure: error
at_most: 5
checker: |
  def check(inputs, expected, actual):
      return abs(inputs["x"] - actual)
examples:
  - {input: {x: 1}}
hidden: [{input: {x: 10}}, {input: {x: 20}}, {input: {x: 30}}, {input: {x: 40}}]
""",
    "solutions/guess/solution.py": "def guess(x): return x  # the reference",
}
_NUMBERS = itertools.count(1)


class Answer:
    def __init__(self, response):
        self.status, self.headers, self.content = response.status, response.headers, response.read()

    @property
    def json(self):
        return json.loads(self.content)


class Client:
    """Calling it gives the JSON of a request that must succeed."""

    def __init__(self, host, token=None, id=None, name=None):
        self.host, self.token, self.id, self.name = host, token, id, name

    def request(self, method, path, body=None, headers=()):
        headers = dict(headers) | ({"Authorization": f"Bearer {self.token}"} if self.token else {})
        connection = self.host.connect()
        try:
            data = body if body is None or isinstance(body, bytes) else json.dumps(body)
            connection.request(method, path if path[0] == "/" else f"/api/{path}", data, headers)
            return Answer(connection.getresponse())
        finally:
            connection.close()

    def __call__(self, path, body=None, method=None):
        answer = self.request(method or ("GET" if body is None else "POST"), path, body)
        assert answer.status == 200, answer.content
        return answer.json

    def send(self, problem, code, **more):
        return self("submissions", {"problem": problem, "code": code} | more)["id"]

    def verdict(self, submission):
        answer = self(f"submissions/{submission}?wait=50")
        assert answer["report"], answer
        return answer

    def submit(self, problem, code):
        return self.verdict(self.send(problem, code))

    def upload(self, name, content, **more):
        body = {"name": name, "file": base64.b64encode(content).decode()} | more
        return {q: self.verdict(each) for q, each in self("submissions", body)["ids"].items()}

    def row(self, name=None):
        return next(row for row in self("scoreboard") if row["name"] == (name or self.name))


class Host:
    def __init__(self, folder, task="quiz", files=COURSE):
        self.folder, self.task, self.process, self.context = folder, task, None, None
        self.bank, self.data, self.port = folder / "bank", folder / "data", 0
        for name, text in files.items():
            self.write(name, text)

    def write(self, name, text):
        (self.bank / name).parent.mkdir(parents=True, exist_ok=True)
        (self.bank / name).write_text(textwrap.dedent(text))

    def command(self, *options):
        own = "--bank", self.bank, "--data", self.data, "--port", self.port, "--workers", 1
        return ["host", self.task, *map(str, (*own, *options))]

    def start(self, *options, **environment):
        with open(self.folder / "log", "a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "judge", *self.command(*options)],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                env=os.environ | environment,
            )
        self.link, self.organisers_link = (self.process.stdout.readline().strip() for _ in "12")
        assert self.link, self.log
        self.port, self.code = self.port or urlsplit(self.link).port, self.link.split("?join=")[1]
        self.organiser = Client(self, self.organisers_link.split("#token=")[1])
        self.stranger = Client(self)
        return self

    @property
    def log(self):
        return Path(self.folder, "log").read_text()

    def connect(self):
        if self.context:
            return http.client.HTTPSConnection("localhost", self.port, context=self.context)
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)

    def join(self, name=None):
        body = {"code": self.code, "name": name or f"Person {next(_NUMBERS)}"}
        return Client(self, **self.stranger("join", body))

    def holder(self, token):
        return Client(self, token)

    def set(self, **settings):
        return self.organiser("organiser/settings", settings, "PUT")

    def stop(self, how=signal.SIGINT):
        if self.process and self.process.poll() is None:
            self.process.send_signal(how)
            assert self.process.wait(60) == (0 if how == signal.SIGINT else -how), self.log
        if self.process:
            self.process.stdout.close()
            assert "Traceback" not in self.log, self.log


def _require_a_host():
    pytest.importorskip("uvicorn", reason="The `web` extra is not installed.")
    if Sandbox().confinement != "full":
        pytest.skip("this machine cannot confine guests")


@pytest.fixture
def new_host(tmp_path):
    """Make a host that is not started yet."""
    _require_a_host()
    made = []

    def make(*arguments):
        made.append(Host(tmp_path / f"host{len(made)}", *arguments))
        return made[-1]

    yield make
    for each in made:
        each.stop()


@pytest.fixture(scope="session")
def _shared_host(tmp_path_factory):
    _require_a_host()
    host = Host(tmp_path_factory.mktemp("host"))
    try:
        yield host.start()
    finally:
        host.stop()


@pytest.fixture
def host(_shared_host):
    """Tests share it, each with people of its own and the first settings."""
    settings = _shared_host.set()
    yield _shared_host
    _shared_host.set(**settings)
