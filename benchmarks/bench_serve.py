"""`hannan serve` with one worker, beside an empty FastAPI handler under the same load."""

import contextlib
import multiprocessing
import os
import socket
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import uvicorn
from fastapi import FastAPI

import hannan as hn
from benchmarks.bench_live import MEANS
from benchmarks.harness import Figure
from benchmarks.http_load import Load, post

# The helpers of the tests import one another by their bare names.
sys.path.append(str(Path(__file__).parents[1] / "tests"))
from postgres_server import Cluster
from service_process import Service

CONNECTIONS = 16
REPEATS = 5
LONG_LOG = 1_000_000
# How often an open page asks for itself again, in seconds.
REFRESH = 3
DECISIONS = "/v1/deciders/shop/decisions"


def serve_nothing(listener: socket.socket) -> None:
    os.setsid()  # as the service does, since Linux shares out the processor by session
    app = FastAPI()

    @app.post(DECISIONS, status_code=201)
    async def nothing() -> dict[str, int]:
        return {}

    config = uvicorn.Config(app, http="h11", log_level="warning", access_log=False)
    uvicorn.Server(config).run([listener])


@contextlib.contextmanager
def empty_service() -> Iterator[int]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = multiprocessing.get_context("fork").Process(target=serve_nothing, args=(listener,))
        server.start()
        try:
            yield listener.getsockname()[1]
        finally:
            server.kill()
            server.join()


def described(loads: list[Load], each: int = 1) -> str:
    rate = each * np.median([load.rate for load in loads])
    middle, tail = 1e3 * np.percentile(np.concatenate([x.latencies for x in loads]), [50, 99])
    return f"{rate:,.0f} a second, median {middle:.2f} ms, 99th percentile {tail:.2f} ms"


def compare(store: str, port: int, empty_port: int) -> Iterator[Figure]:
    requests = (
        (empty_port, DECISIONS, "{}", CONNECTIONS),
        (port, DECISIONS, "{}", CONNECTIONS),
        (port, f"{DECISIONS}/batch", '{"count": 100}', CONNECTIONS),
        (empty_port, DECISIONS, "{}", 1),
        (port, DECISIONS, "{}", 1),
    )
    rounds = [
        [post(*request, connections=callers, seconds=1) for *request, callers in requests]
        for _ in range(REPEATS + 1)
    ]
    empty, single, batch, empty_alone, alone = map(list, zip(*rounds[1:], strict=True))

    def figure(
        name: str, top: list[Load], bottom: list[Load], each: int, least: float | None
    ) -> Figure:
        ratios = [each * a.rate / b.rate for a, b in zip(top, bottom, strict=True)]
        detail = f"{described(top, each)} / {described(bottom)}"
        return Figure(f"{store}: {name}", ratios, at_least=least, detail=detail)

    yield figure("decisions / empty replies", single, empty, 1, 0.5)
    yield figure("decisions in batches of 100 / singly", batch, single, 100, 20)
    yield figure("decisions / empty replies, one caller", alone, empty_alone, 1, None)


def fill(decider: hn.Decider) -> None:
    rng = np.random.default_rng(0)
    for _ in range(LONG_LOG // 5000):
        tickets = decider.decide_many(5000)
        rewards = rng.random(5000) < [MEANS[ticket.arm] for ticket in tickets]
        decider.resolve_many([ticket.id for ticket in tickets], rewards=rewards)


def watch(store: str, service: Service) -> Figure:
    """Each run is one period of the page's refreshing, with its request a third of the way in."""

    def look() -> None:
        assert "Difference from" in service("GET", "/?decider=shop").text

    def load(*, watched: bool) -> Load:
        (page := threading.Timer(REFRESH / 3, look if watched else tuple)).start()
        done = post(service.port, DECISIONS, "{}", connections=CONNECTIONS, seconds=REFRESH)
        page.join()
        return done

    pairs = [(load(watched=True), load(watched=False)) for _ in range(REPEATS)]
    ratios = [np.mean(top.latencies) / np.mean(bottom.latencies) for top, bottom in pairs]
    detail = " / ".join(described(list(side)) for side in zip(*pairs, strict=True))
    return Figure(
        f"{store}: latency with a page open / without", ratios, at_most=1.1, detail=detail
    )


def measure() -> Iterator[Figure]:
    with (
        empty_service() as empty_port,
        tempfile.TemporaryDirectory() as folder,
        Cluster(fsync=True) as cluster,
    ):
        for store, address, name in (
            ("SQLite", Path(folder) / "shop.db", None),
            ("PostgreSQL", cluster.new_database(), "shop"),
        ):
            with hn.Decider(address, name=name, arms=MEANS) as decider:
                fill(decider)
            with Service(address) as service:
                yield from compare(store, service.port, empty_port)
                yield watch(store, service)
