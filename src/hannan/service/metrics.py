"""What `/metrics` tells Prometheus: the requests of all workers, and each Decider's arms."""

import asyncio
import functools
import os
import time
from collections.abc import Iterator

import polars as pl
from prometheus_client import CollectorRegistry, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hannan.core.errors import HannanError
from hannan.live.async_decider import AsyncDecider
from hannan.service.deciders import Deciders

MAX_ARMS_REPORTED = 100

_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30)


class Metrics:
    def __init__(self, deciders: Deciders) -> None:
        self._deciders, self._registry = deciders, CollectorRegistry()
        # With several workers, each writes its counts to a folder, from which any can add them up.
        shared = "PROMETHEUS_MULTIPROC_DIR" in os.environ
        if shared:
            MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]
        self.requests = Histogram(
            "hannan_request_duration_seconds",
            "The time from a request's headers to its reply.",
            ("operation", "status"),
            buckets=_BUCKETS,
            registry=None if shared else self._registry,
        )

    async def text(self) -> bytes:
        statuses = await self._deciders.each(AsyncDecider.status)
        return await asyncio.to_thread(
            lambda: generate_latest(self._registry) + generate_latest(_Arms(statuses))
        )


class Timer:
    """Middleware that counts each request under its route's name, so that labels stay few."""

    def __init__(self, app: ASGIApp, requests: Histogram) -> None:
        self._app, self._series = app, functools.cache(requests.labels)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        start = time.perf_counter()

        def observe(status: int) -> None:
            operation = getattr(scope.get("route"), "name", "none")
            self._series(operation, status).observe(time.perf_counter() - start)

        async def timed(message: Message) -> None:
            if message["type"] == "http.response.start":
                observe(message["status"])
            await send(message)

        try:
            await self._app(scope, receive, timed)
        except Exception:
            observe(500)
            raise


class _Arms(Collector):
    """Read from the store at each scrape, so every worker and host reports the same."""

    def __init__(self, statuses: dict[str, pl.DataFrame | HannanError]) -> None:
        self._found = {name: x for name, x in statuses.items() if not isinstance(x, HannanError)}
        self._all_answer = len(self._found) == len(statuses)

    def collect(self) -> Iterator[Metric]:
        def gauge(name: str, meaning: str, *more: str) -> GaugeMetricFamily:
            return GaugeMetricFamily(f"hannan_{name}", meaning, labels=("decider", "arm", *more))

        tickets = gauge("tickets", "An arm's tickets since it was added.", "status")
        probability = gauge("probability", "An arm's probability in the next decision.")
        reward = gauge("mean_reward", "An arm's mean reward.")
        for name, arms in self._found.items():
            for arm in arms.top_k(MAX_ARMS_REPORTED, by="decisions").to_dicts():
                labels = name, arm["arm"]
                for status in ("pending", "resolved", "expired"):
                    tickets.add_metric((*labels, status), arm[status])
                probability.add_metric(labels, arm["probability"])
                if arm["mean_reward"] is not None:
                    reward.add_metric(labels, arm["mean_reward"])
        yield GaugeMetricFamily("hannan_store_up", "Whether the store answers.", self._all_answer)
        yield from (tickets, probability, reward)
