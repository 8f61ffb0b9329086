"""Several threads and processes on one Decider."""

import collections
import functools
import math
import multiprocessing
import os
import random
import resource
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import hannan as hn
from hannan.live.methods import new_model
from hannan.live.model.rows import PENDING, RESOLVED
from hannan.live.stores.sqlite import database

pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning"),
]

MEANS = {"a": 0.3, "b": 0.45, "c": 0.5}
FORK = multiprocessing.get_context("fork")


@pytest.fixture(scope="module", autouse=True)
def compiled(tmp_path_factory):
    """Otherwise every forked worker would compile for itself."""
    for method in ("thompson", "contextual"):
        folder = tmp_path_factory.mktemp(method)
        opening = functools.partial(hn.Decider, folder / "first.db", fsync=False)
        opening(arms={arm: {"kind": arm} for arm in MEANS}, method=method)
        work_and_acknowledge(opening, folder / "receipts", 300)


def start(target, *args):
    (process := FORK.Process(target=target, args=args, daemon=True)).start()
    return process


def finish(processes):
    for process in processes:
        process.join(120)
        assert process.exitcode == 0


def reward_of(id, arm):
    return MEANS[arm] + (id % 101 - 50) / 256


def serve(decider, rounds):
    for _ in range(rounds):
        ticket = decider.decide(context={"x": 1})
        assert decider.resolve(ticket.id, reward=reward_of(ticket.id, ticket.arm)) == "counted"


def assert_the_model_equals_one_rebuilt_from_the_log(decider):
    def compare(tx, model):
        rows, rebuilt = [], new_model(model.settings, model.roster.arms, 0)
        while page := tx.decisions(rows[-1].id if rows else 0, 2**53, 5000):
            rows += page
        assert [row.number for row in rows] == list(range(1, model.count + 1))
        rebuilt.issue(rows)
        resolved = [row for row in rows if row.status == RESOLVED]
        before = [row._replace(status=PENDING, reward=None) for row in resolved]
        rebuilt.settle(before, [row.reward for row in resolved], math.nan)
        for name in model.records.dtype.names:
            assert model.records[name] == pytest.approx(rebuilt.records[name], rel=1e-9), name
        assert model.decisions.tolist() == rebuilt.decisions.tolist()

    decider._ledger.read(compare)


@pytest.fixture
def decider(shared_store):
    return shared_store(arms=MEANS, seed=0)


def work_and_acknowledge(open_decider, receipts, turns=10**9):
    """Write a line after each call returns. Any worker may send any order, and so repeat it."""
    decider, waiting, rng = open_decider(), collections.deque(), random.Random(receipts.name)
    with receipts.open("ab", buffering=0) as file:
        for turn in range(turns):
            waiting.append(ticket := decider.decide(context={"style": [turn % 3, 0.5]}))
            file.write(f"decided {ticket.id} {ticket.arm} {ticket.probability!r}\n".encode())
            if len(waiting) > 3:
                ticket = waiting.popleft()
                decider.resolve(ticket.id, reward=reward_of(ticket.id, ticket.arm))
                file.write(f"resolved {ticket.id}\n".encode())
            user, order = rng.randrange(20), rng.randrange(40)
            id = decider.decide(key=str(user)).id
            outcome = decider.add_reward(key=str(user), amount=2**order, event=str(order))
            file.write(f"{outcome} {id} {order}\n".encode())
            if rng.random() < 0.02:
                decider.configure(uniform_share=rng.random(), discount=rng.choice([1, 0.99]))
                decider.add_arm("a", features={"price": turn})


@pytest.mark.parametrize("method", ["thompson", "contextual"])
def test_nothing_acknowledged_is_lost_when_workers_are_killed(shared_store, tmp_path, method):
    # Closed, so that a worker is sometimes the first to open a file after a crash.
    shared_store(arms={arm: {"kind": arm} for arm in MEANS}, method=method, seed=0).close()
    rng, receipts = random.Random(0), []

    def new_worker():
        receipts.append(tmp_path / f"{len(receipts)}.txt")
        receipts[-1].touch()
        return start(work_and_acknowledge, shared_store, receipts[-1])

    def kill(worker):
        worker.kill()
        worker.join()
        assert worker.exitcode == -signal.SIGKILL

    def acknowledged():
        return sum(file.read_bytes().count(b"resolved") for file in receipts)

    workers, seen, deadline = [new_worker() for _ in range(3)], 0, time.monotonic() + 120
    while seen < 250 or len(receipts) < 16:
        # Some work is done between two kills, however busy the machine is.
        while acknowledged() < seen + 15:
            assert time.monotonic() < deadline and all(worker.is_alive() for worker in workers)
            time.sleep(0.01)
        time.sleep(rng.uniform(0, 0.02))
        victims = range(3) if rng.random() < 0.15 else [rng.randrange(3)]
        for i in victims:
            kill(workers[i])
        seen = acknowledged()
        for i in victims:
            workers[i] = new_worker()
    for worker in workers:
        kill(worker)

    lines = [line.split() for file in receipts for line in file.read_text().split("\n")[:-1]]
    once = [
        tuple(line[: 3 if line[0] == "counted" else 2]) for line in lines if line[0] != "repeat"
    ]
    assert len(set(once)) == len(once)
    log = (survivor := shared_store()).log().rows_by_key("id", named=True, unique=True)
    for kind, id, *rest in lines:
        row = log[int(id)]
        if kind == "decided":
            assert [row["arm"], repr(row["probability"])] == rest
        elif kind == "resolved":
            assert row["reward"] == reward_of(int(id), row["arm"])
        else:  # each order has a bit of the sum, which counting it twice would clear
            assert int(row["reward"]) >> int(rest[0]) & 1
    made = sum(
        int(row["reward"] or 0).bit_count() if row["key"] else 1 + (row["reward"] is not None)
        for row in log.values()
    )
    assert 0 <= made - len(once) <= len(receipts)
    assert_the_model_equals_one_rebuilt_from_the_log(survivor)


def test_threads_lose_no_update(store):
    shared = store(arms=MEANS)
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(serve, [shared] * 6, [100] * 6))
    assert shared.status()["resolved"].sum() == 600
    assert_the_model_equals_one_rebuilt_from_the_log(shared)


def test_forking_while_another_thread_decides(decider):
    stop = threading.Event()

    def keep_serving():
        rounds = 0
        while not stop.wait(0.002):
            serve(decider, 5)
            rounds += 5
        return rounds

    with ThreadPoolExecutor(1) as pool:
        rounds = pool.submit(keep_serving)
        try:
            finish([start(serve, decider, 50) for _ in range(6)])
        finally:
            stop.set()
    assert decider.status()["resolved"].sum() == 6 * 50 + rounds.result()
    assert_the_model_equals_one_rebuilt_from_the_log(decider)


def test_forked_workers_draw_differently_from_one_seed(decider):
    finish([start(decider.decide_many, 200) for _ in range(4)])
    draws = decider.log()["arm"].to_numpy().reshape(4, 200)
    assert all(np.mean(draws[i] == draws[j]) < 0.5 for i in range(4) for j in range(i))


def test_a_forked_worker_can_read_the_log_after_its_parent_used_polars(decider):
    decider.decide_many(21_000)
    decider.log().group_by("arm").len()
    finish([start(decider.log), start(decider.status)])


def test_a_decider_in_memory_refuses_a_forked_process():
    private = hn.Decider(arms=MEANS)

    def child():
        with pytest.raises(hn.HannanError, match="give it a path"):
            private.decide()

    finish([start(child)])
    assert private.last_id == 0


def test_workers_may_all_create_a_decider_at_once(shared_store):
    barrier = FORK.Barrier(5)

    def create_each(own):
        for i in range(6):
            barrier.wait(60)
            with shared_store(f"new{i}", arms=[*MEANS, own]) as created:
                created.decide()

    finish([start(create_each, own) for own in "vwxyz"])
    for i in range(6):
        status = shared_store(f"new{i}").status()
        assert (sorted(status["arm"]), status["decisions"].sum()) == (list("abcvwxyz"), 5)


def test_arms_change_and_the_log_is_pruned_while_workers_decide(decider):
    workers = [start(serve, decider, 200) for _ in range(3)]
    for _ in range(6):
        decider.remove_arm(oldest := decider.arms[0])
        decider.add_arm(oldest)
        decider.prune(keep=50)
    finish(workers)
    assert decider.status()["pending"].to_list() == [0, 0, 0]
    assert decider._ledger.look(lambda _, model: model.count) == 600


def test_writes_that_the_system_refuses_lose_nothing(tmp_path):
    decider, acknowledged = hn.Decider(tmp_path / "router.db", arms=MEANS), FORK.Value("q", 0)

    def fill_up():
        _, unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, unlimited))
        with pytest.raises(hn.HannanError, match="disk"):
            while decider.decide():
                acknowledged.value += 1
        with pytest.raises(hn.HannanError, match="disk"):
            for _ in range(3):  # a check writes less than a decision
                decider.check()
        assert decider.probabilities()
        resource.setrlimit(resource.RLIMIT_FSIZE, (unlimited, unlimited))
        decider.decide()
        os._exit(0)

    finish([start(fill_up)])
    assert len(decider.log()) == acknowledged.value + 1 > 10
    assert_the_model_equals_one_rebuilt_from_the_log(decider)


def test_the_write_ahead_log_starts_over_under_load(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "_LOG_BYTES", 2_000_000)
    decider = hn.Decider(tmp_path / "router.db", arms=MEANS, fsync=False)
    workers = [start(serve, decider, 400) for _ in range(4)]
    decider.decide()  # an open connection keeps the log from being deleted
    finish(workers)
    # Had it never started over, it would hold 40 MB.
    assert (tmp_path / "router.db-wal").stat().st_size < 15e6
