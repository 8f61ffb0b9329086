"""Other threads act between a call's commit and its method's learning from the journal."""

import pytest

import hannan as hn

LANDS = [{"land": "DE"}, {"land": "FR"}]
TABLE = {"arm": ["a", "b"] * 300, "reward": [0, 1] * 300}


def serve(decider, rounds):
    for _ in range(rounds):
        tickets = decider.decide_many(20, contexts=LANDS * 10)
        rewards = [ticket.arm == "ab"[place % 2] for place, ticket in enumerate(tickets)]
        decider.resolve_many([ticket.id for ticket in tickets], rewards=rewards)


def after_next_commit(monkeypatch, decider, act):
    store = decider._ledger.store
    name = "submit" if hasattr(store, "submit") else "run"

    def overtaken(*args, **keywords):
        monkeypatch.undo()
        result = getattr(store, name)(*args, **keywords)
        act()
        return result

    monkeypatch.setattr(store, name, overtaken)


def reset(decider, _monkeypatch):
    decider.reset()
    decider.probabilities()


def fail_to_learn(decider, monkeypatch):
    def refuse(*_):
        raise hn.HannanError("the disk is full")

    with monkeypatch.context() as patch, pytest.raises(hn.HannanError, match="full"):
        patch.setattr(decider._ledger, "_store_model", refuse)
        decider.learn(TABLE, cap=1000)


@pytest.mark.parametrize("act", [reset, fail_to_learn])
def test_examples_that_are_gone_take_no_places_from_later_ones(store, monkeypatch, act):
    decider = store(arms=["a", "b"], method="contextual")
    if act is reset:
        decider.learn(TABLE, cap=1000)
    after_next_commit(monkeypatch, decider, lambda: act(decider, monkeypatch))
    decider.resolve_many([], rewards=[])
    serve(decider, 10)
    assert decider.probabilities(context=LANDS[0])["a"] > 0.9
    assert decider.probabilities(context=LANDS[1])["b"] > 0.9
