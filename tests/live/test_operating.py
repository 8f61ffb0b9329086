"""Adding up rewards, changing settings and arms, and starting again, on every store."""

import contextlib
import math

import pytest

import hannan as hn
from hannan.live.errors import ConflictError, MissingError, UnknownTicketError
from hannan.live.ledgers import arm_changes

ARMS = ["a", "b"]


def test_amounts_add_up_and_an_event_counts_once(store):
    one, other = store(arms=["a"]), store()
    ann, bob = one.decide(key="ann"), one.decide()
    events = [(20, "order-1"), (5, "order-2"), (20, "order-1"), (-20, "refund"), (1, None)]
    outcomes = [one.add_reward(key="ann", amount=amount, event=name) for amount, name in events]
    assert outcomes == ["counted", "counted", "repeat", "counted", "counted"]
    assert other.add_reward(ann.id, amount=5, event="order-2") == "repeat"
    assert other.add_reward(ann.id, amount=1) == "counted"
    other.resolve(bob.id, reward=2)
    assert one.add_reward(id=bob.id, amount=3, event="order-1") == "counted"
    assert other.log()["reward"].to_list() == [7, 5]
    assert other.status().select("resolved", "mean_reward").row(0) == (2, 6)


def test_the_model_learns_from_sums_as_from_single_rewards(store, clock):
    def outlook(name, report):
        decider = store(name, arms=ARMS, expire_after=60, expired_reward=0)
        tickets = [decider.decide([arm]) for arm in ARMS * 20]
        clock.now += 61
        for at, ticket in enumerate(tickets):
            report(decider, ticket.id, at % 7 + 2 * (ticket.arm == "b"))
        return [*decider.probabilities().values(), *decider.status()["mean_reward"]]

    def in_parts(decider, id, reward):
        decider.add_reward(id, amount=reward / 2)
        decider.add_reward(id, amount=reward / 2)

    whole = outlook("whole", lambda decider, id, reward: decider.resolve(id, reward=reward))
    assert outlook("parts", in_parts) == pytest.approx(whole)


def test_an_event_follows_the_key_and_counts_once_wherever_that_has_moved(store):
    decider = store(arms=ARMS)
    for available, event in ((["a"], "1"), (["b"], "2"), (ARMS, "3")):
        decider.decide(available, key="ann")
        assert decider.add_reward(key="ann", amount=int(event), event=event) == "counted"
        assert decider.add_reward(key="ann", amount=1, event="1") == "repeat"
    assert decider.log().select("arm", "reward").rows() == [("a", 4), ("b", 2)]


@pytest.mark.parametrize(
    ("keywords", "error", "message"),
    [
        ({"key": "ann", "amount": 2, "event": "x"}, ConflictError, "had that event"),
        ({"key": "bob", "amount": 1}, UnknownTicketError, "unknown key"),
        ({"id": 7, "amount": 1}, UnknownTicketError, "unknown ticket id 7"),
        ({"key": "ann", "amount": 9.5, "event": "y"}, hn.HannanError, "the sum .* range"),
        ({"key": "ann", "amount": math.inf}, hn.HannanError, "finite"),
        ({"key": "ann", "amount": 1, "event": "\ud83c"}, hn.HannanError, "control character"),
        ({"key": "ann", "amount": 1, "event": 5}, hn.HannanError, "must be text"),
        ({"key": "ann", "id": 1, "amount": 1}, hn.HannanError, "either"),
        ({"amount": 1}, hn.HannanError, "either"),
    ],
)
def test_a_bad_event_changes_nothing(store, keywords, error, message):
    decider = store(arms=["a"], feedback_range=(0, 10))
    decider.decide(key="ann")
    decider.add_reward(key="ann", amount=1, event="x")
    with pytest.raises(error, match=message):
        decider.add_reward(**keywords)
    assert decider.add_reward(key="ann", amount=2, event="y") == "counted"
    assert decider.status()["mean_reward"][0] == decider.log()["reward"][0] == 3


def test_every_worker_follows_new_settings_and_nothing_is_lost(store):
    one, other = store(arms=ARMS, uniform_share=0.5, seed=0), store()
    ann, tickets = one.decide(key="ann"), one.decide_many(200)
    one.resolve_many(
        [t.id for t in [ann, *tickets]], rewards=[t.arm == "b" for t in [ann, *tickets]]
    )
    log, comparison = other.log(), other.compare()
    assert one.configure(uniform_share=1, discount=0.99)["uniform_share"] == 1
    assert other.log().equals(log)
    assert other.compare().equals(comparison)
    assert other.decide(key="ann") == ann
    assert other.decide().probability == 0.5
    assert other.configure(uniform_share=None, method="ucb") == one.settings
    assert (one.settings["uniform_share"], one.settings["discount"]) == (0, 0.99)


def test_refunds_may_cancel_a_purchase_at_the_end_of_the_range(store):
    decider = store(arms=["a"], feedback_range=(0, 100))
    ticket = decider.decide()
    for amount in (19.99, -9.99, -10):
        assert decider.add_reward(ticket.id, amount=amount) == "counted"
    assert decider.log()["reward"].to_list() == [0]


def test_a_new_range_and_a_new_wait_apply_at_once(store, clock):
    one, other = store(arms=["a"], expire_after=math.inf), store()
    ticket = other.decide()
    clock.now += 100
    one.configure(feedback_range=(0, 1), expire_after=60, expired_reward=0.25)
    with pytest.raises(hn.HannanError, match="range"):
        other.resolve(ticket.id, reward=2)
    assert other.log().select("status", "reward").row(0) == ("expired", 0.25)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"discont": 0.5}, "did you mean 'discount'"),
        ({"discount": 2}, "discount"),
        ({"method": "best"}, "method"),
        ({"feedback_range": (1, 2)}, "expired_reward"),
    ],
)
def test_bad_settings_change_nothing(store, changes, message):
    before = (decider := store(arms=ARMS, expired_reward=0)).settings
    with pytest.raises(hn.HannanError, match=message):
        decider.configure(uniform_share=1, **changes)
    assert decider.settings == before


def test_start_up_code_still_runs_after_a_change_of_settings(shared_store):
    shared_store(arms=ARMS, uniform_share=0.2).configure(uniform_share=0.5)
    with pytest.warns(hn.HannanWarning, match="it has uniform_share=0.5, not 0.2"):
        assert shared_store(arms=ARMS, uniform_share=0.2).settings["uniform_share"] == 0.5
    with pytest.raises(ConflictError, match="use configure"):
        shared_store(uniform_share=0.3)


def test_the_settings_give_another_decider_the_same_rule(store):
    first = store(arms=ARMS, method="exp3", feedback_range=(-1, 1), discount=0.9)
    second = hn.Decider(arms=ARMS, **first.settings)
    for decider in (first, second):
        decider.resolve(decider.decide(["a"]).id, reward=-0.5)
    assert second.settings == first.settings
    assert second.probabilities() == first.probabilities()


def test_a_reset_keeps_only_the_arms_and_the_settings(store):
    one, other = store(arms=ARMS, discount=0.9), store()
    old = other.decide(key="ann")
    other.add_reward(old.id, amount=1)
    one.add_arm("c", features={"size": 3})
    one.remove_arm("a")
    one.reset()
    assert other.log().is_empty()
    assert other.status().select("arm", "decisions").rows() == [("b", 0), ("c", 0)]
    assert (other.settings["discount"], other.features["c"]) == (0.9, {"size": 3})
    new = other.decide(["c"], key="ann")
    assert new.id > old.id
    with pytest.raises(UnknownTicketError):
        one.resolve(old.id, reward=1)
    one.resolve(new.id, reward=1)
    assert other.status()["resolved"].to_list() == [0, 1]


def test_a_deleted_decider_is_gone_for_every_worker(shared_store, tmp_path):
    one, other = shared_store(arms=ARMS), shared_store()
    old = other.decide()
    one.delete()
    assert not list(tmp_path.iterdir())
    for call in (other.decide, other.check, other.delete, shared_store):
        with pytest.raises(MissingError):
            call()
    (successor := shared_store(arms=["new"])).decide()
    with contextlib.suppress(MissingError):
        other.delete()
    with pytest.raises(UnknownTicketError):
        successor.resolve(old.id, reward=1)


def test_reopening_adds_only_arms_that_were_never_seen(shared_store):
    first = shared_store(arms={"a": {"size": 1}, "b": None})
    first.remove_arm("b")
    shared_store(arms={"a": {"size": 2}, "b": None, "c": {"tags": ["new"]}})
    assert first.features == {"a": {"size": 1}, "c": {"tags": ["new"]}}


def test_features_can_be_changed_and_keep_the_arms_record(store):
    one, other = store(arms={"a": {"style": [0.5, -2.0]}}), store()
    one.resolve(one.decide().id, reward=1)
    assert not one.add_arm("a")
    assert other.features == {"a": {"style": [0.5, -2.0]}}
    assert not one.add_arm("a", features={"price": 35})
    with pytest.raises(hn.HannanError, match="the features of 'a'"):
        one.add_arm("a", features=[1])
    assert (other.features, other.status()["resolved"][0]) == ({"a": {"price": 35}}, 1)
    one.add_arm("a", features={})
    assert other.features == {"a": None}


def test_arms_that_come_and_go_leave_only_the_latest_and_the_declared(store, monkeypatch):
    monkeypatch.setattr(arm_changes, "_REMEMBERED", 2)
    decider = store(arms=ARMS)
    decider.remove_arm("a")
    for name in "12345":
        decider.add_arm(name)
        decider.decide()
        decider.remove_arm(name)
    stored = decider._ledger.look(lambda tx, _: tx.arms())
    assert [arm.name for arm in stored] == ["a", "b", "4", "5"]
