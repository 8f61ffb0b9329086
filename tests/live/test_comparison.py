"""`compare` and `winner`, which are one test."""

import itertools
import math

import numpy as np
import pytest
from traffic import Service, coins, latencies, serve

import hannan as hn


def test_the_interval_and_the_evidence_are_the_manuals(store):
    rng, means = np.random.default_rng(0), {"a": 13.0, "b": 13.2, "c": 12.0}
    decider, rows = store(arms=means, seed=0), []
    for available in itertools.islice(itertools.cycle([None, ["a", "b"], None, ["c"]]), 40):
        chances = decider.probabilities(available)
        tickets = decider.decide_many(10, available=available)
        rewards = [rng.normal(means[ticket.arm]) for ticket in tickets]
        decider.resolve_many([ticket.id for ticket in tickets], rewards=rewards)
        rows += [(t.arm, chances, r) for t, r in zip(tickets, rewards, strict=True)]

    def sample(arm, other):
        """Its rewards, their weights, and the terms of the expected squared weight."""
        found = [(r, p[arm], p[other], len(p)) for x, p, r in rows if x == arm and other in p]
        r, own, rival, offered = np.array(found).T
        counted = np.minimum(np.minimum(own, rival) * offered / 0.09, 1)
        return r, counted / own, counted**2 / own / rival

    both, width = (sample("b", "a"), sample("a", "b")), np.ptp([row[2] for row in rows])
    m, n = np.array([(w @ r / w.sum(), w.sum() ** 2 / (w @ w)) for r, w, _ in both]).T
    v = np.array([np.average((r - m @ n / n.sum()) ** 2, weights=w**2) for r, w, _ in both])
    expected = 4 * sum(e.sum() for *_, e in both) / sum(w.sum() for _, w, _ in both) ** 2
    pooled, u = v @ n / n.sum(), max((1 / n).sum(), expected)
    variance = max((v / n).sum(), pooled * u)
    g, gap = variance / ((100 * pooled + width**2) * u**2 / 4), m[0] - m[1]
    margin = math.sqrt(variance * (1 + 1 / g) * math.log((1 + g) * (2 / 0.05) ** 2))
    row = decider.compare("a").row(0, named=True)
    assert (row["arm"], row["difference"]) == ("b", pytest.approx(gap, 1e-5))
    assert (row["low"], row["high"]) == pytest.approx((gap - margin, gap + margin), abs=1e-5)
    assert row["relative_low"] < row["relative"] == pytest.approx(gap / m[1], 1e-5)
    assert row["relative_high"] == pytest.approx(row["high"] / m[1], rel=0.4)
    found = store().winner()
    assert (found.leader, found.decisions, found.needed) == ("b", 300, 40)
    assert found.evidence <= math.exp(gap**2 / variance / (2 + 2 / g)) / math.sqrt(1 + g) * 1.001


def test_asking_feeds_the_test_until_it_agrees_with_compare(store):
    rates = {"a": 0.3, "b": 0.2, "c": 0.1}
    decider, reward, found = store(arms=rates, seed=0), coins(rates), None
    serve(decider, reward, 10, 200)
    assert decider.probabilities()["c"] < 0.03
    while not found:
        found = decider.winner()
        assert bool(found) == all(high < 0 for high in decider.compare("a")["high"])
        assert (sorted(store().probabilities().values())[1] > 0.06) != bool(found)
        serve(decider, reward, 1, 300)
    assert (found.arm, found.decisions < 15_000) == ("a", True)
    assert str(found).startswith("'a' is the winner")
    found = decider.winner()
    decider.prune(keep=0)
    assert store().winner() == found
    assert decider.winner(delta=5e-324).arm is None


@pytest.mark.parametrize("failure", [(0, 0), None], ids=["reported", "silent"])
def test_an_arm_that_fails_is_not_fed_until_it_recovers(store, clock, failure):
    decider, reward, down = (
        store(arms=["a", "b", "c"], seed=0),
        coins(dict.fromkeys("abc", 0.9)),
        "",
    )
    service = Service(decider, clock, lambda arm: failure if arm == down else (reward(arm), 0))
    service.run(10, 100)
    assert not decider.winner()
    down, calls = "a", 0
    while decider.probabilities()["a"] > 0.06:
        calls += service.run(1, 2).count("a")
        assert calls <= 10
    assert service.run(20, 100).count("a") < 50
    chances = store().probabilities()
    assert chances["a"] < 0.01 < 0.095 < min(chances["b"], chances["c"])
    down = ""
    service.run(20, 100)
    assert decider.probabilities()["a"] > 0.06


def test_an_arm_that_never_worked_is_fed_only_until_the_test_has_beaten_it():
    decider = hn.Decider(arms=["a", "b"], seed=0)
    decider.winner()
    assert serve(decider, coins({"a": 0, "b": 0.9}), 100, 20).count("a") < 70
    assert decider.winner().arm == "b"


def test_equal_arms_that_drift_together_seldom_have_a_winner():
    wrong = 0
    for seed in range(20):
        rates = {}
        decider, reward = hn.Decider(arms=["a", "b"], seed=seed), coins(rates, seed)
        for rates["a"] in np.linspace(0.1, 0.9, 10):
            rates["b"] = rates["a"]
            serve(decider, reward, 1, 100)
            if decider.winner(delta=0.2):
                wrong += 1
                break
    assert wrong <= 4


@pytest.mark.parametrize("expired_reward", [None, 0])
@pytest.mark.parametrize("only_successes", [False, True])
@pytest.mark.parametrize("spread", [0, 1])
def test_a_slow_arm_is_never_beaten_for_being_slow(clock, expired_reward, only_successes, spread):
    rates, rng = {"slow": 0.5, "quick": 0.3}, np.random.default_rng(0)
    reward = coins(rates, 1)

    def answer(arm):
        delay = 50 * rng.exponential() ** spread if arm == "slow" else 0
        return ((r := reward(arm)) or not only_successes) and (r, 600 * delay)

    decider = hn.Decider(arms=rates, uniform_share=1, expired_reward=expired_reward, seed=0)
    service, named = Service(decider, clock, answer), set()
    for _ in range(30):
        service.run(3, 100, 600)
        named.add(decider.winner().arm)
    service.run(20, 0, 30_000)
    assert named | {decider.winner().arm} == {None, "slow"}


def test_rewards_that_come_after_expiry_count(store, clock):
    decider = store(arms=["late", "prompt"], expire_after=10, seed=0)
    tickets = decider.decide_many(1000)
    for arm, every in (("prompt", 4), ("late", 2)):
        ids = [ticket.id for ticket in tickets if ticket.arm == arm]
        decider.resolve_many(ids, rewards=np.arange(len(ids)) % every == 0)
        clock.now += 100
        assert decider.winner().arm == {"late": "late"}.get(arm)
    assert decider.compare("prompt")["difference"][0] == pytest.approx(0.25, abs=0.01)


def test_amounts_and_refunds_are_seen_as_their_sums(store, clock):
    rng, decider = np.random.default_rng(0), store(arms=["a", "b"], seed=0)
    tickets = decider.decide_many(400)
    clock.now += 1
    totals = np.zeros(400)
    for at in rng.integers(80, size=60):
        decider.add_reward(tickets[at].id, amount=(amount := rng.uniform(-5, 40)))
        totals[at] += amount
    clock.now += 60
    arms = np.array([ticket.arm for ticket in tickets])
    means = [totals[arms == arm].mean() for arm in "ab"]
    assert decider.compare()["difference"][0] == pytest.approx(means[1] - means[0])
    assert decider.status()["mean_reward"].to_list() == pytest.approx(means, rel=0.03)


def test_an_arm_that_was_best_but_is_no_longer_is_not_named(store):
    means = {"a": 200, "b": 260}
    decider, reward = store(arms=means, uniform_share=0.5, seed=0), latencies(means)
    serve(decider, reward, 10, 200)
    assert decider.winner().arm == "a"
    for (means["a"], means["b"]), why in (
        ((200, 170), "'b' now does better"),
        ((400, 260), "fallen"),
    ):
        serve(decider, reward, 2, 200)
        assert (decider.winner().arm, why in str(decider.winner())) == (None, True)


def test_a_change_of_arms_raises_the_bar_and_a_newcomer_must_be_beaten(store):
    rates = {"a": 0.1, "b": 0.5, "c": 0.1}
    decider, reward = store(arms=["a", "b"], uniform_share=1, seed=0), coins(rates)
    serve(decider, reward, 2, 200)
    assert decider.winner().arm == "b"
    decider.add_arm("c")
    assert (decider.winner().arm, decider.winner().needed) == (None, 40)
    serve(decider, reward, 2, 200)
    decider.remove_arm("a")
    assert decider.winner().arm == "b"
    decider.remove_arm("b")
    assert "two arms or more" in str(decider.winner())
    decider.add_arm("b")
    assert (store().winner().evidence, store().winner().needed) == (1, 60)


def test_an_arm_that_is_offered_on_better_occasions_gains_nothing():
    decider, rng = hn.Decider(arms=list("abc"), uniform_share=1, seed=0), np.random.default_rng(0)
    for available, rate in [(["a", "b"], 0.2), (["b", "c"], 0.8), (None, 0.5)] * 10:
        ids = [ticket.id for ticket in decider.decide_many(200, available=available)]
        decider.resolve_many(ids, rewards=rng.random(200) < rate)
    assert all(low < 0 < high for low, high in decider.compare("a")["low", "high"].rows())


def test_imported_rows_and_repeated_keys_are_no_evidence():
    decider = hn.Decider(arms=["a", "b"], seed=0)
    decider.learn({"arm": ["a", "b"], "count": [10**6] * 2, "reward": [10**5, 10]}, cap=np.inf)
    for key in itertools.islice(itertools.cycle("xyz"), 30):
        decider.resolve(decider.decide(key=key).id, reward=1)
    assert (decider.winner().arm, decider.winner().decisions) == (None, 3)


def test_a_slate_counts_once():
    decider = hn.Decider(arms=list("abc"), uniform_share=0.5, seed=0)
    for _ in range(200):
        slate = decider.decide_slate(2)
        decider.resolve_many([t.id for t in slate], rewards=[t.arm == "c" for t in slate])
    assert (decider.winner().arm, decider.winner().decisions) == ("c", 200)


def test_among_many_arms_the_test_starts_when_asked_and_among_too_many_it_is_refused():
    decider = hn.Decider(arms=map(str, range(30)), seed=0)
    for used in (0, 50):
        serve(decider, float, 1)
        assert decider.winner().decisions == used
    with pytest.raises(hn.HannanError, match="at most 100 arms"):
        hn.Decider(arms=map(str, range(101))).winner()
    with pytest.raises(hn.HannanError, match="unknown arm 'x'"):
        decider.compare("x")
