"""The main path and the maths in a stock Firefox, driven over WebDriver BiDi."""

import json
import re
import shutil
import subprocess
import time

import pytest

client = pytest.importorskip("websockets.sync.client", reason="websockets is not installed.")

CONTROL, ENTER = "\ue009", "\ue007"
QUIET = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "services.settings.server": "data:,",
}
MATHS = r"""
title: T
difficulty: easy
statement: |
  $$P = \frac{T}{\text{samples predicted as } c}, \quad R = \frac{T}{\text{samples truly in } c},
  \quad F = \frac{2 P R}{P + R} + \sum_{i=1}^n \bigl(y_i - b\bigr)^2$$
function: f
examples: [{output: 1}]
"""


class Firefox:
    def __init__(self, socket):
        self._socket, self.errors = socket, []
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])
        self.context = self.call("browsingContext.create", type="tab")["context"]

    def call(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(60)))["type"] == "event":
            if reply["params"]["level"] == "error":
                self.errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]

    def visit(self, url):
        self.call("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, script):
        target = {"context": self.context}
        reply = self.call("script.evaluate", expression=script, target=target, awaitPromise=True)
        return reply.get("result", {}).get("value")

    def await_text(self, selector, text):
        script, deadline = f"document.querySelector('{selector}').innerText", time.monotonic() + 30
        while text not in (found := self.evaluate(script) or ""):
            assert time.monotonic() < deadline, found
            time.sleep(0.05)

    def press(self, *chords):
        actions = [
            {"type": kind, "value": key}
            for chord in chords
            for kind, keys in (("keyDown", chord), ("keyUp", chord[::-1]))
            for key in keys
        ]
        keyboard = {"type": "key", "id": "keyboard", "actions": actions}
        self.call("input.performActions", context=self.context, actions=[keyboard])

    def write(self, code):
        self.evaluate("document.querySelector('#editor .cm-content').focus()")
        self.press(CONTROL + "a", *code.replace("\n", ENTER))


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("Firefox is not on PATH.")
    profile = tmp_path_factory.mktemp("firefox")
    lines = (
        f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in QUIET.items()
    )
    (profile / "user.js").write_text("\n".join(lines))
    command = [program, "--headless", "--profile", profile, "--remote-debugging-port=0"]
    log = profile / "log"
    with log.open("w") as file, subprocess.Popen(command, stdout=file, stderr=file) as process:
        try:
            while not (address := re.search(r"ws://127\.0\.0\.1:\d+\n", log.read_text())):
                assert process.poll() is None, log.read_text()
                time.sleep(0.1)
            with client.connect(
                f"{address[0].strip()}/session", proxy=None, max_size=None
            ) as socket:
                yield (browser := Firefox(socket))
            assert not browser.errors
        finally:
            process.terminate()


def test_fail_with_a_hint_fix_and_pass(firefox, server):
    firefox.visit(server.url)
    firefox.await_text("main", "0 of 3 solved")
    firefox.press(*"/third", ENTER)
    firefox.await_text("main:not([hidden]) #editor", "def third")
    firefox.write("def third(x):\nreturn 0.33 * x")
    firefox.press(CONTROL + ENTER)
    firefox.await_text("#result", "0.33 is not a third.")
    firefox.write("def third(x):\nreturn x / 3")
    firefox.evaluate("document.querySelector('#submit').click()")
    firefox.await_text("#result", "3 of 3 cases passed")
    firefox.await_text("#solutions", "The reference")
    firefox.press(*" # last words")
    firefox.visit(server.url)
    firefox.await_text("main", "1 of 3 solved")
    firefox.visit(f"{server.origin}/problems/third")
    firefox.await_text("main:not([hidden]) #editor", "x / 3 # last words")
    assert server.draft().read_text() == "def third(x):\n    return x / 3 # last words"


def test_maths_is_set_and_wraps(firefox, serve):
    pytest.importorskip("ziamath")
    server, viewport = serve({"problems/maths.yaml": MATHS}), {"width": 400, "height": 700}
    firefox.call("browsingContext.setViewport", context=firefox.context, viewport=viewport)
    firefox.visit(f"{server.origin}/problems/maths?token={server.token}")
    firefox.await_text("main:not([hidden])", "Example 1")
    assert firefox.evaluate("document.fonts.load('1em \"Served Math\"').then((all) => all.length)")
    script = """JSON.stringify([".formula", "mfrac > :first-child", "mfrac > :last-child",
      "mo[minsize]", "msup mo[minsize]"].map((selector) => {
        const node = document.querySelector(selector), {top, bottom, height} = node.getBoundingClientRect();
        return {top, bottom, height, overflow: node.scrollWidth - node.clientWidth};
      }))"""
    formula, numerator, denominator, opening, closing = json.loads(firefox.evaluate(script))
    assert formula["overflow"] == 0
    assert numerator["bottom"] <= denominator["top"]
    assert opening["height"] == pytest.approx(closing["height"], abs=1)
