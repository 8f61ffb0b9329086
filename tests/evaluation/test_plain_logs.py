"""Logs that no Decider wrote."""

import numpy as np
import polars as pl
import pytest

import hannan as hn


def ab_test(split):
    random = np.random.default_rng(0)
    arms = random.choice(["old", "new"], 2000, p=[1 - split, split])
    return pl.DataFrame({"arm": arms, "reward": random.random(2000) < 0.2 + 0.1 * (arms == "new")})


@pytest.mark.parametrize(
    ("split", "words"), [(0.5, "at random and evenly"), (0.1, "uneven shares")]
)
def test_a_log_without_probabilities_is_an_ab_test(split, words, cli, tmp_path):
    log = ab_test(split)
    with pytest.warns(hn.HannanWarning, match=words):
        result = hn.evaluate(log, "new")
    rate = log.filter(arm="new")["reward"].mean()
    assert result.values["snips"] == pytest.approx(rate)
    assert result.values["ips"] == pytest.approx(rate, rel=0.05)
    log.write_csv(file := tmp_path / "test.csv")
    assert words in result.assumption
    assert result.assumption in cli("evaluate", file).out


def test_probabilities_under_another_name_are_not_replaced_by_a_guess():
    with pytest.raises(hn.HannanError, match="did you mean 'propensity_score'"):
        hn.evaluate(ab_test(0.5).with_columns(propensity_score=0.5))
    with pytest.raises(hn.HannanError, match="unknown column 'chance'"):
        hn.evaluate(ab_test(0.5), probability="chance")


def test_an_arm_called_uniform_is_pointed_out():
    log = {"arm": ["uniform", "best"] * 50, "reward": [0, 1] * 50, "probability": [0.5] * 100}
    with pytest.warns(hn.HannanWarning, match="an arm has that name too"):
        assert hn.evaluate(log, "uniform").values["snips"] == 0.5
    assert hn.evaluate(log, {"uniform": 1}).values["snips"] == 0


def ramped(shares):
    """Equal arms, whose rate rises while the new one's share does."""
    random, day = np.random.default_rng(0), np.repeat(np.arange(len(shares)), 6000)
    return pl.DataFrame(
        {
            "date": np.datetime64("2026-03-01") + day,
            "arm": np.where(random.random(len(day)) < np.take(shares, day), "new", "old"),
            "reward": random.random(len(day)) < 0.1 + 0.1 * day,
        }
    )


@pytest.mark.filterwarnings("ignore::hannan.HannanWarning")
@pytest.mark.parametrize("shares", [(0.05, 0.5), (0, 0.1, 0.3, 0.5, 1)])
@pytest.mark.parametrize("arrange", [lambda log: log.drop("date"), lambda log: log.sort("arm")])
def test_a_ramped_split_shows_no_difference_between_equal_arms(shares, arrange):
    new, old = (hn.evaluate(arrange(ramped(shares)), arm) for arm in ("new", "old"))
    assert new.values["doubly_robust"] == pytest.approx(old.values["doubly_robust"], abs=0.03)
    assert "stretches" in new.assumption


@pytest.mark.filterwarnings("ignore::hannan.HannanWarning")
def test_a_sorted_table_is_no_ramp_and_before_and_after_is_no_test():
    log = ab_test(0.5)
    for by in ("arm", "reward"):
        assert (
            hn.evaluate(log.sort(by), "new").values["ips"] == hn.evaluate(log, "new").values["ips"]
        )
    with pytest.raises(hn.HannanError, match="never ran side by side"):
        hn.evaluate(ramped((0, 1)))


@pytest.mark.parametrize(("name", "keywords"), [("User ID", {}), ("who", {"user": "who"})])
def test_intervals_allow_for_rows_that_share_a_user(name, keywords):
    random, covered = np.random.default_rng(0), []
    for _ in range(60):
        users = np.repeat(np.arange(100), 20)
        log = {
            name: users,
            "arm": random.integers(2, size=100)[users],
            "reward": random.random(2000) < random.beta(1, 1, 100)[users],
            "probability": np.full(2000, 0.5),
        }
        low, high = hn.evaluate(log, 1, **keywords).intervals["doubly_robust"]
        covered.append(low < 0.5 < high < low + 0.3)
    assert np.mean(covered) >= 0.9
