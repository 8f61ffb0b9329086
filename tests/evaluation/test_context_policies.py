import json

import numpy as np
import polars as pl
import pytest

import hannan as hn
from hannan.evaluation import context_policy

FEATURES = ["country", "basket"]


def best(context):
    return "a" if context["country"] == "DE" else "b"


def logged(rows, seed=0):
    """The right arm earns 0.9, and the wrong one 0.1. The logger leans to the wrong one."""
    random = np.random.default_rng(seed)
    german, right = random.random(rows) < 0.5, random.random(rows) < 0.3
    return pl.DataFrame(
        {
            "country": np.where(german, "DE", "FR"),
            "basket": random.lognormal(5, 1, rows),
            "arm": np.where(german == right, "a", "b"),
            "reward": random.binomial(1, np.where(right, 0.9, 0.1)),
            "probability": np.where(right, 0.3, 0.7),
            "right": right * 1.0,
        }
    )


def width(result, name="doubly_robust"):
    return result.intervals[name][1] - result.intervals[name][0]


def test_a_function_is_weighted_as_its_column_would_be():
    log = logged(3000)
    result = hn.evaluate(log, best, context=FEATURES)
    assert result.values["ips"] == hn.evaluate(log, policy_probability="right").values["ips"]
    assert result.values["doubly_robust"] == pytest.approx(0.9, abs=0.03)
    as_json = log.with_columns(context=pl.Series(map(json.dumps, log[FEATURES].to_dicts())))
    assert hn.evaluate(as_json, lambda context: {best(context): 7}) == result


def test_contexts_sharpen_the_doubly_robust_estimate():
    log = logged(3000)
    plain, sharp = hn.evaluate(log, "a"), hn.evaluate(log, "a", context=FEATURES)
    assert sharp.values["ips"] == plain.values["ips"]
    assert sharp.values["doubly_robust"] == pytest.approx(0.5, abs=0.03)
    assert width(sharp) < 0.8 * width(plain)


@pytest.mark.parametrize("row", [0, 1, 3, 4, 50, 199])
def test_a_rows_own_reward_does_not_move_its_prediction(row, monkeypatch):
    seen = []
    real = context_policy.Predictions
    monkeypatch.setattr(context_policy, "Predictions", lambda *a: seen.append(a) or real(*a))
    log = logged(200).to_dict(as_series=False)
    for reward in (0, 1000):
        log["reward"][row] = reward
        hn.evaluate(log, best, context=FEATURES)
    before, after = np.array(seen)
    np.testing.assert_allclose(before[:, row], after[:, row], atol=1e-9)
    assert row == 199 or not np.allclose(before, after)


@pytest.mark.slow
def test_the_interval_covers_the_truth():
    results = [hn.evaluate(logged(200, seed), best, context="country") for seed in range(40)]
    low, high = np.array([result.intervals["doubly_robust"] for result in results]).T
    assert np.mean((low <= 0.9) & (high >= 0.9)) >= 0.85
    assert np.mean([r.values["doubly_robust"] for r in results]) == pytest.approx(0.9, abs=0.02)


def test_a_trained_decider_is_judged_as_it_stands(tmp_path, cli):
    logged(1000, seed=1).write_csv(tmp_path / "log.csv")
    with hn.Decider(tmp_path / "d.db", arms=["a", "b"], method="contextual", seed=0) as decider:
        for context in logged(200)[FEATURES].to_dicts():
            ticket = decider.decide(context=context)
            decider.resolve(ticket.id, reward=float(ticket.arm == best(context)))
        result = hn.evaluate(tmp_path / "log.csv", decider, context=FEATURES)
        assert len(decider.log()) == 200
        own = hn.evaluate(decider.log(), decider).values
    assert own["doubly_robust"] == pytest.approx(own["logged"])
    assert result.values["doubly_robust"] == pytest.approx(0.892, abs=0.05)
    flags = ("--decider", tmp_path / "d.db", "--context", "country", "--context", "basket")
    found = cli("evaluate", tmp_path / "log.csv", *flags, "--report", tmp_path / "r.html", "--json")
    assert found.json["values"] == result.values
    assert "The Decider would have earned" in (tmp_path / "r.html").read_text()


def test_an_unavailable_choice_is_shared_among_the_rest():
    log = {"arm": ["a", "b"] * 20, "reward": [1, 0] * 20, "probability": [1.0] * 40}
    log |= {"available": ['["a"]', '["b"]'] * 20, "context": ["{}"] * 40}
    with pytest.warns(hn.HannanWarning, match="available for 20 of 40"):
        assert hn.evaluate(log, lambda _: "a").values["ips"] == 0.5


def test_replay_shows_what_the_context_is_worth():
    log = logged(4000)
    result = hn.evaluate(log, method="contextual", context=FEATURES, seed=0)
    assert result.effective_sample_size == pytest.approx(0.3 * 4000, rel=0.06)
    assert result.values["replay"] == pytest.approx(0.88, abs=0.03)
    blind = hn.evaluate(log, method="contextual", context="basket", seed=0)
    assert blind.values["replay"] == pytest.approx(0.5, abs=0.04)
    even = hn.evaluate(
        log.head(2000), method="contextual", context=FEATURES, options={"uniform_share": 1}, seed=0
    )
    assert even.values["replay"] == pytest.approx(0.5, abs=0.05)


def test_a_learner_on_vectors_is_replayed_too():
    log = logged(3000).with_columns(de=pl.col("country") == "DE", fr=pl.col("country") == "FR")
    result = hn.evaluate(log, hn.LinUCB(2, 2, width=1), context=["de", "fr"], seed=0)
    assert result.values["replay"] == pytest.approx(0.89, abs=0.03)


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"policy": best}, "no column 'context'"),
        ({"policy": best, "context": ["contry"]}, "did you mean 'country'"),
        ({"policy": lambda _: "c", "context": FEATURES}, "at row 0: unknown arm 'c'"),
        ({"policy": lambda _: [1, 0], "context": FEATURES}, "an arm or a dict of shares"),
        ({"policy": lambda _: {"a": np.nan}, "context": FEATURES}, "share of arm 'a'"),
        ({"policy": best, "context": ["country", "reward"]}, "cannot be part of a context"),
        ({"method": "contextual", "context": FEATURES, "options": {"width": 1}}, "unknown option"),
        ({"method": "contextul"}, "did you mean 'contextual'"),
    ],
)
def test_mistakes_are_named(keywords, message):
    with pytest.raises(hn.HannanError, match=message):
        hn.evaluate(logged(20), **keywords)


ITEMS = {
    f"item-{i}": {"kind": ["shoes", "hats"][i % 2], "look": np.eye(3)[i % 3]} for i in range(300)
}


@pytest.fixture(scope="module")
def shop():
    """An even choice between a shoe and a hat, of which each is seen about four times."""
    random = np.random.default_rng(0)
    decider = hn.Decider(arms=ITEMS, method="contextual", uniform_share=1, seed=0)
    for likes in random.choice(["shoes", "hats"], 1200):
        offer = [f"item-{i}" for i in 2 * random.integers(150, size=2) + [0, 1]]
        ticket = decider.decide(offer, context={"likes": likes})
        decider.resolve(ticket.id, reward=ITEMS[ticket.arm]["kind"] == likes)
    return decider


@pytest.mark.filterwarnings("ignore:replay lasts only")
def test_a_replay_learns_from_the_features_of_arms_even_after_their_removal(shop):
    def replayed(source, **more):
        return hn.evaluate(source, method="contextual", seed=0, **more).values["replay"]

    assert replayed(shop.log(), arms=ITEMS) > 0.9 > replayed(shop.log())
    for name in ITEMS:
        shop.remove_arm(name)
    assert replayed(shop) > 0.9


def test_a_decider_that_learnt_from_a_log_is_judged_on_items_that_it_never_saw(shop):
    log, pupil = shop.log(), hn.Decider(arms=ITEMS, method="contextual")
    old = pl.col("arm").str.len_chars() < len("item-100")
    pupil.learn(log[:600].filter(old))
    assert hn.evaluate(log[600:], pupil).values["snips"] > 0.9
