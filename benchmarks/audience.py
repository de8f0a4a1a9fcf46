"""A `judge host`, and people for it who cost little, since they share its cores."""

import asyncio
import gc
import json
import resource
import signal
import sys
import tempfile
import time
from subprocess import DEVNULL, PIPE
from urllib.parse import urlsplit

import psutil
import uvloop


def quantile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


class Person:
    """As a browser does, it keeps its connections open."""

    def __init__(self, host, token):
        self.host, self.token, self._idle = host, token, []

    async def request(self, path, body=None, headers=""):
        content = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{'POST' if content else 'GET'} /api/{path} HTTP/1.1\r\nHost: localhost\r\n{headers}"
            f"Authorization: Bearer {self.token}\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        self._idle = [pair for pair in self._idle if not (pair[0].at_eof() or pair[1].is_closing())]
        pair = self._idle.pop() if self._idle else await self.host.connect()
        try:
            pair[1].write(head.encode() + content)
            answer = await pair[0].readuntil(b"\r\n\r\n")
            size = int(answer.split(b"content-length: ")[1].split(b"\r")[0])
            content = await pair[0].readexactly(size)
        except BaseException:
            pair[1].close()
            raise
        self._idle.append(pair)
        return int(answer[9:12]), content

    def leave(self):
        while self._idle:
            self._idle.pop()[1].close()

    async def ask(self, path, body=None):
        status, content = await self.request(path, body)
        assert status == 200, content
        return json.loads(content)

    async def try_to(self, path, body=None):
        try:
            status, content = await self.request(path, body)
        except (OSError, EOFError):
            return None
        return json.loads(content) if status == 200 else None

    async def submit(self, problem, code):
        """Return the seconds until the verdict."""
        start = time.perf_counter()
        sent = await self.ask("submissions", {"problem": problem, "code": code})
        answer = await self.ask(f"submissions/{sent['id']}?wait=50")
        assert answer["verdict"] == "accepted", answer
        return time.perf_counter() - start

    async def keep_page_open(self, rng):
        """Do as the event's page does: wait for news, and fetch the scoreboard every 4 s."""

        async def listen():
            version, wait = "", rng.uniform(1, 45)
            while True:
                news = await self.ask(f"event?version={version}&wait={wait}")
                version, wait = news["version"], 45 if version else wait

        async def watch():
            while True:
                assert (await self.request("scoreboard?top=100"))[0] == 200
                await asyncio.sleep(4)

        await asyncio.sleep(rng.uniform(0, 4))
        await asyncio.gather(listen(), watch())


class Host:
    def __init__(self, task):
        self._task, self._data, self.port = task, tempfile.mkdtemp(dir="."), 0
        self._joined = 0

    @staticmethod
    def run(work):
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 1 << 16), most))
        gc.disable()  # A pause of this process would count against the host.
        uvloop.run(work)

    async def __aenter__(self):
        options = "--bank", "bank", "--data", self._data, "--port", str(self.port)
        command = sys.executable, "-m", "judge", "host", self._task, *options
        self.process = await asyncio.create_subprocess_exec(*command, stdout=PIPE, stderr=DEVNULL)
        link, own = [urlsplit((await self.process.stdout.readline()).decode()) for _ in range(2)]
        assert link.port, f"{command} did not start."
        self.port, self._code = link.port, link.query.removeprefix("join=")
        self.organiser = Person(self, own.fragment.removeprefix("token="))
        return self

    async def __aexit__(self, *_):
        self.process.send_signal(signal.SIGINT)
        await self.process.wait()

    async def kill_and_start(self):
        self.process.kill()
        await self.process.wait()
        await self.__aenter__()

    def connect(self):
        return asyncio.open_connection("127.0.0.1", self.port)

    def cpu_seconds(self):
        return sum(psutil.Process(self.process.pid).cpu_times()[:2])

    async def join(self, count):
        door, people = Person(self, ""), []
        for _ in range(count):
            self._joined += 1
            answer = await door.ask("join", {"code": self._code, "name": f"Person {self._joined}"})
            people.append(Person(self, answer["token"]))
        return people
