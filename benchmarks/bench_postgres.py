"""Deciders in a throwaway cluster: at a distance, and in company."""

import collections
import contextlib
import itertools
import multiprocessing
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import Any

import numpy as np
import psycopg

import hannan as hn
from benchmarks.bench_live import MEANS
from benchmarks.harness import Figure, seconds
from tests.postgres_server import Cluster, Network

ROUND_TRIP = 0.005
WORKERS = 16
REPEATS = 3
EARLIER = 20_000
REGRET_RUNS, REGRET_DECISIONS = 12, 2000

FORK = multiprocessing.get_context("fork")
_START = FORK.Barrier(WORKERS)
_MADE = FORK.Value("q", 0)


def in_each_worker(pool: ProcessPoolExecutor, work: Callable[..., Any], *args: Any) -> list[Any]:
    jobs = [pool.submit(work, *args) for _ in range(WORKERS)]
    return [job.result(300) for job in jobs]


def decisions_a_second(url: str, name: str, together: bool) -> float:
    with hn.Decider(url, name=name, arms=MEANS) as decider:
        decider.decide()
        if together:
            _START.wait(120)
        start, count = time.perf_counter(), 0
        while (elapsed := time.perf_counter() - start) < 2:
            decider.decide()
            count += 1
        return count / elapsed


def empty_query(url: str) -> float:
    with psycopg.connect(url, autocommit=True) as connection:
        return statistics.median(seconds(lambda: connection.execute("SELECT 1")) for _ in range(99))


@contextlib.contextmanager
def far_away(url: str) -> Iterator[str]:
    """The database behind a relay that adds the round trip, its own work included."""
    with Network(url, round_trip=ROUND_TRIP) as network:
        network.round_trip -= empty_query(network.url) - empty_query(url) - ROUND_TRIP
        yield network.url


def at_a_distance(near: str) -> Iterator[Figure]:
    """A new Decider is the harder case, as its workers fetch news with most of their calls."""
    with far_away(near) as url, ProcessPoolExecutor(WORKERS, FORK) as pool:
        added = empty_query(url) - empty_query(near)
        yield Figure("the round trip that the relay adds", [1e3 * added], "ms")
        with hn.Decider(near, name="old", arms=MEANS) as decider:
            for _ in range(EARLIER // 1000):
                tickets = decider.decide_many(1000)
                decider.resolve_many(
                    [t.id for t in tickets], rewards=[MEANS[t.arm] for t in tickets]
                )
        yield from rates(url, pool, "a new Decider", (f"new {n}" for n in itertools.count()))
        yield from rates(url, pool, f"after {EARLIER:,} decisions", itertools.repeat("old"))


def rates(url: str, pool: ProcessPoolExecutor, case: str, names: Iterator[str]) -> Iterator[Figure]:
    alone, crowd = [], []
    for _ in range(REPEATS):
        alone.append(pool.submit(decisions_a_second, url, next(names), False).result(300))
        crowd.append(sum(in_each_worker(pool, decisions_a_second, url, next(names), True)))
    trips, detail = [1 / rate / ROUND_TRIP for rate in alone], f"{1e3 / np.median(alone):.2f} ms"
    yield Figure(f"{case}: one worker's decide", trips, "round trips", at_most=1.5, detail=detail)
    detail = f"{np.median(crowd):,.0f} / {np.median(alone):,.0f} a second"
    gains = [many / one for many, one in zip(crowd, alone, strict=True)]
    yield Figure(f"{case}: {WORKERS} workers' decisions / one's", gains, at_least=8, detail=detail)


def play_in_company(url: str, run: int) -> list[tuple[float, int]]:
    """For each decision, its regret and how many others were made before its reward was in."""
    played = []
    with hn.Decider(url, name=f"regret {run}", arms=MEANS) as decider:
        rng = np.random.default_rng([run, _START.wait(120)])
        for _ in range(REGRET_DECISIONS // WORKERS):
            ticket = decider.decide()
            with _MADE.get_lock():
                _MADE.value = made = _MADE.value + 1
            decider.resolve(ticket.id, reward=float(rng.random() < MEANS[ticket.arm]))
            played.append((max(MEANS.values()) - MEANS[ticket.arm], _MADE.value - made))
    return played


def play_alone(run: int, delay: int) -> float:
    rng, waiting, regret = np.random.default_rng(run), collections.deque(), 0.0
    with hn.Decider(arms=MEANS, seed=run) as decider:
        for _ in range(REGRET_DECISIONS):
            waiting.append(ticket := decider.decide())
            regret += max(MEANS.values()) - MEANS[ticket.arm]
            if len(waiting) > delay:
                ticket = waiting.popleft()
                decider.resolve(ticket.id, reward=float(rng.random() < MEANS[ticket.arm]))
    return regret


def regret(near: str) -> Iterator[Figure]:
    with far_away(near) as url, ProcessPoolExecutor(WORKERS, FORK) as pool:
        runs = [
            np.concatenate(in_each_worker(pool, play_in_company, url, run))
            for run in range(REGRET_RUNS)
        ]
    delay = round(np.concatenate(runs)[:, 1].mean())
    crowd = [run[:, 0].sum() for run in runs]
    alone = [play_alone(run, delay) for run in range(3 * REGRET_RUNS)]
    means = (f"{np.mean(x):.1f} ± {np.std(x) / np.sqrt(len(x)):.1f}" for x in (crowd, alone))
    detail = f"{' / '.join(means)}, with rewards {delay} decisions late"
    name = f"regret of {WORKERS} workers / one Decider's in memory"
    yield Figure(name, [np.mean(crowd) / np.mean(alone)], at_most=1.2, detail=detail)


def measure() -> Iterator[Figure]:
    with Cluster(fsync=True) as cluster:
        yield from at_a_distance(cluster.new_database())
        yield from regret(cluster.new_database())
