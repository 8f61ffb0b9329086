import collections
import math

import numpy as np
import pytest

import hannan as hn
from hannan.live.model.slates import draw_slate

ARMS = list("abcdef")


def test_a_key_keeps_its_ticket_through_rewards_expiry_and_pruning(store, clock):
    one, other = store(arms=ARMS, expire_after=60), store()
    first, second = one.decide(key="ann"), one.decide(key="bob")
    one.resolve(first.id, reward=1)
    for step in (
        lambda: None,
        lambda: setattr(clock, "now", clock.now + 99),
        lambda: one.prune(keep=0),
    ):
        step()
        assert [other.decide(key="ann"), other.decide(key="bob")] == [first, second]
    assert one.status()["decisions"].sum() == 2
    kept = one.decide(key="cy")
    one.prune(keep=0, keys=True)
    assert one.decide(key="cy") == kept
    assert one.decide(key="ann").id > kept.id


def test_a_key_leaves_its_arm_only_while_that_is_unavailable(store):
    one, other = store(arms=ARMS), store()
    first = one.decide(["a"], key="ann")
    second = one.decide(["b", "c"], key="ann")
    assert other.decide(["b", "c"], key="ann") == second != first
    assert other.decide(key="ann") == first
    one.remove_arm("a")
    assert other.decide(key="ann") == second
    one.remove_arm(second.arm)
    assert one.decide(key="ann").id > second.id
    assert one.log()["key"].to_list() == ["ann"] * 3


def test_keys_in_a_batch(store):
    decider = store(arms=ARMS)
    old = decider.decide(key="old")
    keys = ["new", None, "old", "new", None, "Old"]
    tickets = decider.decide_many(6, keys=keys, contexts=[{"n": n} for n in range(6)])
    ids = decider.log()["id"].to_list()
    assert [ids.index(ticket.id) for ticket in tickets] == [1, 2, 0, 1, 3, 4]
    assert tickets[0] == tickets[3]
    assert decider.log(after=old.id, limit=3).select("key", "context").rows() == [
        ("new", '{"n":0}'),
        (None, '{"n":1}'),
        (None, '{"n":4}'),
    ]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda d: d.decide(key=17), "use str"),
        (lambda d: d.decide(key=""), "1 to 1,000"),
        (lambda d: d.decide(key="a\0"), "control character"),
        (lambda d: d.decide_many(2, keys="ab"), "must be a list"),
        (lambda d: d.decide_many(2, keys=["a"]), "has 1 items, but count is 2"),
        (lambda d: d.decide_many(1, contexts={"x": 1}), "must be a list"),
        (lambda d: d.decide_many(2, contexts=[{}, {"x": {}}]), "the feature 'x'"),
        (lambda d: d.decide_slate(0), "at least 1"),
        (lambda d: d.decide_slate(3, available=["a", "b"]), "and 2 are available"),
    ],
)
def test_bad_requests_change_nothing(store, call, message):
    decider = store(arms=ARMS)
    with pytest.raises(hn.HannanError, match=message):
        call(decider)
    assert decider.last_id == 0


@pytest.mark.parametrize("method", ["thompson", "ucb", "exp3"])
@pytest.mark.parametrize("uniform_share", [0.0, 0.3])
def test_slates_hold_each_arm_as_often_as_logged(method, uniform_share):
    rng = np.random.default_rng(0)
    decider = hn.Decider(arms=ARMS, method=method, uniform_share=uniform_share, seed=0)
    for _ in range(1000):
        slate = decider.decide_slate(3, available=ARMS[1:])
        assert len({ticket.arm for ticket in slate}) == 3
        rewards = [rng.random() < 0.3 + 0.02 * ARMS.index(ticket.arm) for ticket in slate]
        decider.resolve_many([ticket.id for ticket in slate], rewards=rewards)
    rows = decider._ledger.read(lambda tx, _: tx.decisions(0, 2**53, 3000))
    shares = np.array([np.frombuffer(row.chances, "<f4") for row in rows])
    places = [ARMS.index(row.arm) - 1 for row in rows]
    assert shares[range(3000), places] == pytest.approx([row.probability for row in rows])
    assert shares.sum(axis=1) == pytest.approx(3)
    assert shares.min() >= uniform_share * 3 / 5 - 1e-6
    errors = np.sqrt((shares * (1 - shares))[::3].sum(axis=0))
    assert np.all(abs(np.bincount(places) - shares[::3].sum(axis=0)) <= 4 * errors + 0.01)
    assert decider.log()["slate"].to_list() == [row.id for row in rows[::3] for _ in range(3)]


def test_a_slate_comes_in_random_order():
    shares, random = np.array([1.0, 0.9, 0.0, 0.7, 0.35, 0.05]), np.random.default_rng(0)
    firsts = collections.Counter(draw_slate(shares, 3, random)[0] for _ in range(6000))
    for arm, share in enumerate(shares):
        assert abs(firsts[arm] - 2000 * share) <= 4 * math.sqrt(2000 * share)


def test_slates_learn_the_best_arms(store):
    decider = store(arms=ARMS, seed=0)
    assert {ticket.probability for ticket in decider.decide_slate(6)} == {1}
    for _ in range(100):
        slate = decider.decide_slate(2)
        decider.resolve_many([t.id for t in slate], rewards=[t.arm in "be" for t in slate])
    assert {ticket.arm for ticket in decider.decide_slate(2)} == {"b", "e"}
