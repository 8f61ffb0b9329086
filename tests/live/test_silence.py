"""Tickets without a reward: what they are taken to mean, and how soon."""

import warnings

import numpy as np
import pytest
from traffic import Service, coins, column

import hannan as hn
from hannan.live.methods import method_names

METHODS = [name for name in method_names() if name != "contextual"]


def clicks(rates, median, seed=0):
    rng = np.random.default_rng(seed)
    return lambda arm: rng.random() < rates[arm] and (1, median * rng.lognormal(0, 0.7))


def means(decider):
    return decider.status()["mean_reward"].to_list()


@pytest.mark.parametrize("method", METHODS)
def test_every_method_learns_from_clicks_before_any_ticket_expires(clock, method):
    rates = {"best": 0.3, "fair": 0.15, "new": 0.02}
    decider = hn.Decider(arms=["fair", "best"], method=method, seed=0)
    service = Service(decider, clock, clicks(rates, 20))
    service.run(100, 50, 20)
    decider.add_arm("new")
    arms = service.run(150, 50, 20)
    assert decider.status()["expired"].sum() == 0
    assert arms.count("new") < 0.15 * len(arms)
    assert arms[-2500:].count("best") > 0.75 * 2500
    assert means(decider)[1] == pytest.approx(0.3, abs=0.025)


def test_young_tickets_are_not_failures_yet(store, clock):
    decider = store(arms=["a"], seed=0)
    Service(decider, clock, clicks({"a": 0.1}, 3600)).run(50, 200, 1200)
    assert means(decider) == pytest.approx([0.1], rel=0.12)
    decider.decide_many(10_000)
    assert means(decider) == pytest.approx([0.1], rel=0.12)
    clock.now += 40_000
    assert means(decider) == pytest.approx([0.047], rel=0.12)


def test_a_load_of_clicks_settles_the_tickets_before_it(clock):
    decider = hn.Decider(arms=["a"], expired_reward=0)
    tickets = []
    for _ in range(200):
        tickets += decider.decide_many(50)
        clock.now += 400
    assert means(decider) == [None]
    decider.resolve_many([ticket.id for ticket in tickets[::10]], rewards=[1] * 1000)
    assert means(decider) == pytest.approx([0.1], rel=0.1)


def test_calls_in_flight_are_not_time_outs_but_a_silent_provider_is(clock):
    rng, down = np.random.default_rng(0), set()

    def latency(arm):
        taken = rng.normal({"fast": 200, "slow": 260}[arm], 30)
        return arm not in down and (-taken, taken / 1000)

    decider = hn.Decider(arms=["slow", "fast"], seed=0)
    service = Service(decider, clock, latency)
    assert service.run(600, 4, 0.02)[-1000:].count("fast") > 900
    assert means(decider)[1] == pytest.approx(-200, abs=5)
    down.add("fast")
    assert service.run(100, 4, 0.02)[-200:].count("fast") < 20
    assert "it is silent" in column(decider, "note")["fast"]
    assert decider.winner().arm is None
    down.clear()
    assert service.run(600, 4, 0.02)[-400:].count("fast") > 300
    assert not column(decider, "note")


def stars(rng, mean):
    return 1 + rng.binomial(4, (mean - 1) / 4)


# The share of tickets reported for the better arm and the worse, their rewards, the better one's
# true mean, and the reading.
REPORTS = {
    "clicks": ((0.1, 0.04), lambda rng, good: 1, 0.1, "counts as 0"),
    "prices": ((0.1, 0.02), lambda rng, good: 20 if good else 40, 2, "counts as 0"),
    "orders": ((0.1, 0.02), lambda rng, good: rng.uniform(10, 30) * (2 - good), 2, "counts as 0"),
    "baskets": ((0.1, 0.1), lambda rng, good: rng.exponential(10 + 20 * good), 3, "counts as 0"),
    "failures": ((0.02, 0.2), lambda rng, good: 0, 0.98, "counts as 1"),
    "time-outs": ((1, 0.5), lambda rng, good: rng.random() < 0.9 - 0.1 * good, 0.8, "counts as 0"),
    "thumbs": ((0.1, 0.5), lambda rng, good: rng.random() < 0.6 + 0.3 * good, 0.9, "ignored"),
    "stars": ((0.1, 0.5), lambda rng, good: stars(rng, 3.5 + good), 4.5, "ignored"),
    "complaints": ((0.1, 0.5), lambda rng, good: stars(rng, 2 + 2.5 * good), 4.5, "ignored"),
    "a sample": ((0.1, 0.1), lambda rng, good: rng.normal(-300 + 80 * good, 30), -220, "ignored"),
}


@pytest.mark.parametrize("kind", REPORTS)
def test_silence_has_one_meaning(clock, kind):
    agree_on(hn.Decider(arms=["good", "poor"], expire_after=30, seed=0), clock, *REPORTS[kind])


@pytest.mark.parametrize("kind", ["clicks", "thumbs"])
def test_silence_has_that_meaning_on_every_store(store, clock, kind):
    agree_on(store(arms=["good", "poor"], seed=0), clock, *REPORTS[kind])


def agree_on(decider, clock, shares, reward, mean, reading):
    rng = np.random.default_rng(0)

    def answer(arm):
        return rng.random() < shares[arm == "poor"] and (reward(rng, arm == "good"), 1)

    service = Service(decider, clock, answer)
    for _ in range(8):
        service.run(5, 200, 2)
        assert decider.winner().arm != "poor"
    clock.now += 60
    assert decider.probabilities()["good"] > 0.85
    assert column(decider, "silence") == {"good": reading, "poor": reading}
    assert column(decider, "mean_reward")["good"] == pytest.approx(mean, rel=0.15)
    assert decider.winner().arm == "good"
    with warnings.catch_warnings(action="ignore", category=hn.HannanWarning):
        for source in (decider, decider.log()):
            assert hn.evaluate(source, "good").values["snips"] == pytest.approx(mean, rel=0.15)
    taught = hn.Decider(arms=["good", "poor"])
    taught.learn(decider.log(), cap=1000)
    assert taught.probabilities()["good"] > 0.85


@pytest.mark.parametrize("prices", [(10, 20, 30), (9.99, 12.5, 15)])
@pytest.mark.parametrize("doubles", [0, 0.1])
def test_round_prices_are_not_taken_for_stars(clock, prices, doubles):
    rng, buyers = np.random.default_rng(0), dict(zip(prices, (0.2, 0.05, 0.01), strict=True))

    def sale(arm):
        return rng.random() < buyers[float(arm)] and (
            float(arm) * (1 + (rng.random() < doubles)),
            1,
        )

    decider = hn.Decider(arms=map(str, prices), seed=0)
    assert Service(decider, clock, sale).run(80)[-2000:].count(str(prices[0])) > 1700
    assert set(decider.status()["silence"]) == {"counts as 0"}


@pytest.mark.parametrize(
    "amounts",
    [
        ([10], [20, 25], [30]),
        ([10, 20, 25, 30], [10, 20, 25, 30], [20, 25, 30]),
        ([10, 15], [20, 25], [30, 35]),
        ([10] * 8 + [20], [10] * 6 + [20, 20, 30], [10] * 6 + [20, 20, 30]),
    ],
    ids=["a coupon", "a catalogue", "two prices each", "quantities"],
)
def test_amounts_in_even_steps_are_not_taken_for_stars(clock, amounts):
    rng, buyers = np.random.default_rng(0), (0.2, 0.04, 0.02)

    def sale(arm):
        return rng.random() < buyers[int(arm)] and (rng.choice(amounts[int(arm)]), 1)

    decider = hn.Decider(arms=["0", "1", "2"], seed=0)
    assert Service(decider, clock, sale).run(60)[-2000:].count("0") > 1600
    assert set(decider.status()["silence"]) == {"counts as 0"}


@pytest.mark.parametrize("from_the_start", [False, True])
def test_where_ratings_are_optional_an_arm_that_gets_none_still_counts(clock, from_the_start):
    rated, rng = {"a": 0.0 if from_the_start else 0.3, "b": 0.3}, np.random.default_rng(0)
    decider, liked = hn.Decider(arms=rated, seed=0), coins({"a": 0.9, "b": 0.6})
    service = Service(decider, clock, lambda arm: rng.random() < rated[arm] and (liked(arm), 0))
    service.run(50, 40)
    rated["a"] = 0
    assert service.run(50, 40).count("a") < 400
    assert column(decider, "silence") == {"a": "counts as 0", "b": "ignored"}


def test_a_stated_reward_overrides_the_reading_and_follows_arms_that_come_and_go(store, clock):
    decider = store(arms=["a", "b", "c"], expired_reward=0.5, expire_after=1000, seed=0)
    service = Service(decider, clock, clicks(dict.fromkeys("abc", 0.3), 5))
    for arm in "aba":
        service.run(5, 30, 30)
        decider.remove_arm(arm)
        decider.add_arm(arm)
    service.run(5, 30, 30)
    clock.now += 500
    status = decider.status()
    assert set(status["silence"]) == {"counts as 0.5"}
    expected = 0.5 + 0.5 * status["resolved"] / status["decisions"]
    assert means(decider) == pytest.approx(expected.to_list(), abs=0.01)


@pytest.mark.parametrize("method", METHODS)
def test_once_all_have_expired_silence_equals_reporting_it(clock, method):
    def learnt(**settings):
        decider = hn.Decider(arms=["a", "b"], method=method, seed=0, **settings)
        ids = [ticket.id for ticket in decider.decide_many(100)]
        decider.resolve_many(ids[::3], rewards=[1] * 34)
        if not settings:
            decider.resolve_many(sorted({*ids} - {*ids[::3]}), rewards=[0.25] * 66)
        clock.now += 1e5
        return decider.probabilities()

    assert learnt(expired_reward=0.25) == pytest.approx(learnt(), abs=1e-7)
