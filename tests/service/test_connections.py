"""Requests as real clients shape them, and clients that stall or hang up."""

import contextlib
import http.client
import json
import select
import socket
import time

import pytest
from service_process import until

import hannan as hn
from hannan.service import connection

DECISIONS = "/v1/deciders/shop/decisions"
UPGRADE = "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n"
HEAD = f"POST {DECISIONS} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"


@pytest.fixture
def decider(tmp_path):
    with hn.Decider(tmp_path / "shop.db", arms=["a", "b", "c"], fsync=False) as opened:
        yield opened


@pytest.fixture
def call(serving, decider, tmp_path):
    return serving(tmp_path)


def connect(call):
    return socket.create_connection(("127.0.0.1", call.port), timeout=60)


def answer(link):
    (reply := http.client.HTTPResponse(link)).begin()
    return json.loads(reply.read())


@pytest.mark.parametrize(
    ("headers", "chunked", "apart"),
    [
        pytest.param(UPGRADE, False, False, id="curl --http2"),
        pytest.param(UPGRADE, False, True, id="Java"),
        pytest.param(UPGRADE, True, True, id="Java, streaming"),
        pytest.param(
            "Connection: keep-alive\r\nSec-Fetch-Mode: cors\r\n", False, False, id="fetch"
        ),
        pytest.param("Connection: keep-alive\r\n", True, True, id="Node's http"),
    ],
)
def test_a_standard_client_makes_and_resolves_a_keyed_decision(call, headers, chunked, apart):
    def send(method, path, value):
        body = json.dumps(value)
        length = "Transfer-Encoding: chunked" if chunked else f"Content-Length: {len(body)}"
        head = HEAD.replace(f"POST {DECISIONS}", f"{method} {path}") + f"{headers}{length}\r\n\r\n"
        body = f"{len(body):x}\r\n{body}\r\n0\r\n\r\n" if chunked else body
        for part in (head, body) if apart else (head + body,):
            link.sendall(part.encode())
            time.sleep(0.02)
        return answer(link)

    with connect(call) as link:
        first, second = (send("POST", DECISIONS, {"key": "u", "available": ["b"]}) for _ in "12")
        assert first == second == {"id": first["id"], "arm": "b", "probability": 1}
        assert send("PUT", f"{DECISIONS}/{first['id']}", {"reward": 1}) == {"outcome": "counted"}


def test_clients_that_stall_or_hang_up_go_quietly_and_idle_ones_stay(
    call, decider, monkeypatch, caplog
):
    whole = f"{HEAD}Content-Length: 2\r\n\r\n{{}}".encode()
    monkeypatch.setattr(connection, "STALL_SECONDS", 0.5)
    with contextlib.ExitStack() as cleanup:
        idle, reused, *stalled = (cleanup.enter_context(connect(call)) for _ in range(5))
        for link in (idle, reused):
            link.sendall(whole)
            answer(link)
        for link, part in zip(
            [reused, *stalled], (whole[:9], b"", whole[:9], whole[:-1]), strict=True
        ):
            with contextlib.suppress(ConnectionError):
                link.sendall(part)
        with connect(call) as dropped:
            dropped.sendall(whole[:-1])
        until(lambda: len(select.select([reused, *stalled], [], [], 0)[0]) == 4)
        idle.sendall(whole)
        assert "arm" in answer(idle)
    assert len(decider.log()) == 3
    assert 'status="500"' not in call("GET", "/metrics").text
    assert caplog.text == ""


def test_a_client_that_does_not_read_its_replies_is_dropped(call, monkeypatch):
    monkeypatch.setattr(connection, "STALL_SECONDS", 0.2)
    with connect(call) as link:
        link.sendall(b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: localhost\r\n\r\n" * 20)

        def is_dropped():
            with contextlib.suppress(ConnectionError):
                return not link.send(b" ")
            return True

        until(is_dropped)
