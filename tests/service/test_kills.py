"""The service is killed, and its database stopped, while callers repeat what gets no answer.

HANNAN_MAYHEM_DECISIONS sets how many decisions they make.
"""

import contextlib
import http.client
import os
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from postgres_server import Network, free_port
from service_process import Client, Service, until

import hannan as hn

pytestmark = pytest.mark.slow

DECISIONS = int(os.environ.get("HANNAN_MAYHEM_DECISIONS", "240"))
CALLERS, LIVES = 8, 2 + DECISIONS // 1000


def is_free(port):
    with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
        return True
    return False


def test_all_that_was_acknowledged_counts_exactly_once(place, home, request):
    client, done, over = Client(free_port()), {}, threading.Event()
    numbers = iter(range(DECISIONS))

    def insist(method, path, body):
        while not over.is_set():
            with contextlib.suppress(OSError, http.client.HTTPException):
                if (reply := client(method, f"/v1/deciders/shop{path}", body)).status != 503:
                    assert reply.status in (200, 201), reply.text
                    return reply.json
            time.sleep(0.2)
        raise TimeoutError

    def call():
        for n in numbers:
            ticket = insist("POST", "/decisions", {"key": str(n), "context": {"n": n}})
            if n % 2:
                insist("PUT", f"/decisions/{ticket['id']}", {"reward": n})
            else:
                for event, amount in (("order", n + 3), ("refund", -3)):
                    insist("POST", "/rewards", {"key": str(n), "amount": amount, "event": event})
            if n % 25 == 0:
                insist("PATCH", "", {"uniform_share": n / DECISIONS})
            done[n] = ticket

    def wait_for(life):
        def reached():
            assert not any(caller.done() and caller.result() for caller in callers)
            return len(done) >= DECISIONS * life / LIVES

        until(reached, 300)

    with contextlib.ExitStack() as cleanup:
        decider = cleanup.enter_context(hn.Decider(**place, arms=["a", "b", "c"]))
        if postgres := "name" in place and request.getfixturevalue("postgres"):
            home = (network := cleanup.enter_context(Network(home))).url
        pool = cleanup.enter_context(ThreadPoolExecutor(CALLERS))
        cleanup.callback(over.set)
        callers = [pool.submit(call) for _ in range(CALLERS)]
        for life in range(1, LIVES + 1):
            with Service(home, "--workers", 1 + (life % 3 == 2), port=client.port) as service:
                wait_for(life - 0.5)
                if postgres and life == 1:
                    postgres.crash()
                    postgres.start()
                elif postgres:
                    network.cut()
                wait_for(life)
                # Only the parent is killed, and its workers must free the port by themselves.
                service.process.kill()
                until(lambda: is_free(client.port))

        log, status = decider.log(), decider.status()
    assert len(log) == status["resolved"].sum() == status["decisions"].sum() == DECISIONS
    for row in log.to_dicts():
        assert row.items() >= (done[int(row["key"])] | {"reward": int(row["key"])}).items()
    for arm, mean in status.select("arm", "mean_reward").rows():
        assert mean == pytest.approx(log.filter(arm=arm)["reward"].mean())
