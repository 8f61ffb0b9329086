"""The command: starting, refusing to start, and stopping."""

import contextlib
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from manual import blocks
from service_process import Service, reply_from

import hannan as hn

DECISIONS = "/v1/deciders/shop/decisions"
WORK_AFTER_THE_START = """
import numpy as np
import hannan as hn
from hannan.core.jit.kernel import Kernel
from hannan.service import server
from hannan.service.page.view import view_of

server._compile()
late, compile = set(), Kernel.compile

def watched(kernel, kinds):
    if kinds not in kernel.overloads:
        late.add(kernel.py_func.__qualname__)
    return compile(kernel, kinds)

Kernel.compile, rng = watched, np.random.default_rng(0)
for method in ("thompson", "contextual"):
    arms = {f"arm {n}": {"size": n, "tags": ["odd"] * (n % 2)} for n in range(12)}
    workers = [hn.Decider(f"{method}.db", arms=arms, method=method, fsync=False) for _ in "ab"]
    for n in range(600):
        one, other = workers[n % 2], workers[n % 3 % 2]
        context = {"text": f"word{n % 7} and more", "tags": ["a", f"t{n % 3}"], "v": rng.random(8)}
        ticket = one.decide(list(arms)[n % 4 :] if n % 5 else None, context=context, key=str(n))
        if n % 3 == 0 and (ticket.arm != "arm 4" or n < 200):
            other.resolve(ticket.id, reward=rng.random() + (ticket.arm == "arm 5"))
        elif n > 400:
            other.add_reward(key=str(n), amount=3)
        if n % 150 == 0:
            one.resolve_many([t.id for t in other.decide_many(40)], rewards=rng.random(40))
            one.decide_slate(3), one.add_arm(f"new {n}"), one.winner(), one.compare()
            view_of(other, None, whole=True)
    one.remove_arm("arm 0"), one.forget("7"), one.prune(keep=100), one.configure(discount=0.99)
    one.configure(expire_after=1e-3), one.decide(), one.decide(), one.status(), other.winner()
    other.decide(), other.log(), other.reset(), one.decide()
print(late)
"""


@pytest.fixture
def file(tmp_path):
    hn.Decider(tmp_path / "shop.db", arms=["a", "b"]).close()
    return tmp_path / "shop.db"


def test_what_cannot_be_served_is_refused_in_one_line(cli, file, monkeypatch):
    monkeypatch.setattr("uvicorn.run", lambda *_, **__: pytest.fail("it started"))
    for stores, cause in [
        ([file.with_name("missing.db")], "does not exist"),
        ([file, file.parent / "copy" / file.name], "both be served as 'shop'"),
        ([file, "postgresql://127.0.0.1/shop"], "one folder or one database"),
    ]:
        assert cause in cli("serve", *stores, "--port", 0).error
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in cli("serve", file, "--port", taken.getsockname()[1]).error
    monkeypatch.delitem(sys.modules, "hannan.service.server")
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert "hannan[serve]" in cli("serve", file).error


@pytest.mark.slow
@pytest.mark.parametrize("workers", [1, 2])
def test_sigterm_finishes_the_call_in_flight(file, workers):
    allowed = {"authorization": "Bearer token"}
    with Service(file, "--workers", workers, HANNAN_TOKEN="token") as service:
        assert service.greeting == f"Serving shop at {service.url}\n"
        assert service("POST", DECISIONS).status == 401
        for _ in range(20):
            service("POST", DECISIONS, **allowed)
        counted = re.search(
            '_count{operation="decide",status="201"} (.*)',
            service("GET", "/metrics", **allowed).text,
        )
        assert float(counted[1]) == 20

        with contextlib.closing(service.connect()) as connection:
            promise = {"content-length": "2", "content-type": "application/json"}
            connection.request(
                "POST", DECISIONS, None, allowed | promise | {"expect": "100-continue"}
            )
            assert connection.sock.recv(100).startswith(b"HTTP/1.1 100")
            service.process.send_signal(signal.SIGTERM)
            time.sleep(1.5)
            assert service.process.poll() is None
            connection.send(b"{}")
            assert reply_from(connection).status == 201
        assert (service.process.wait(60), service.errors()) == (0, "")


@pytest.mark.slow
def test_ctrl_c_does_not_wait_for_a_stalled_client(file):
    with (
        Service(file, "--timeout", 600) as service,
        contextlib.closing(service.connect()) as stalled,
    ):
        upgrade = {"connection": "Upgrade", "upgrade": "h2c"}
        assert service("POST", DECISIONS, {}, **upgrade).status == 201
        promise = {"content-length": "2", "content-type": "application/json"}
        stalled.request("POST", DECISIONS, None, promise | {"expect": "100-continue"})
        stalled.sock.recv(100)
        service.process.send_signal(signal.SIGINT)
        # The client itself would be dropped only after ten seconds or more.
        assert (service.process.wait(9), service.errors()) == (0, "")


@pytest.mark.slow
def test_nothing_is_left_to_compile_once_it_listens(tmp_path):
    command = [sys.executable, "-c", WORK_AFTER_THE_START]
    assert subprocess.check_output(command, cwd=tmp_path, text=True, timeout=900) == "set()\n"


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("curl"), reason="no curl on PATH")
def test_the_manual_s_experiment_reaches_its_verdict(serving, tmp_path):
    call, manual = (
        serving(tmp_path),
        (Path(__file__).parents[2] / "docs/curl.md").read_text("utf-8"),
    )
    script = "".join(text for _, title, text in blocks(manual) if title)
    script = script.replace("http://127.0.0.1:8000", call.url)
    script = script.replace('"uniform_share": 1', '"uniform_share": 1, "seed": 0')
    direct = os.environ | {"no_proxy": "127.0.0.1"}
    printed = subprocess.check_output(["sh", "-ec", script], env=direct, text=True, timeout=300)
    low, high = map(float, re.search('"low":(.*?),"high":(.*?),', printed).groups())
    assert 0 < low < 20 < high
    assert '{"arm":"new","leader":"new"' in printed
    assert list(tmp_path.iterdir()) == []
