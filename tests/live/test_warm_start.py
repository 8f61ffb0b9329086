import math

import numpy as np
import pytest

import hannan as hn
from hannan.live.methods import method_names

TOTALS = {"arm": ["a", "b"], "count": [5000, 5000], "reward": [100, 150]}
LOG = {"arm": ["a", "b"] * 5000, "reward": [1, 1] * 100 + [0, 1] * 50 + [0, 0] * 4850}


def taught(table, settings=(), **keywords):
    decider = hn.Decider(arms=["a", "b"], seed=0, **dict(settings))
    decider.learn(table, **keywords)
    return decider


def test_without_a_cap_an_import_keeps_every_reward(store):
    rng = np.random.default_rng(0)
    lived, told = (store(name, arms=["a", "b"], feedback_range=(-900, 0)) for name in "xy")
    ids = [ticket.id for ticket in lived.decide_many(200)]
    lived.resolve_many(ids, rewards=rng.normal(-200, 30, 200))
    assert told.learn(lived.log()[:80], cap=math.inf) == 80
    assert told.learn(lived.log()[80:], cap=math.inf) == 120
    cells = told._ledger.read(lambda _, model: model.evidence.spans.cells[:2].tolist())
    for arm, cell in zip("ab", cells, strict=True):
        rewards = lived.log().filter(arm=arm)["reward"]
        assert cell[1:4] == pytest.approx(
            (len(rewards), rewards.mean(), rewards.var(ddof=0) * len(rewards))
        )
    assert told.log().is_empty()
    assert told.status()["decisions"].sum() == 0


def test_totals_in_any_spelling_equal_their_log():
    expected = pytest.approx(taught(LOG).probabilities())
    assert taught(TOTALS).probabilities() == expected
    arms = {"arm": ["a", "b"]}
    assert (
        taught(arms | {"impressions": [5000] * 2, "clicks": [100, 150]}).probabilities() == expected
    )
    status = arms | {"decisions": [5000] * 2, "mean_reward": [0.02, 0.03]}
    assert taught(status).probabilities() == expected
    own = {"banner": ["a", "b"], "n": [5000] * 2, "hits": [100, 150]}
    assert taught(own, arm="banner", count="n", reward="hits").probabilities() == expected


def test_the_cap_limits_what_is_believed():
    leads = [taught(TOTALS, cap=cap).probabilities()["b"] for cap in (0, 10, 30, math.inf)]
    assert leads == sorted(leads)
    assert (leads[0], leads[-1]) == pytest.approx((0.5, 1), abs=0.02)
    heard = taught(TOTALS)._ledger.read(lambda _, model: model.evidence.spans.cells["count"])
    assert heard.tolist() == pytest.approx([10 / 0.025] * 2, rel=0.01)


@pytest.mark.parametrize("method", [name for name in method_names() if name != "contextual"])
def test_every_method_starts_from_a_log_and_overcomes_a_wrong_one(method):
    table = {"arm": ["a", "b"], "count": [10**6] * 2, "mean_reward": [0.3, 0.7]}
    decider, rng = taught(table, {"method": method}), np.random.default_rng(0)
    assert decider.probabilities()["b"] > 0.7
    for _ in range(100):
        tickets = decider.decide_many(20)
        rewards = [rng.random() < (0.7 if ticket.arm == "a" else 0.3) for ticket in tickets]
        decider.resolve_many([ticket.id for ticket in tickets], rewards=rewards)
    assert decider.probabilities()["a"] > 0.9


def test_probabilities_undo_a_rule_that_gave_one_arm_the_easy_cases():
    rng = np.random.default_rng(0)
    easy = rng.random(20_000) < 0.5
    gets_a = rng.random(20_000) < np.where(easy, 0.9, 0.1)
    table = {
        "arm": np.where(gets_a, "a", "b").tolist(),
        "reward": rng.random(20_000) < np.where(easy, 0.6, 0.1) + 0.1 * ~gets_a,
        "p": np.where(easy == gets_a, 0.9, 0.1),
    }
    assert taught(table, cap=math.inf).probabilities()["a"] > 0.98
    assert taught(table, cap=math.inf, probability="p").probabilities()["b"] > 0.98


@pytest.mark.parametrize("settings", [{}, {"expired_reward": 0}])
def test_where_silence_is_news_a_row_without_a_reward_is_silent(settings):
    clicks_only = LOG | {"reward": [reward or None for reward in LOG["reward"]]}
    found = taught(clicks_only, settings).probabilities()
    assert found == pytest.approx(taught(LOG).probabilities())


def test_arms_that_the_decider_lacks_are_passed_over_with_a_warning():
    with pytest.warns(hn.HannanWarning, match="lacks: 'gone'"):
        assert hn.Decider(arms=["a"]).learn({"arm": ["a", "gone"], "reward": [1, 0]}) == 1


@pytest.mark.parametrize(
    ("table", "keywords", "message"),
    [
        ({"arm": ["a", "b"], "reward": [1, 2]}, {}, "outside the feedback_range"),
        (TOTALS | {"count": [5000, -1]}, {}, "a count must be"),
        (TOTALS | {"count": [5000, 0]}, {}, "outside the feedback_range"),
        ({"arm": ["z"], "reward": [1]}, {}, "none of its arms"),
        ({"arm": ["a"], "reward": [None]}, {}, "no rewards"),
        ({"arm": ["a"], "reward": [1], "p": [0]}, {"probability": "p"}, "above 0"),
        ({"arm": ["a"], "rewards": [1]}, {}, "did you mean 'rewards'"),
        (LOG, {"cap": -1}, "cap must be"),
        (LOG, {"context": ["arm"]}, "contextual"),
    ],
)
def test_a_bad_table_teaches_nothing(table, keywords, message):
    decider = hn.Decider(arms=["a", "b"], feedback_range=(0, 1))
    with pytest.raises(hn.HannanError, match=message):
        decider.learn(table, **keywords)
    assert decider.probabilities() == pytest.approx({"a": 0.5, "b": 0.5})


def test_contexts_are_learnt_at_once(store):
    decider = store(arms=["a", "b"], method="contextual")
    table = {
        "arm": ["a", "a", "b", "b"] * 50,
        "land": ["DE", "FR"] * 100,
        "reward": [1, 0, 0, 1] * 50,
    }
    decider.learn(table, context=["land"])
    assert decider.probabilities(context={"land": "DE"})["a"] > 0.9
    assert store().probabilities(context={"land": "FR"})["b"] > 0.9


def test_a_table_is_read_by_the_settings_that_another_worker_has_just_made(shared_store):
    decider = shared_store(arms=["a", "b"], feedback_range=(0, 1))
    shared_store().configure(method="contextual", feedback_range=None)
    contexts = ['{"land": "DE"}', '{"land": "FR"}'] * 100
    table = {"arm": ["a", "a", "b", "b"] * 50, "context": contexts, "reward": [5, 0, 0, 5] * 50}
    assert decider.learn(table) == 200
    assert decider.probabilities(context={"land": "FR"})["b"] > 0.9


def test_a_table_counts_once_for_each_arm_however_many_workers_bring_it(store):
    decider = store(arms=["a"])
    with pytest.warns(hn.HannanWarning, match="lacks: 'b'"):
        assert [store().learn(TOTALS) for _ in range(2)] == [5000, 0]
    decider.add_arm("b")
    assert [store().learn(TOTALS) for _ in range(3)] == [5000, 0, 0]
    assert decider.probabilities()["b"] == pytest.approx(taught(TOTALS).probabilities()["b"], 0.05)
    decider.reset()
    assert decider.learn(TOTALS) == 10_000


def test_totals_need_no_range():
    table = {"arm": ["a", "b"], "count": [9000] * 2, "mean_reward": [-300, -120]}
    assert taught(table).probabilities()["b"] > 0.9


def test_a_deciders_log_brings_its_own_contexts_and_probabilities(store):
    """Arm a is the better one overall, but is chosen only where everything pays little."""
    pays = {("01067", "a"): 0.4, ("01067", "b"): 0.0, ("80331", "a"): 0.8, ("80331", "b"): 1.0}
    old = hn.Decider(arms=["a", "b"], method="contextual", uniform_share=0.2, seed=0)
    codes = ["01067", "80331"] * 20
    for _ in range(25):
        tickets = old.decide_many(40, contexts=[{"code": code} for code in codes])
        rewards = [pays[code, ticket.arm] for code, ticket in zip(codes, tickets, strict=True)]
        old.resolve_many([ticket.id for ticket in tickets], rewards=rewards)
    new = store(arms=["a", "b"], method="contextual")
    new.learn(old.log())
    assert new.probabilities(context={"code": "01067"})["a"] > 0.9
    assert new.probabilities(context={"code": "80331"})["b"] > 0.9
    assert taught(old.log(), cap=math.inf).probabilities()["a"] > 0.8
