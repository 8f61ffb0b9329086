"""Logs whose rewards are still coming in, or whose probabilities cannot be right."""

import warnings

import numpy as np
import pytest

import hannan as hn

RATES = {"a": 0.2, "b": 0.1}


def clicks_only(decider, random, count):
    tickets = decider.decide_many(count)
    clicked = [ticket.id for ticket in tickets if random.random() < RATES[ticket.arm]]
    decider.resolve_many(clicked, rewards=[1] * len(clicked))


@pytest.fixture
def decider(tmp_path, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1.7e9)
    path = tmp_path / "clicks.db"
    with hn.Decider(path, arms=RATES, expired_reward=0, uniform_share=1, seed=0) as opened:
        yield opened


def test_only_decisions_older_than_the_first_pending_one_count(decider, monkeypatch):
    random = np.random.default_rng(0)
    clicks_only(decider, random, 1000)
    monkeypatch.setattr("time.time", lambda: 1.7e9 + 90_000)
    clicks_only(decider, random, 1000)
    log = decider.log()
    settled = log.head(log["status"].to_list().index("pending"))
    result = hn.evaluate(log.reverse(), "a")
    assert result.values == hn.evaluate(settled, "a").values
    assert result.values["snips"] == pytest.approx(0.2, abs=0.04)
    assert (result.decisions, result.unresolved) == (len(settled), 2000 - len(settled))
    assert "left out until their rewards are due" in result.assumption


def test_before_any_expiry_the_decider_itself_says_what_silence_means(decider, tmp_path, cli):
    clicks_only(decider, np.random.default_rng(0), 2000)
    results = [hn.evaluate(source, "a") for source in (decider, tmp_path / "clicks.db")]
    assert results[0] == results[1]
    assert results[0].values["snips"] == pytest.approx(0.2, abs=0.03)
    found = cli("evaluate", tmp_path / "clicks.db", "--policy", "a", "--json").json
    assert found["values"] == results[0].values
    assert "counts as 0, which is the expired_reward" in results[0].assumption
    assert hn.evaluate(decider.log(), "a").values == results[0].values


def test_an_arm_whose_rewards_are_slow_is_not_taken_to_earn_nothing(monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1.7e9)
    decider = hn.Decider(arms=["quick", "slow"], seed=0)
    ids = [ticket.id for ticket in decider.decide_many(1000) if ticket.arm == "quick"]
    decider.resolve_many(ids, rewards=np.arange(len(ids)) % 2)
    monkeypatch.setattr("time.time", lambda: 1.7e9 + 100_000)
    with pytest.warns(hn.HannanWarning), pytest.raises(hn.HannanError, match="no arm that has a"):
        hn.evaluate(decider, "slow")


def test_a_decider_is_not_flattered_by_what_it_learnt_from():
    random, decider = np.random.default_rng(0), hn.Decider(arms=list("abcdefgh"), seed=0)
    for _ in range(10):
        ids = [ticket.id for ticket in decider.decide_many(20)]
        decider.resolve_many(ids, rewards=random.random(20))
    for log in (decider, decider.log()[::3].reverse()):
        values = hn.evaluate(log, decider).values
        assert values["doubly_robust"] == pytest.approx(values["logged"])
    taught = hn.Decider(arms=decider.arms)
    taught.learn(table := decider.log()["arm", "reward", "probability"])
    with pytest.raises(hn.HannanError, match="has learnt from"):
        hn.evaluate(table, taught)


def test_a_slates_rows_count_as_draws_of_one_arm():
    means = {"a": 0.1, "b": 0.2, "c": 0.9}
    decider = hn.Decider(arms=means, uniform_share=0.5, seed=0)
    for _ in range(500):
        for ticket in decider.decide_slate(2):
            decider.resolve(ticket.id, reward=means[ticket.arm])
    assert hn.evaluate(decider).values["ips"] == pytest.approx(0.4, abs=0.02)


def split(random, chances, stated=None):
    arms = random.choice(len(chances), 2000, p=chances)
    probabilities = np.array(stated or chances)[arms]
    return {"arm": arms, "reward": random.integers(2, size=2000), "probability": probabilities}


def test_counts_that_contradict_the_probabilities_are_named(tmp_path):
    log = split(np.random.default_rng(0), [0.9, 0.1], stated=[0.5, 0.5])
    with pytest.warns(hn.HannanWarning, match=r"'0' was pulled 1,\d+ times.*about 1,000"):
        result = hn.evaluate(log)
    result.report(tmp_path / "page.html")
    assert "counts contradict the probabilities" in (tmp_path / "page.html").read_text()


def test_true_probabilities_raise_no_alarm():
    random = np.random.default_rng(1)
    with warnings.catch_warnings(record=True) as heard:
        warnings.simplefilter("always")
        for _ in range(60):
            hn.evaluate(split(random, list(random.dirichlet([0.3] * 30))))
        hn.evaluate(split(random, [0.7, 0.2, 0.1]), method="ucb", seed=0)
    assert not [w for w in heard if "contradict" in str(w.message) or "explored" in str(w.message)]


def test_a_replay_warns_of_a_log_that_never_explored():
    log = split(np.random.default_rng(2), [0.5, 0.5], stated=[1, 1])
    with pytest.warns(hn.HannanWarning, match=r"explored too little.*only 5\d%|only 4\d%"):
        hn.evaluate(log, method="ucb", seed=0)
