import copy
import enum
import json
import math
import pickle
import random
import shutil
import time
from urllib.parse import unquote, urlsplit

import numpy as np
import pytest

import hannan as hn
from hannan.live.errors import UnknownTicketError
from hannan.live.model import tickets

ARMS = ["a", "b", "c"]


@pytest.fixture
def decider(store):
    return store(arms=ARMS, seed=0)


COUNTS = ["decisions", "pending", "resolved", "expired", "mean_reward"]


def snapshot(decider):
    return decider.log().rows(), decider.status().select(COUNTS[:-1]).rows()


def ids_of(tickets):
    return [ticket.id for ticket in tickets]


def test_the_log_has_a_row_for_each_decision(decider, clock):
    first, second = decider.decide(available=["c", "a", "c"]), decider.decide()
    decider.resolve(second.id, reward=0.25)
    log = decider.log()
    assert log.drop("time").rows() == [
        (first.id, first.arm, first.probability, None, "pending", '["a", "c"]'),
        (second.id, second.arm, second.probability, 0.25, "resolved", '["a", "b", "c"]'),
    ]
    assert (first.probability, second.probability) == pytest.approx((1 / 2, 1 / 3))
    assert log["time"][0].timestamp() == clock.now
    assert decider.log(after=first.id)["id"].to_list() == [second.id] == [decider.last_id]


def test_an_empty_log_has_the_same_columns(decider):
    empty = decider.log()
    ids = ids_of(decider.decide_many(10_500))
    assert decider.log().schema == empty.schema
    assert decider.log()["id"].to_list() == ids


def test_a_page_of_the_log_ends_at_a_size(decider):
    ids = ids_of(decider.decide_many(50, contexts=[{"page": "x" * 10_000}] * 50))
    assert decider.log(max_bytes=1)["id"].to_list() == ids[:1]
    assert decider.log(after=ids[0], max_bytes=100_000)["id"].to_list() == ids[1:11]


def test_any_finite_reward_counts(store):
    decider = store(arms=["a"])
    decider.resolve_many(ids_of(decider.decide_many(2)), rewards=[4999.0, -1e6])
    assert decider.status()["mean_reward"][0] == (4999 - 1e6) / 2
    with pytest.raises(hn.HannanError, match="range"):
        decider.resolve(decider.decide().id, reward=1e200)


def test_a_repeat_counts_once(decider):
    ticket = decider.decide()
    assert decider.resolve(ticket.id, reward=1) == "counted"
    before = snapshot(decider)
    assert decider.resolve(np.int64(ticket.id), reward=True) == "repeat"
    assert snapshot(decider) == before


@pytest.mark.parametrize(
    ("id", "reward", "message"),
    [
        ("first", 0.75, "already resolved with the reward 0.5, which conflicts with 0.75"),
        (4, 0.5, "unknown ticket id 4: it was never issued"),
        (0, 0.5, "id must be at least 1"),
        (10**30, 0.5, "id must be at most"),
        ("2", 0.5, "id must be a whole number"),
        ("second", 1.5, r"ticket \d+'s reward must be in the range \[0, 1\]"),
        ("second", math.nan, "must be finite"),
        ("second", "1", "number"),
    ],
)
def test_a_bad_resolution_changes_nothing(store, id, reward, message):
    decider = store(arms=ARMS, feedback_range=(0, 1))
    first, second, third = ids_of(decider.decide_many(3))
    id = {"first": first, "second": second}.get(id, id)
    decider.resolve(first, reward=0.5)
    before = snapshot(decider)
    with pytest.raises(hn.HannanError, match=message):
        decider.resolve(id, reward=reward)
    with pytest.raises(hn.HannanError, match=message):
        decider.resolve_many([third, id], rewards=[1.0, reward])
    assert snapshot(decider) == before


def test_batches(decider):
    assert decider.decide_many(0) == decider.resolve_many([], rewards=[]) == []
    made = decider.decide_many(50, available=("b", "c"))
    assert {ticket.arm for ticket in made} == {"b", "c"}
    ids = np.array(ids_of(made))
    outcomes = decider.resolve_many(ids[[7, 2, 7]], rewards=np.array([1, 0, 1]))
    assert outcomes == ["counted", "counted", "repeat"]
    with pytest.raises(hn.HannanError, match="conflicts"):
        decider.resolve_many(ids[[9, 9]], rewards=[0, 1])
    with pytest.raises(hn.HannanError, match="shape"):
        decider.resolve_many(ids[[9, 10]], rewards=[0])
    with pytest.raises(hn.HannanError, match="at most 1,000,000"):
        decider.decide_many(10**9)
    assert decider.status()["resolved"].sum() == 2


@pytest.mark.parametrize(
    ("available", "message"),
    [
        (["a", "B"], "unknown arm 'B'; did you mean 'b'"),
        ("ab", "must be a list of names"),
        ([], "none of its arms is available"),
        ([0], "must be text"),
        ([["a"]], "must be text"),
        (["\ud800"], "control character"),
    ],
)
def test_bad_restrictions(decider, available, message):
    with pytest.raises(hn.HannanError, match=message):
        decider.decide(available=available)
    assert decider.last_id == 0


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"arms": None}, "does not exist"),
        ({"arms": "abc"}, "list of names"),
        ({"arms": 3}, "list of names"),
        ({"arms": [9.99]}, "must be text"),
        ({"arms": ["a", "a"]}, "more than once"),
        ({"arms": ["a", ""]}, "1 to 1,000 characters"),
        ({"arms": ["a "]}, "space at one end"),
        ({"arms": ["a\0b"]}, "control character"),
        ({"method": "thomson"}, "did you mean 'thompson'"),
        ({"feedback_range": (1, 0)}, "low below high"),
        ({"discount": 0}, "above 0"),
        ({"uniform_share": 2}, "range"),
        ({"expire_after": -1}, "above 0"),
        ({"expired_reward": -1, "feedback_range": (0, 1)}, "range"),
        ({"seed": -1}, "at least 0"),
        ({"timeout": "long"}, "must be a number"),
    ],
)
def test_bad_arguments_create_no_file(tmp_path, keywords, message):
    with pytest.raises(hn.HannanError, match=message):
        hn.Decider(tmp_path / "new.db", **{"arms": ARMS, **keywords})
    assert not list(tmp_path.iterdir())


def test_names_stay_as_given(tmp_path):
    names = ["007", "7", "7.0", "1e3", "null", "'); DROP TABLE arms; --", 'a,"b"', "é", "É", "東京"]
    path = tmp_path / "odd ?mode=ro#%41 é.db"
    hn.Decider(path, arms=names).close()
    with hn.Decider(path) as decider:
        assert decider.arms == names
        for name in names:
            decider.resolve(decider.decide(available=[name]).id, reward=1)
        log = decider.log()
        assert log["arm"].to_list() == [json.loads(cell)[0] for cell in log["available"]] == names
        assert decider.status()["resolved"].to_list() == [1] * len(names)
    assert list(tmp_path.iterdir()) == [path]


def test_text_enums_and_arrays_name_arms():
    provider = enum.Enum("Provider", {"ACME": "acme"}, type=str)
    decider = hn.Decider(arms=[provider.ACME, *np.array(["bolt"])])
    assert decider.arms == ["acme", "bolt"]
    assert decider.decide(available=provider).arm == "acme"


def test_a_removed_arm_is_never_chosen_but_its_tickets_resolve(decider):
    ticket = decider.decide(available=["a"])
    assert [decider.remove_arm("a"), decider.remove_arm("a")] == [True, False]
    assert {ticket.arm for ticket in decider.decide_many(50)} == {"b", "c"}
    assert decider.decide(available=["a", "c"]).probability == 1
    assert decider.resolve(ticket.id, reward=1) == "counted"
    assert decider.log()["reward"][0] == 1
    assert decider.status()["resolved"].sum() == 0
    with pytest.raises(hn.HannanError, match="unknown arm 'z'"):
        decider.remove_arm("z")


def test_an_arm_that_returns_starts_afresh(decider):
    early, late = decider.decide_many(2, available=["a"])
    decider.resolve(early.id, reward=0)
    decider.remove_arm("a")
    assert [decider.add_arm("a"), decider.add_arm("a")] == [True, False]
    decider.resolve(late.id, reward=0)
    assert decider.status().select("arm", *COUNTS).row(2) == ("a", 0, 0, 0, 0, None)


def test_no_arms_at_all(store):
    decider = store(arms=[])
    assert decider.probabilities() == {}
    assert decider.status().is_empty()
    with pytest.raises(hn.HannanError, match="it has no arms"):
        decider.decide()
    decider.add_arm("a")
    assert decider.decide() == hn.Ticket(id=decider.last_id, arm="a", probability=1.0)


@pytest.mark.parametrize("expired_reward", [None, 0.0])
def test_expiry_only_ends_the_waiting(store, clock, expired_reward):
    decider = store(arms=["a"], expire_after=60, expired_reward=expired_reward)
    first, second = ids_of(decider.decide_many(2))
    clock.now += 59
    assert decider.resolve(first, reward=1) == "counted"
    decider.decide()
    clock.now += 1
    rows = [(1.0, "resolved"), (expired_reward, "expired"), (None, "pending")]
    assert decider.log().select("reward", "status").rows() == rows
    assert decider.status().select(COUNTS[:-1]).row(0) == (3, 1, 1, 1)
    outcomes = decider.resolve_many([first, second, decider.last_id], rewards=[1, 0.5, 0.75])
    assert outcomes == ["repeat", "counted", "counted"]
    assert decider.log().select("reward", "status").row(1) == (0.5, "resolved")
    assert decider.status().select(COUNTS).row(0) == (3, 0, 3, 0, 0.75)


def test_only_the_first_reader_meets_the_tickets_that_have_expired(store, clock, monkeypatch):
    decider = store(arms=ARMS, expire_after=60)
    decider.decide_many(9000)
    clock.now += 60
    assert decider.status()["expired"].sum() == 9000
    monkeypatch.delattr("hannan.live.model.model.Model.settle")
    assert store().status()["expired"].sum() == 9000


def test_expiry_follows_the_rule_through_long_runs_and_gaps(store, clock):
    rng = np.random.default_rng(0)
    decider, issued = store(arms=ARMS, expire_after=100), {}
    for step in range(25):
        ids = [ticket.id for ticket in decider.decide_many(int(rng.integers(400)))]
        answered = [id for id in ids if rng.random() > 0.003]
        decider.resolve_many(answered, rewards=np.ones(len(answered)))
        issued |= dict.fromkeys(set(ids) - set(answered), clock.now)
        clock.now += int(rng.integers(40))
        if step % 20 == 0:
            decider.prune(keep=100)
        waiting = sorted(id for id, when in issued.items() if clock.now - when < 100)
        assert decider.log().filter(status="pending")["id"].to_list() == waiting
        assert decider.status()["expired"].sum() == len(issued) - len(waiting)


def test_a_clock_that_steps_back_neither_expires_nor_prolongs_tickets(store, clock):
    decider = store(arms=ARMS, expire_after=60)
    decider.decide()
    clock.now -= 3600
    decider.decide()
    clock.now += 59
    assert decider.status()["pending"].sum() == 2
    clock.now += 1
    assert decider.status()["expired"].sum() == 2


def test_tickets_can_last_for_ever(store, clock):
    decider = store(arms=ARMS, expire_after=math.inf)
    decider.decide()
    clock.now += 1e9
    assert decider.status()["pending"].sum() == 1


def test_pruning_keeps_pending_tickets_and_what_was_learnt(decider, clock):
    ids = ids_of(decider.decide_many(2500, available=["a", "b"]))
    clock.now += 100
    ids += ids_of(decider.decide_many(10))
    decider.resolve_many(ids[1:], rewards=np.ones(2509))
    status = decider.status()
    assert decider.prune(older_than=101) == 0
    assert decider.prune(older_than=100, keep=5) == 2499
    assert decider.prune(keep=5) == 5
    assert decider.log()["id"].to_list() == [ids[0], *ids[-5:]]
    assert decider.status().equals(status)
    assert decider.resolve(ids[0], reward=0) == "counted"
    with pytest.raises(hn.HannanError, match="pruned"):
        decider.resolve(ids[1], reward=1)
    with pytest.raises(hn.HannanError, match="say what to prune"):
        decider.prune()


def test_no_id_or_offer_is_confused_after_pruning_everything(store):
    one, other = store(arms=ARMS), store()
    for available in (["a"], ["a"], ["b"], ["b"]):
        one.resolve(last := one.decide(available).id, reward=1)
    assert other.prune(keep=0) == 4
    assert last < other.decide(["c"]).id < one.decide(["a"]).id < one.decide(["b"]).id
    assert other.log()["available"].to_list() == ['["c"]', '["a"]', '["b"]']


@pytest.mark.parametrize("ahead", [0, 10**18])
def test_a_restored_file_issues_none_of_the_lost_ids(tmp_path, monkeypatch, ahead):
    """Also if a clock that was once far ahead has left the ids beyond the present."""
    with monkeypatch.context() as patch, hn.Decider(tmp_path / "a.db", arms=ARMS) as decider:
        patch.setattr(time, "time_ns", lambda now=time.time_ns: now() + ahead)
        decider.decide()
    backup = shutil.copy(tmp_path / "a.db", tmp_path / "b.db")
    lost, restored = ids_of(hn.Decider(tmp_path / "a.db").decide_many(100)), hn.Decider(backup)
    assert max(ids_of(restored.decide_many(100))) < 2**53
    for id in lost:
        with pytest.raises(UnknownTicketError):
            restored.resolve(id, reward=1)


def test_ids_outrun_a_clock_that_was_set_back_only_until_it_catches_up(monkeypatch):
    def next_id(last_id, seconds, elapsed):
        monkeypatch.setattr(time, "time_ns", lambda: round((1.7e9 + seconds) * 1e9))
        return tickets.next_id(last_id, elapsed)

    monkeypatch.setattr(tickets.secrets, "randbelow", random.Random(0).randrange)
    before = next_id(0, 60, 0)
    assert len({next_id(before, 0, -60) // 2**16 for _ in range(100)}) > 80
    ids = [next_id(before, 0, -60)]
    for call in range(1, 20_000):
        ids.append(next_id(ids[-1], call / 100, 0.01))
    assert ids == sorted(set(ids))
    assert ids[-1] == next_id(0, 199.99, 0)
    assert next_id(ids[100], 31, 30) > ids[3000]  # a backup of the first second is restored


def draws(decider, count=80):
    return [decider.arms.index(ticket.arm) for ticket in decider.decide_many(count)]


def test_a_seed_fixes_the_draws_across_reopening(shared_store):
    expected = draws(hn.Decider(name="router", arms=ARMS, seed=5))
    first = draws(shared_store(arms=ARMS, seed=5), 40)
    assert first + draws(shared_store(), 40) == expected
    assert draws(hn.Decider(name="router", arms=ARMS, seed=6)) != expected


def test_one_seed_gives_other_names_and_other_arms_independent_draws(store):
    first = np.array(draws(store("button", arms=ARMS, seed=0), 600))
    for other in (
        store("checkout", arms=ARMS, seed=0),
        hn.Decider(name="button", arms=["x", "y", "z"], seed=0),
    ):
        assert np.mean(first == draws(other, 600)) == pytest.approx(1 / 3, abs=0.07)


def test_copies_of_an_unseeded_file_draw_differently(tmp_path):
    hn.Decider(tmp_path / "one.db", arms=ARMS).close()
    (tmp_path / "two.db").write_bytes((tmp_path / "one.db").read_bytes())
    one, two = (draws(hn.Decider(tmp_path / name)) for name in ("one.db", "two.db"))
    assert one != two


def test_a_pickle_opens_the_same_decider(shared_store, monkeypatch):
    monkeypatch.setenv("PGPASSWORD", unquote(urlsplit(shared_store.url or "").password or ""))
    original = shared_store(arms=ARMS)
    pickle.loads(pickle.dumps(original)).resolve(original.decide().id, reward=1)
    assert original.log()["reward"].to_list() == [1]
    with pytest.raises(hn.HannanError, match="give it a path"):
        copy.deepcopy(hn.Decider(arms=ARMS))


def test_a_closed_decider_says_so(decider):
    decider.close()
    with pytest.raises(hn.HannanError, match="closed"):
        decider.decide()
