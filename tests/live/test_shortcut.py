"""Single calls of a lone worker, or in memory, take a shortcut, which must never show."""

import numpy as np
import pytest

import hannan as hn
from hannan.live.model.model import Model
from hannan.live.stores.sqlite import ledger, memory

SETTINGS = [{}, {"expire_after": 6, "expired_reward": 0, "discount": 0.9}]


def history(path, clock, **settings):
    """Two workers in random turns, or one in memory. Returns all that they saw, and the log."""
    rng, seen, clock.now = np.random.default_rng(0), [], 1.7e9
    workers = [hn.Decider(path, arms=["a", "b", "c"], seed=0, **settings) for _ in range(2)]
    workers = workers if path else workers[:1] * 2
    calls = (
        lambda d: d.decide(),
        lambda d: d.decide(["a", "c"]),
        lambda d: d.resolve(max(last - int(rng.integers(-1, 8)), 1), reward=rng.integers(2) / 2),
        lambda d: d.probabilities(),
        lambda d: d.remove_arm("c") or d.add_arm("c"),
        lambda d: d.prune(keep=3),
    )
    last = 0
    for _ in range(1500):
        if rng.random() < 0.1:
            workers.reverse()
        clock.now += rng.choice([0, 1, 1, -1])
        try:
            seen.append(calls[rng.choice(6, p=[0.3, 0.15, 0.5, 0.03, 0.01, 0.01])](workers[0]))
        except hn.HannanError as error:
            seen.append(str(error))
        last = getattr(seen[-1], "id", last)
    return seen, workers[0].log().rows(), workers[1].status().rows()


@pytest.mark.filterwarnings("ignore:a reward came after")
@pytest.mark.parametrize("settings", SETTINGS)
def test_the_shortcut_changes_no_result(tmp_path, clock, monkeypatch, settings):
    end, taken = ledger.SQLiteLedger._end, []
    monkeypatch.setattr(ledger, "_PAUSE", 0)
    monkeypatch.setattr(ledger.SQLiteLedger, "_end", lambda *a: end(*a) and not taken.append(1))
    with_it = history(tmp_path / "with.db", clock, **settings)
    assert len(taken) > 400
    monkeypatch.setattr(ledger.SQLiteLedger, "_try", lambda *_: None)
    assert history(tmp_path / "without.db", clock, **settings) == with_it


@pytest.mark.filterwarnings("ignore:a reward came after")
@pytest.mark.parametrize("settings", SETTINGS)
def test_memory_gives_the_results_of_a_file(tmp_path, clock, monkeypatch, settings):
    note, taken = memory.MemoryLedger._note, []
    monkeypatch.setattr(memory, "_MOST_NOTES", 5)
    monkeypatch.setattr(memory.MemoryLedger, "_note", lambda *a: note(*a) and not taken.append(1))
    assert history(None, clock, **settings) == history(tmp_path / "file.db", clock, **settings)
    assert len(taken) > 400


@pytest.mark.parametrize("silent", [None, 0])
def test_memory_gives_the_results_of_a_file_with_contexts(tmp_path, clock, monkeypatch, silent):
    monkeypatch.setattr("hannan.contextual.trainer.WINDOW", 150)
    monkeypatch.setattr("hannan.contextual.trainer._SAMPLE", 50)

    def log(path):
        rng, waiting = np.random.default_rng(0), []
        decider = hn.Decider(
            path, arms=["0", "1"], method="contextual", expired_reward=silent, seed=0
        )
        for t in range(500):
            kind, key = int(rng.integers(3)), str(t) if t % 7 == 0 else None
            ticket = decider.decide(context={"kind": str(kind), "t": t}, key=key)
            waiting.append((ticket.id, float(ticket.arm == str(kind))))
            if t == 200:
                decider.add_arm("2")
            if t > 10:
                id, reward = waiting.pop(rng.integers(len(waiting)))
                decider.resolve(id, reward=reward)
        return decider.log().rows(), decider.status().rows()

    assert log(None) == log(tmp_path / "file.db")


@pytest.mark.parametrize("name", [None, "router.db"])
def test_a_signal_handler_that_reads_in_mid_call_loses_nothing(tmp_path, monkeypatch, name):
    decider, draw = hn.Decider(name and tmp_path / name, arms=["a"]), Model.draw
    decider.decide()

    def interrupted(*args):
        monkeypatch.undo()
        rows = draw(*args)
        decider.probabilities()
        return rows

    monkeypatch.setattr(Model, "draw", interrupted)
    assert decider.decide().id == 2
    assert decider.status()["pending"].to_list() == [2]
