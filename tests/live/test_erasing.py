"""What is pruned, forgotten or reset must be gone, from a file's bytes too."""

import contextlib
import pickle
import re
import sqlite3

import numpy as np
import pytest

import hannan as hn
from hannan.live.ledgers import erasing
from hannan.live.stores.sqlite import database


def visit(decider, people):
    """Rewards come out of order and contexts differ in size, so that rows move about."""
    rng = np.random.default_rng(0)
    for batch in np.array_split(list(people), 12):
        contexts = [{"mail": f"mail{i}x", "pad": "." * rng.choice([9, 400, 5000])} for i in batch]
        keys = [f"key{i}x" for i in batch]
        ids = [
            ticket.id for ticket in decider.decide_many(len(batch), keys=keys, contexts=contexts)
        ]
        decider.resolve_many(rng.permutation(ids), rewards=rng.random(len(ids)))


def traces(folder):
    """The people whose key or context is in some file. The index `-shm` holds no data."""
    stored = b"".join(file.read_bytes() for file in folder.iterdir())
    return {int(number) for number in re.findall(rb"(?:mail|key)(\d+)x", stored)}


@pytest.mark.parametrize("method", ["thompson", "contextual"])
def test_nothing_erased_is_left_in_the_files_while_they_are_open(tmp_path, method):
    path = tmp_path / "offers.db"
    with hn.Decider(path, arms=["a", "b"], method=method) as one, hn.Decider(path) as other:
        visit(other, range(600))
        assert traces(tmp_path) == set(range(600))
        assert one.prune(keep=300) == 300
        assert traces(tmp_path) == set(range(300, 600))
        for person in (forgotten := range(300, 360, 3)):
            assert one.forget(f"key{person}x") == 1
        visit(other, range(600, 660))
        assert traces(tmp_path) == set(range(300, 660)) - set(forgotten)
        one.reset()
        assert not traces(tmp_path)


def test_a_forgotten_key_leaves_its_rewards_and_is_drawn_for_afresh(store):
    one, other = store(arms=["a", "b"]), store()
    for available in (["a"], ["b"]):
        ticket = one.decide(available, key="ann", context={"street": "First Road"})
    one.add_reward(key="ann", amount=3, event="order-1")
    bob, status = one.decide(key="bob", context={"age": 3}), other.status()
    assert [one.forget("ann"), one.forget("ann")] == [2, 0]
    rows = [(None, None, None), (3, None, None), (None, "bob", '{"age":3}')]
    assert other.log().select("reward", "key", "context").rows() == rows
    assert other.status()["decisions", "resolved"].equals(status["decisions", "resolved"])
    assert other.add_reward(ticket.id, amount=3, event="order-1") == "repeat"
    assert other.decide(key="ann").id > bob.id


def test_a_store_in_memory_keeps_no_trace():
    decider = hn.Decider(arms=["a", "b"], method="contextual")
    visit(decider, range(120))
    decider.prune(keep=20, keys=True)
    decider.forget("key110x")
    tables = [part for part in vars(decider._ledger.store).values() if type(part) in (dict, list)]
    found = set(map(int, re.findall(rb"(?:mail|key)(\d+)x", pickle.dumps(tables))))
    assert found == set(range(100, 120)) - {110}


def test_a_reader_that_holds_the_old_pages_is_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "_SCRUB_WAIT", 0.05)
    with hn.Decider(path := tmp_path / "offers.db", arms=["a"]) as decider:
        visit(decider, range(12))
        with contextlib.closing(sqlite3.connect(path)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM head").fetchall()
            with pytest.warns(hn.HannanWarning, match="may still hold what was deleted"):
                decider.forget("key3x")
        assert decider.forget("key3x") == 0
        assert traces(tmp_path) == set(range(12)) - {3}


def test_pruning_leaves_no_row_behind_in_any_table(tmp_path):
    with hn.Decider(path := tmp_path / "offers.db", arms=list("abcdefgh")) as decider:
        for i in range(1, 100):
            offer = [arm for at, arm in enumerate("abcdefgh") if i >> at & 1]
            decider.decide(offer, key=str(i), context={"i": i})
            decider.add_reward(key=str(i), amount=1, event="order")
        decider.prune(keep=1, keys=True)
    with contextlib.closing(sqlite3.connect(path)) as connection:
        for table in ("decisions", "details", "offers", "keys", "events"):
            assert connection.execute(f"SELECT count(*) FROM {table}").fetchone() == (1,)


def test_slices_shrink_when_rows_are_slow_to_delete(monkeypatch):
    class Slow:
        now, longest = 0.0, 0.0

        def run(self, work, place, rows, writing):
            self.now += (took := rows * (1e-6 if place < 50_000 else 2e-5))
            self.longest = max(self.longest, took)
            return (place + rows if place < 100_000 else None), rows

    store = Slow()
    monkeypatch.setattr(erasing.time, "monotonic", lambda: store.now)
    monkeypatch.setattr(erasing.time, "sleep", lambda _: None)
    assert erasing._in_slices(store, None)[1] > 100_000
    assert 0.01 <= store.longest < 0.1
