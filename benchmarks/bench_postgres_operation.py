"""Deciders in a throwaway cluster, with a long log that has been analysed, and under a lock."""

import collections
import itertools
import math
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import psycopg

import hannan as hn
from benchmarks.bench_live import MEANS
from benchmarks.harness import Figure, ratio, seconds
from hannan.live.stores.postgres.connections import MAX_CONNECTIONS

# The helpers of the tests import one another by their bare names.
sys.path.append(str(Path(__file__).parents[1] / "tests"))
from postgres_server import Cluster, sql
from service_process import Service

LONG, SHORT, SAMPLE, PRUNED = 5_000_000, 10_000, 200, 200_000
LOCKED, TIMEOUT, CALLERS = 60, 2, 24

# Each copy of a real row gets what a call of its own would have: a time, an id, a key and two
# random numbers.
COPIES = """INSERT INTO hannan.decisions (decider, id, number, time, clock, decided_by, resolved_by,
        key, probability, reward, offer, status, arm, chances)
    SELECT decider, {first} - 1000::bigint * ({rows} + 1 - n), n, {time} - 0.001 * ({rows} - n),
        {time} - 0.001 * ({rows} - n), random() * 4e18, random() * 4e18,
        CASE WHEN n % 2 = 0 THEN 'user ' || n END, probability, reward, offer, status, arm, chances
    FROM generate_series(1, {rows}) n JOIN hannan.decisions ON number = n % {sample} + 1;
    DELETE FROM hannan.decisions WHERE id >= {first};
    UPDATE hannan.heads SET swept = last_id;
    INSERT INTO hannan.keyed SELECT decider, hannan.digest(key), 0, id, arm, probability, true
    FROM hannan.decisions WHERE key IS NOT NULL ORDER BY 2"""

_keys = (f"visitor {number}" for number in itertools.count())


def play(decider: hn.Decider, key: str | None = None) -> None:
    ticket = decider.decide(key=key)
    decider.resolve(ticket.id, reward=MEANS[ticket.arm])


def with_log(cluster: Cluster, rows: int) -> str:
    """A database with so many copies of real decisions, and a model that spans them all."""

    def stretch(_: Any, model: Any) -> None:
        numbers = np.unique(rows + 1 - np.geomspace(1, rows, 5000).astype(int)).tolist()
        copies = [row._replace(number=n) for n, row in zip(numbers, itertools.cycle(sample))]
        model.load(b"")
        model.issue(pending := [row._replace(status=0, reward=None) for row in copies])
        model.settle(pending, [row.reward for row in copies], math.nan)

    with hn.Decider(url := cluster.new_database(), name="shop", arms=MEANS) as decider:
        for _ in range(SAMPLE):
            play(decider)
        sample = decider._ledger.change(lambda tx, _: tx.decisions(0, 2**53, SAMPLE))
        sql(url, COPIES.format(rows=rows, sample=SAMPLE, first=sample[0].id, time=sample[0].time))
        decider._ledger.change(stretch)
    sql(url, "VACUUM ANALYZE")
    sql(url, "CHECKPOINT")
    return url


def long_log(long: str, short: str) -> Iterator[Figure]:
    deciders = {url: hn.Decider(url, name="shop") for url in (long, short)}
    sizes, random = {long: LONG, short: SHORT}, np.random.default_rng(0)

    def returning(url: str) -> None:
        deciders[url].decide(key=f"user {2 * random.integers(1, sizes[url] // 2)}")

    for name, work, times in (
        ("decide and resolve", lambda url: play(deciders[url]), 128),
        ("the same with a new key", lambda url: play(deciders[url], next(_keys)), 128),
        ("decide with a known key", returning, 128),
        ("status", lambda url: deciders[url].status(), 10),
        ("opening", lambda url: hn.Decider(url, name="shop").close(), 10),
    ):

        def timed(url: str, work: Callable[[str], object] = work, times: int = times) -> float:
            return seconds(lambda: [work(url) for _ in range(times)]) / times

        name = f"{name}, {LONG:,} rows / {SHORT:,}"
        yield ratio(name, lambda: timed(long), lambda: timed(short), repeats=9, at_most=1.3)


def during_prune(url: str) -> Iterator[Figure]:
    def wait() -> float:
        time.sleep(0.02)
        return 1e3 * seconds(decider.decide)

    # With a URL of its own, the pruner has its own connections, as another process would.
    decider, pruner = (hn.Decider(at, name="shop") for at in (url, f"{url}?application_name=prune"))
    wait()
    with ThreadPoolExecutor(1) as pool:
        pruning = pool.submit(pruner.prune, keep=LONG - PRUNED)
        waits = [wait() for _ in iter(pruning.done, True)]
    detail = f"{pruning.result():,} rows; {max(wait() for _ in waits):.0f} ms with no prune"
    yield Figure("slowest decide during prune", [max(waits)], "ms", at_most=100, detail=detail)


def under_a_lock(url: str) -> Iterator[Figure]:
    """The lock is the one that CREATE INDEX takes."""
    hn.Decider(url, name="shop", arms=MEANS).close()
    count = "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'hannan'"
    count += " AND datname = current_database()"

    def decide(arm: str) -> tuple[int, float]:
        start = time.monotonic()
        status = service("POST", "/v1/deciders/shop/decisions", {"available": [arm]}).status
        return status, time.monotonic() - start

    def call(arm: str) -> list[tuple[int, float]]:
        return [decide(arm) for _ in iter(lambda: time.monotonic() < end - 2 * TIMEOUT, False)]

    with Service(url, "--timeout", TIMEOUT) as service, ThreadPoolExecutor(CALLERS) as pool:
        arms, sessions = list(itertools.islice(itertools.cycle(MEANS), CALLERS)), []
        assert decide(arms[0])[0] == 201
        with psycopg.connect(url) as indexer, psycopg.connect(url, autocommit=True) as watcher:
            indexer.execute("LOCK hannan.decisions IN SHARE MODE")
            end = time.monotonic() + LOCKED
            callers = pool.map(call, arms)
            while time.monotonic() < end:
                sessions += watcher.execute(count).fetchone()
                time.sleep(0.1)
        statuses, waits = zip(*itertools.chain(*callers), strict=True)
        afterwards, recovery = decide(arms[0])
    yield Figure("most sessions under the lock", [max(sessions)], "", at_most=MAX_CONNECTIONS)
    detail = f"statuses {dict(collections.Counter(statuses))}, median {np.median(waits):.2f} s"
    yield Figure("slowest answer / timeout", [max(waits) / TIMEOUT], at_most=1, detail=detail)
    assert (set(statuses), afterwards) == ({503}, 201)
    yield Figure("the first decision after the lock", [1e3 * recovery], "ms")


def measure() -> Iterator[Figure]:
    with Cluster(fsync=True) as cluster:
        long, short = (with_log(cluster, rows) for rows in (LONG, SHORT))
        yield from long_log(long, short)
        yield from during_prune(long)
        yield from under_a_lock(cluster.new_database())
