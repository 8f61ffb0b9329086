"""Workers are killed, their connections cut, and the database stopped without warning.

HANNAN_MAYHEM_DECISIONS sets how many decisions each test makes and resolves.
"""

import collections
import contextlib
import itertools
import json
import math
import multiprocessing
import os
import random
import signal
import time

import numpy as np
import pytest
from postgres_server import Network

import hannan as hn
from hannan.live.methods import new_model
from hannan.live.model.rows import PENDING, RESOLVED
from hannan.live.model.tickets import MAX_ID

pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning"),
]

DECISIONS = int(os.environ.get("HANNAN_MAYHEM_DECISIONS", "400"))
WORKERS = 8
MEANS = {"a": 0.3, "b": 0.45, "c": 0.5}


def reward_of(id, arm):
    return MEANS[arm] + (id % 101 - 50) / 256


def wait_until(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def check_log(log, said):
    """`said` has, for each kind of call, what the workers wrote down once one had returned."""
    rows = {json.loads(row["context"])["call"]: row for row in log.to_dicts()}
    assert len(rows) == len(log), "a call was logged twice"
    for label, *ticket in said["decided"]:
        assert [rows[label][field] for field in ("id", "arm", "probability")] == ticket
    resolved, added = ({id for (id,) in said[kind]} for kind in ("counted", "added"))
    assert len(resolved) == len(said["counted"]) >= DECISIONS
    for id, arm, reward in log.select("id", "arm", "reward").rows():
        base = reward_of(id, arm)
        allowed = [base + 1] if id in added else [base, base + 1] + [None] * (id not in resolved)
        assert reward in allowed


def check_model(tx, model):
    rows = tx.decisions(0, MAX_ID, 10**6)
    assert [row.number for row in rows] == list(range(1, model.count + 1))
    rebuilt = new_model(model.settings, tx.arms(), 0)
    rebuilt.issue(rows)
    resolved = [row for row in rows if row.status == RESOLVED]
    pending = [row._replace(status=PENDING, reward=None) for row in resolved]
    rebuilt.settle(pending, [row.reward for row in resolved], math.nan)
    for ours, theirs in zip(numbers_of(model), numbers_of(rebuilt), strict=True):
        np.testing.assert_allclose(ours, theirs, 1e-9, 1e-6)
    taught = [example.id for example in tx.examples(0, 10**9) if example.weight]
    assert len(set(taught)) == len(taught)


def numbers_of(model):
    spans = model.evidence.spans
    return model.records.tolist(), spans.cells[: spans.spans["end"][spans.used - 1]].tolist()


def work(network, receipts):
    network.close_inherited()
    while True:
        with contextlib.suppress(hn.HannanError):  # opening does not wait out a restart
            decider = hn.Decider(network.url, name="shop", timeout=120)
            break
    serve(decider, receipts, itertools.count())


def serve(decider, receipts, numbers):
    """Write a line after each call returns, with rewards a few decisions late."""
    waiting = collections.deque()

    def note(*fields):
        file.write(f"{json.dumps(fields)}\n".encode())

    with receipts.open("ab", buffering=0) as file:
        for number in numbers:
            label = f"{receipts.stem}-{number}"
            key = label if number % 2 else None
            waiting.append(ticket := decider.decide(context={"call": label}, key=key))
            note("decided", label, ticket.id, ticket.arm, ticket.probability)
            if len(waiting) > 3:
                id, arm = (ticket := waiting.popleft()).id, ticket.arm
                note(decider.resolve(id, reward=reward_of(id, arm)), id)
                if number % 3 == 0:
                    assert decider.add_reward(id, amount=1, event=key) == "counted"
                    note("added", id)
            if number % 50 == 20:
                note("configured", decider.configure(uniform_share=id % 97 / 200)["uniform_share"])


@pytest.mark.parametrize("method", ["thompson", "contextual"])
def test_among_workers(postgres, postgres_url, tmp_path, method):
    decider = hn.Decider(postgres_url, name="shop", arms=MEANS, method=method, discount=0.9999)
    # The workers then inherit all the compiled code that they need.
    with hn.Decider(postgres_url, name="twin", arms=MEANS, method=method, discount=0.9999) as twin:
        serve(twin, tmp_path / "twin", range(30))
        tickets = twin.decide_many(600, contexts=[{"call": str(n)} for n in range(600)])
        twin.resolve_many([ticket.id for ticket in tickets], rewards=[0.0, 1.0] * 300)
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
            blows = sorted(rng.sample(range(DECISIONS), DECISIONS // 60))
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

    said = collections.defaultdict(list)
    for line in (line for file in receipts for line in file.read_text().split("\n")[:-1]):
        kind, *fields = json.loads(line)
        said[kind].append(fields)
    assert set(said) == {"decided", "counted", "added", "configured"}
    check_log(decider.log(), said)
    decider._ledger.read(check_model)
