"""`hannan serve` as a process of its own on loopback, and a plain client for it."""

import contextlib
import http.client
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass

from postgres_server import tethered


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    text: str

    @property
    def json(self):
        assert self.headers["content-type"] == "application/json"
        return json.loads(self.text)

    def problem(self, status):
        """The cause of a failure that has the given status."""
        assert self.status == status, self.text
        assert set(self.json) == {"code", "error"}
        return self.json["error"]


@dataclass
class Client:
    port: int

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)

    def __call__(self, method, path, body=None, **headers):
        """A body that is not bytes goes as JSON. In a header's name, _ stands for a hyphen."""
        if not isinstance(body, bytes | None):
            body, headers = json.dumps(body), {"content_type": "application/json"} | headers
        with contextlib.closing(self.connect()) as connection:
            named = {name.replace("_", "-"): value for name, value in headers.items()}
            connection.request(method, path, body, named)
            return reply_from(connection)


def until(condition, seconds=60):
    """Wait for a condition to hold, and return its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return value


def reply_from(connection):
    response = connection.getresponse()
    return Reply(response.status, response.headers, response.read().decode())


class Service(Client):
    def __init__(self, *arguments, port=0, **environment):
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        command = [sys.executable, "-m", "hannan", "serve", "--host", "127.0.0.1", "--port", port]
        inherited = {name: value for name, value in os.environ.items() if "TOKEN" not in name}
        self.process = subprocess.Popen(
            tethered(*command, *arguments),
            env=inherited | environment,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            text=True,
            start_new_session=True,
        )

    def __enter__(self):
        try:
            self.greeting = self.process.stdout.readline()
            assert self.greeting, self.errors()
            self.port = int(self.greeting.rpartition(":")[2])
            deadline = time.monotonic() + 120
            while True:
                with contextlib.suppress(ConnectionError):
                    assert self("GET", "/healthz").status == 200
                    return self
                assert self.process.poll() is None, self.errors()
                assert time.monotonic() < deadline
                time.sleep(0.05)
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.kill()
        self.process.stdout.close()
        self._errors.close()

    def kill(self):
        """The server and its workers, without warning."""
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def errors(self):
        self._errors.seek(0)
        return self._errors.read()
