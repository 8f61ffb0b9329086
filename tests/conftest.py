import json
import os
import subprocess
import sys
import threading
import time
from dataclasses import dataclass
from pathlib import Path

import manual
import pytest
from hypothesis import HealthCheck, settings

# Small jobs would otherwise be interpreted, and the compiled code would go untested.
os.environ.setdefault("HANNAN_ALWAYS_COMPILE", "1")

from hannan.cli.main import run

pytest_plugins = ["postgres_server"]

# No deadline, as a first example may have to compile.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    """The folder of real data and reference results, which is not part of the repository."""
    if not os.environ.get("HANNAN_DATA"):
        pytest.skip("HANNAN_DATA does not name the reference data")
    return Path(os.environ["HANNAN_DATA"])


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def error(self):
        """The message for a user's mistake, which is one line with exit status 2."""
        assert self.status == 2
        assert self.err.count("\n") == 1, self.err
        return self.err


@pytest.fixture
def cli(capsys):
    """Run the command in this process."""

    def command(*arguments):
        status = run([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return command


@pytest.fixture
def run_page(cli, tmp_path, monkeypatch):
    """Run the examples in a page's text, in an empty folder."""

    def command(arguments):
        outcome = cli(*arguments)
        assert outcome.status == 0, f"hannan {arguments}: {outcome.err}"

    monkeypatch.chdir(tmp_path)
    return lambda page: manual.run_examples(page, command)


@dataclass
class Cluster:
    address: str
    client: object
    workers: list

    def kill_a_worker_midway(self):
        """Start a thread that kills the first worker once it is at work, and return the thread."""

        def watch():
            deadline = time.monotonic() + 120
            while time.monotonic() < deadline and not self._first_is_busy():
                time.sleep(0.005)
            self.workers[0].kill()

        thread = threading.Thread(target=watch, daemon=True)
        thread.start()
        return thread

    def _first_is_busy(self):
        def busy(dask_scheduler):
            return any(w.name == "w0" and w.processing for w in dask_scheduler.workers.values())

        return self.client.run_on_scheduler(busy)


@pytest.fixture
def dask_cluster(tmp_path):
    """A real scheduler and two worker processes, on loopback."""
    distributed = pytest.importorskip("distributed")
    scheduler_file = tmp_path / "scheduler.json"
    common = ["--host", "127.0.0.1", "--no-dashboard", "--scheduler-file", str(scheduler_file)]
    common += ["--dashboard-address", "127.0.0.1:0"]
    processes = []

    def start(*arguments):
        command = [sys.executable, "-m", "dask", *arguments, *common]
        processes.append(subprocess.Popen(command, stderr=subprocess.DEVNULL))

    try:
        start("scheduler", "--port", "0")
        for name in ("w0", "w1"):
            start("worker", "--no-nanny", "--nthreads", "1", "--name", name)
        with distributed.Client(scheduler_file=str(scheduler_file), timeout=60) as client:
            client.wait_for_workers(2, timeout=60)
            yield Cluster(client.scheduler.address, client, processes[1:])
    finally:
        for process in processes:
            process.kill()
            process.wait()
