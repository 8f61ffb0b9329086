"""A Decider in a file, beside bare one-row SQLite transactions that are synced as its calls are."""

import contextlib
import functools
import multiprocessing
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator
from multiprocessing.queues import Queue
from multiprocessing.synchronize import Barrier, Event
from pathlib import Path

import numpy as np

import hannan as hn
from benchmarks.harness import Figure, ratio, seconds

MEANS = {"a": 0.3, "b": 0.4, "c": 0.5, "d": 0.55, "e": 0.58, "f": 0.6}
PAIRS = 400
RANDOM = np.random.default_rng(0)

Pair = Callable[[], object]


def click_rates(arms: int) -> dict[str, float]:
    return {f"arm{i}": rate for i, rate in enumerate(np.linspace(0.3, 0.6, arms))}


def batch(decider: hn.Decider, rates: dict[str, float], keys: list[str] | None = None) -> None:
    tickets = decider.decide_many(1000, keys=keys)
    rewards = RANDOM.random(1000) < [rates[ticket.arm] for ticket in tickets]
    decider.resolve_many([ticket.id for ticket in tickets], rewards=rewards)


def fill(path: Path, arms: int, rows: int, keyed: bool = False) -> Path:
    with hn.Decider(path, arms=(rates := click_rates(arms)), seed=0, fsync=False) as decider:
        for start in range(0, rows, 1000):
            batch(decider, rates, [f"user-{start + i}" for i in range(1000)] if keyed else None)
    return path


def decider_pair(
    path: Path, fsync: bool = True, keyed: bool = False, among: list[str] | None = None
) -> Pair:
    decider = hn.Decider(path, fsync=fsync)
    rates = click_rates(len(decider.arms))

    def pair() -> None:
        ticket = decider.decide(among, key=f"new-{time.time_ns()}" if keyed else None)
        decider.resolve(ticket.id, reward=float(RANDOM.random() < rates[ticket.arm]))

    return pair


def bare_pair(path: Path, fsync: bool = True) -> Pair:
    """An insert and an update, with a write-ahead log as the Decider has."""
    cursor = sqlite3.connect(path, isolation_level=None, timeout=30).cursor()
    cursor.execute("PRAGMA journal_mode = WAL")
    cursor.execute(f"PRAGMA synchronous = {'FULL' if fsync else 'NORMAL'}")
    cursor.execute(f"PRAGMA fullfsync = {fsync}")
    cursor.execute("CREATE TABLE IF NOT EXISTS log (id INTEGER PRIMARY KEY, arm TEXT, reward REAL)")

    def pair() -> None:
        cursor.execute("BEGIN IMMEDIATE")
        row = cursor.execute("INSERT INTO log (arm) VALUES (?)", ("a",)).lastrowid
        cursor.execute("COMMIT")
        cursor.execute("BEGIN IMMEDIATE")
        cursor.execute("UPDATE log SET reward = ? WHERE id = ?", (0.5, row))
        cursor.execute("COMMIT")

    return pair


def latencies(pair: Pair, count: int) -> np.ndarray:
    return np.array([seconds(pair) for _ in range(count)])


def median(pair: Pair, count: int = 50) -> Callable[[], float]:
    """It starts with enough calls to fill the write-ahead log, which then no longer grows."""
    latencies(pair, 10 * count)
    return lambda: float(np.median(latencies(pair, count)))


def work(path: Path, barrier: Barrier, turns: Queue, results: Queue) -> None:
    latencies(pair := decider_pair(path), 300)
    while count := turns.get():
        if count < PAIRS:
            barrier.wait()
        start = time.monotonic()
        latencies(pair, count)
        results.put((start, time.monotonic()))


def four_workers(path: Path) -> Figure:
    """Four processes share some pairs of calls, or one makes them all."""
    context = multiprocessing.get_context("spawn")
    barrier, turns, results = context.Barrier(4), context.Queue(), context.Queue()
    workers = [context.Process(target=work, args=(path, barrier, turns, results)) for _ in range(4)]

    def among(count: int) -> float:
        for _ in range(count):
            turns.put(PAIRS // count)
        starts, ends = zip(*(results.get(timeout=300) for _ in range(count)), strict=True)
        return (max(ends) - min(starts)) / PAIRS

    for worker in workers:
        worker.start()
    timers = (functools.partial(among, count) for count in (4, 1))
    figure = ratio("four workers' time for a pair / one worker's", *timers, at_most=1)
    for _ in workers:
        turns.put(0)
    for worker in workers:
        worker.join()
    return figure


def bytes_written() -> int:
    """By this process, on Linux."""
    return int(Path("/proc/self/io").read_text().split("wchar:")[1].split()[0])


def sizes(path: Path, name: str) -> Iterator[Figure]:
    """The calls go on until the model has been stored again, and so choose among few arms."""
    pair = decider_pair(path, fsync=False, among=list(click_rates(10)))
    with contextlib.closing(sqlite3.connect(path)) as connection:
        stored = "SELECT last_id, length(data) FROM model"
        before, count = bytes_written(), 0
        first = connection.execute(stored).fetchall()
        while count < 1000 or connection.execute(stored).fetchall() == first:
            count += len(latencies(pair, 500))
    yield Figure(f"the model, {name}", [first[0][1] / 1000], "kB")
    yield Figure(f"written by a pair, {name}", [(bytes_written() - before) / count / 1000], "kB")


def keep_deciding(path: Path, started: Event, stop: Event, results: Queue) -> None:
    latencies(decide := hn.Decider(path, fsync=False).decide, 300)
    started.set()
    waits = []
    while not stop.wait(0.005):
        waits.append(seconds(decide))
    results.put(max(waits))


def pruning(path: Path) -> Figure:
    context = multiprocessing.get_context("spawn")
    started, stop, results = context.Event(), context.Event(), context.Queue()
    (worker := context.Process(target=keep_deciding, args=(path, started, stop, results))).start()
    started.wait(300)
    with hn.Decider(path) as decider:
        took = seconds(lambda: decider.prune(keep=0, keys=True))
    stop.set()
    longest = 1000 * results.get(timeout=300)
    worker.join()
    name = "the longest decision while a million rows and keys are pruned"
    return Figure(name, [longest], "ms", at_most=100, detail=f"pruning took {took:.3g} s")


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        bare = median(bare_pair(folder / "bare.db"))
        short = {arms: fill(folder / f"{arms}.db", arms, 10_000) for arms in (3, 10, 10_000)}
        for arms, path in short.items():
            title = f"decide + resolve / two bare transactions, {arms:,} arms"
            calls, most = (50, 1.5) if arms <= 10 else (3, None)
            yield ratio(title, median(decider_pair(path), calls), bare, repeats=15, at_most=most)
        unsynced = decider_pair(short[10], False), bare_pair(folder / "bare.db", False)
        yield ratio("the same, 10 arms, neither synced", *map(median, unsynced), repeats=15)
        batches = functools.partial(batch, hn.Decider(short[10]), click_rates(10))
        yield ratio("batches of 1,000 / two bare transactions", lambda: seconds(batches), bare)
        yield four_workers(short[3])

        long = fill(folder / "long.db", 10, 10**6, keyed=True)
        yield from sizes(short[10], "10 arms and 20,000 rows")
        yield from sizes(long, "10 arms and a million rows")
        yield from sizes(short[10_000], "10,000 arms and 10,000 rows")
        yield from sizes(fill(folder / "wide.db", 10_000, 100_000), "10,000 arms and 100,000 rows")
        paths = long, fill(folder / "keyed.db", 10, 10_000, keyed=True)
        for keyed in (False, True):
            title = (
                f"a million rows of history / ten thousand, {'with' if keyed else 'without'} keys"
            )
            timers = (median(decider_pair(path, False, keyed)) for path in paths)
            yield ratio(title, *timers, repeats=15, at_most=1.3)
        openings = (
            functools.partial(seconds, lambda p=path: hn.Decider(p).close()) for path in paths
        )
        yield ratio("the same for opening", *openings, repeats=15)
        yield pruning(long)
