"""Workers are killed, their connections cut, and the database stopped without warning.

HANNAN_MAYHEM_DECISIONS sets how many decisions each test makes and resolves.
"""

import collections
import contextlib
import itertools
import json
import multiprocessing
import os
import random
import signal
import time

import numpy as np
import pytest
from postgres_server import Network

import hannan as hn
from hannan.live.stores.protocol import RESOLVED, Decision

pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning"),
]

DECISIONS = int(os.environ.get("HANNAN_MAYHEM_DECISIONS", "1500"))
WORKERS = 8
MEANS = {"a": 0.3, "b": 0.45, "c": 0.5}


def reward_of(id, arm):
    return MEANS[arm] + (id % 101 - 50) / 256


def wait_until(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def check(decider, decided, resolved):
    """`decided` maps each acknowledged call's label to its ticket, and `resolved` lists ids."""
    log = decider.log()
    assert log["id"].to_list() == list(range(1, len(log) + 1))
    rows = {json.loads(row["context"])["call"]: row for row in log.to_dicts()}
    assert len(rows) == len(log), "a call was logged twice"
    for label, ticket in decided.items():
        assert rows[label].items() >= ticket.items()
    assert len(set(resolved)) == len(resolved) >= DECISIONS
    for id in resolved:
        assert log["reward"][id - 1] == reward_of(id, log["arm"][id - 1])

    def compare(tx, model):
        rebuilt = Model(model.settings, tx.arms(), 0, model.keeper)
        rebuilt.load(0, first_model(model.settings, len(MEANS)))
        for row in map(Decision._make, tx.decisions(0, len(log), len(log))):
            rebuilt.issue(row)
            if row.status == RESOLVED:
                rebuilt.settle(row, row.reward, row.clock)
        for field in model.records.dtype.names:
            np.testing.assert_allclose(model.records[field], rebuilt.records[field], 1e-9, 1e-6)
        assert sorted([*tx.lessons(0, 10**9), *model.lessons]) == rebuilt.lessons

    decider._ledger.read(compare)
    assert decider.status()["resolved"].sum() == len(log.filter(status="resolved"))


def work(network, receipts):
    """Write a line after each call returns, with rewards a few decisions late."""
    network.close_inherited()
    waiting = collections.deque()
    while True:
        with contextlib.suppress(hn.HannanError):  # opening does not wait out a restart
            decider = hn.Decider(network.url, name="shop", timeout=120)
            break
    with receipts.open("ab", buffering=0) as file:
        for number in itertools.count():
            label = f"{receipts.stem}-{number}"
            waiting.append(ticket := decider.decide(context={"call": label}))
            file.write(
                f"decided {label} {ticket.id} {ticket.arm} {ticket.probability!r}\n".encode()
            )
            if len(waiting) > 3:
                ticket = waiting.popleft()
                outcome = decider.resolve(ticket.id, reward=reward_of(ticket.id, ticket.arm))
                file.write(f"{outcome} {ticket.id}\n".encode())


@pytest.mark.parametrize("method", ["thompson", "contextual"])
def test_among_workers(postgres, postgres_url, tmp_path, method):
    decider = hn.Decider(postgres_url, name="shop", arms=MEANS, method=method, discount=0.9999)
    rng, receipts, workers = random.Random(0), [], []

    def new_worker():
        receipts.append(tmp_path / f"{len(receipts)}.txt")
        receipts[-1].touch()
        fork = multiprocessing.get_context("fork")
        (worker := fork.Process(target=work, args=(network, receipts[-1]), daemon=True)).start()
        return worker

    def counted():
        return sum(file.read_bytes().count(b"counted") for file in receipts)

    def kill(worker):
        worker.kill()
        worker.join()
        assert worker.exitcode == -signal.SIGKILL

    with Network(postgres_url) as network:
        try:
            workers += (new_worker() for _ in range(WORKERS))
            # Blows are spaced by progress, so that a slow machine's workers still get to work.
            blows = sorted(rng.sample(range(DECISIONS), DECISIONS // 100))
            for blow in blows:
                wait_until(lambda blow=blow: counted() >= blow)
                kill(workers[victim := rng.randrange(WORKERS)])
                workers[victim] = new_worker()
                if rng.random() < 0.4:
                    network.cut()
                if blow == blows[len(blows) // 2]:
                    postgres.crash()
                    postgres.start()
            enough = max(counted() + 100, DECISIONS)
            wait_until(lambda: counted() >= enough)
            assert all(worker.is_alive() for worker in workers)
        finally:
            for worker in workers:
                worker.kill()
                worker.join()
    postgres.crash()
    postgres.start()

    lines = [line.split() for file in receipts for line in file.read_text().split("\n")[:-1]]
    assert {line[0] for line in lines} == {"decided", "counted"}
    decided = {
        label: {"id": int(id), "arm": arm, "probability": float(probability)}
        for _, label, id, arm, probability in (line for line in lines if line[0] == "decided")
    }
    check(decider, decided, [int(line[1]) for line in lines if line[0] == "counted"])
