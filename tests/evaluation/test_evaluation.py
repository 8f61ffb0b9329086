import json
import pickle

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import hannan as hn

MEANS = np.array([0.6, 0.5, 0.3, 0.2])
WEIGHTED = ("ips", "snips", "doubly_robust")
TINY = {
    "arm": ["a", "b", "a", "a", "b"],
    "reward": [1.0, 0.0, 0.0, None, 1.0],
    "probability": [0.8, 0.2, 0.8, 0.8, 0.25],
}

pytestmark = pytest.mark.filterwarnings("ignore::hannan.HannanWarning")


def steady_log(random, rows, chances, means=MEANS, noise=None):
    arms = random.choice(len(chances), rows, p=chances)
    rewards = random.binomial(1, means[arms]) if noise is None else noise(means[arms])
    return {"arm": arms, "reward": rewards, "probability": np.array(chances)[arms]}


def learning_log(random, batches, floor):
    """A logger that favours the arms that have done well, more and more."""
    wins, pulls, parts = np.ones(4), np.full(4, 2.0), []
    for _ in range(batches):
        scores = np.exp(0.8 * np.sqrt(pulls.sum()) * wins / pulls)
        parts.append(
            part := steady_log(random, 40, floor + (1 - 4 * floor) * scores / scores.sum())
        )
        wins += np.bincount(part["arm"], part["reward"], 4)
        pulls += np.bincount(part["arm"], minlength=4)
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def context_log(random, rows):
    """Both arms earn 0.5, but each is mostly pulled in the context where it earns 0.9."""
    context = random.integers(2, size=rows)
    usual = random.random(rows) < 0.8
    return {
        "arm": np.where(usual, context, 1 - context),
        "reward": random.binomial(1, np.where(usual, 0.9, 0.1)),
        "probability": np.where(usual, 0.8, 0.2),
        "contrary": 1.0 - usual,
    }


def test_estimates_match_a_calculation_by_hand():
    result = hn.evaluate(TINY)
    weights = np.array([0.625, 2.5, 0.625, 2.0])
    assert (result.decisions, result.unresolved) == (4, 1)
    assert result.values["logged"] == 0.5
    assert result.values["ips"] == pytest.approx(2.625 / 4)
    assert result.values["snips"] == pytest.approx(2.625 / 5.75)
    assert result.effective_sample_size == pytest.approx(5.75**2 / (weights @ weights))
    # Before each row the model's (a, b) are (1/2, 1/2), (3/4, 1/2), (3/4, 1/4) and (1/2, 1/4).
    expected, errors = np.array([0.5, 0.625, 0.5, 0.375]), np.array([0.5, -0.5, -0.75, 0.75])
    assert result.values["doubly_robust"] == pytest.approx(np.mean(expected + weights * errors))


def test_the_interval_of_a_plain_rate_is_agresti_and_coulls():
    log = {"arm": ["a"] * 50, "reward": [1] * 10 + [0] * 40, "probability": [1.0] * 50}
    rows = 50 + 1.959964**2
    centre = (10 + 1.959964**2 / 2) / rows
    margin = 1.959964 * np.sqrt(centre * (1 - centre) / rows)
    for name in ("logged", "ips", "snips"):
        assert hn.evaluate(log).intervals[name] == pytest.approx((centre - margin, centre + margin))


def test_the_open_bandit_figures_reproduce(data, cli):
    columns = ("--arm", "item_id", "--reward", "click", "--probability", "propensity_score")
    values = cli("evaluate", data / "bandits/obd_bts_men.csv", *columns, "--json").json["values"]
    assert values["ips"] == pytest.approx(0.0030086, abs=5e-8)
    assert values["snips"] == pytest.approx(0.0031894, abs=5e-8)
    assert values["logged"] == pytest.approx(0.0069)
    uniform = cli("evaluate", data / "bandits/obd_random_men.csv", *columns, "--json").json
    assert uniform["values"]["ips"] == pytest.approx(0.0046)
    assert uniform["effective_sample_size"] == pytest.approx(10_000)


UNEVEN = [0.7, 0.2, 0.07, 0.03]
LOGS = {
    "steady": (lambda r: steady_log(r, 1000, [0.4, 0.3, 0.2, 0.1]), 0.4),
    "an arm seldom pulled": (lambda r: steady_log(r, 1000, [0.9, 0.08, 0.015, 0.005]), 0.4),
    "rare rewards": (lambda r: steady_log(r, 2000, UNEVEN, MEANS / 100), 0.004),
    "long tail": (
        lambda r: steady_log(r, 500, UNEVEN, noise=lambda m: m * r.lognormal(-0.5, 1, len(m))),
        0.4,
    ),
    "far from zero": (lambda r: steady_log(r, 500, UNEVEN, MEANS - 100, r.normal), -99.6),
    "a learning logger": (lambda r: learning_log(r, 30, 0.01), 0.4),
    "a logger that gives up on arms": (lambda r: learning_log(r, 50, 0.0), 0.4),
    "a logger with a context": (lambda r: context_log(r, 500), 0.5),
}


@pytest.mark.slow
@pytest.mark.parametrize("case", LOGS)
def test_intervals_cover_the_truth_and_are_not_needlessly_wide(case):
    make, truth = LOGS[case]
    random = np.random.default_rng(0)
    arms = range(2 if "context" in case else 4)
    results = [hn.evaluate(make(random), arms=arms) for _ in range(250)]
    for name in WEIGHTED:
        low, high = np.array([result.intervals[name] for result in results]).T
        errors = np.array([result.values[name] for result in results]) - truth
        # 0.91 is three standard errors below 0.95.
        assert np.mean((low <= truth) & (truth <= high)) >= 0.91, name
        assert np.median(high - low) < 1.5 * 2 * 1.96 * np.sqrt(np.mean(errors**2)), name


def test_restricted_arms_share_out_the_policy():
    random = np.random.default_rng(1)
    menus = [[0, 1], [1, 2, 3], [3]]
    drawn = [menus[i] for i in random.integers(3, size=30_000)]
    arms = np.array(
        [menu[int(u * len(menu))] for menu, u in zip(drawn, random.random(30_000), strict=True)]
    )
    log = pl.DataFrame(
        {
            "arm": arms,
            "reward": random.binomial(1, MEANS[arms]),
            "probability": [1 / len(menu) for menu in drawn],
            "available": drawn,
        }
    )
    assert hn.evaluate(log).effective_sample_size == pytest.approx(30_000)
    with pytest.warns(hn.HannanWarning, match="none of the policy's arms was available for"):
        result = hn.evaluate(log, {0: 3, 1: 1})
    for name in WEIGHTED:
        assert result.values[name] == pytest.approx((0.575 + 0.5 + 0.2) / 3, abs=0.01)
    as_json = log.with_columns(available=pl.Series([json.dumps(menu) for menu in drawn]))
    assert hn.evaluate(as_json, {0: 3, 1: 1}) == result


def test_a_policy_with_a_context_comes_from_a_column():
    result = hn.evaluate(
        context_log(np.random.default_rng(2), 20_000), policy_probability="contrary"
    )
    assert result.values["ips"] == pytest.approx(0.1, abs=0.015)
    assert "doubly_robust" not in result.values


def test_an_arm_that_was_never_tried_widens_the_intervals():
    log = steady_log(np.random.default_rng(3), 5000, [0.5, 0.5])
    with pytest.warns(hn.HannanWarning, match="weights average 0.667"):
        result = hn.evaluate(log, arms=[0, 1, 2])
    for name in WEIGHTED:
        low, high = result.intervals[name]
        assert low < 1.1 / 3 + 0.02
        assert high > 2.1 / 3 - 0.02


@pytest.mark.parametrize("scale", [1e-150, 1e150])
def test_the_unit_of_the_rewards_changes_nothing(scale):
    log = steady_log(np.random.default_rng(4), 500, UNEVEN)
    plain, scaled = hn.evaluate(log), hn.evaluate(log | {"reward": scale * log["reward"]})
    for name, interval in plain.intervals.items():
        assert np.array(scaled.intervals[name]) / scale == pytest.approx(interval)


class Cycle(hn.Learner):
    def __init__(self, n):
        super().__init__(hn.Simplex(n), feedback="arm")
        self.rounds = 0

    def act(self):
        return self.rounds % self.domain.dimension

    def update(self, *, reward):
        self.rounds += 1


def test_replay_takes_the_next_row_that_matches():
    log = {"arm": list("babbaab"), "reward": [9, 1, 2, 9, 3, 9, 6], "probability": [0.5] * 7}
    learner = Cycle(2)
    result = hn.evaluate(log, learner)
    assert (result.values["replay"], result.effective_sample_size) == (3, 4)
    assert learner.rounds == 0
    assert hn.evaluate(log, learner, arms=["b", "a"]).values["replay"] == pytest.approx(21 / 5)


def test_replay_undoes_a_logger_that_knew_the_context():
    result = hn.evaluate(context_log(np.random.default_rng(5), 20_000), method="ucb", seed=0)
    assert result.values["logged"] == pytest.approx(0.74, abs=0.01)
    assert result.values["replay"] == pytest.approx(0.5, abs=0.02)
    assert result.effective_sample_size == pytest.approx(20_000 * 0.2, rel=0.05)


@pytest.mark.slow
def test_replay_agrees_with_running_the_learner():
    random = np.random.default_rng(6)
    results = [
        hn.evaluate(steady_log(random, 1200, [0.25] * 4), hn.Thompson(4), seed=seed)
        for seed in range(150)
    ]
    losses = [1.0 - random.binomial(1, MEANS, (300, 4)) for _ in range(600)]
    pulls = [hn.Thompson(4, seed=seed).run(table) for seed, table in enumerate(losses)]
    truth = MEANS[np.array(pulls)].mean()
    assert np.mean([r.effective_sample_size for r in results]) == pytest.approx(300, rel=0.02)
    assert np.mean([r.values["replay"] for r in results]) == pytest.approx(truth, abs=0.006)
    low, high = np.array([r.intervals["replay"] for r in results]).T
    assert np.mean((low <= truth) & (truth <= high)) >= 0.92


def test_a_method_is_replayed_as_a_decider_plays_it():
    random, means = np.random.default_rng(0), np.array([-200, -230, -260])
    log = steady_log(random, 1800, [1 / 3] * 3, means, lambda mean: random.normal(mean, 30))
    result, decider = (
        hn.evaluate(log, method="thompson", seed=0),
        hn.Decider(arms=list("012"), seed=0),
    )
    for _ in range(round(result.effective_sample_size)):
        ticket = decider.decide()
        decider.resolve(ticket.id, reward=random.normal(means[int(ticket.arm)], 30))
    assert result.values["replay"] == pytest.approx(decider.log()["reward"].mean(), abs=4)
    even = hn.evaluate(log, method="thompson", options={"uniform_share": 1}, seed=0)
    assert even.values["replay"] == pytest.approx(-230, abs=4)


def test_a_short_replay_with_no_reward_concludes_nothing():
    log = {"arm": list("aaaaabab"), "reward": [0, 1, 1, 1, 1, 0, 0, 0], "probability": [0.5] * 8}
    with pytest.warns(hn.HannanWarning, match="only 4 rounds"):
        result = hn.evaluate(log, Cycle(2))
    assert result.values["replay"] == 0
    assert result.intervals["replay"][1] > 0.5


def test_a_seed_fixes_the_replay_and_time_orders_it():
    log = pl.DataFrame(steady_log(np.random.default_rng(7), 2000, UNEVEN)).with_row_index("when")
    first = hn.evaluate(log, method="thompson", seed=1)
    assert hn.evaluate(log.reverse(), method="Thompson", time="when", seed=1) == first
    assert hn.evaluate(log, method="thompson", seed=2) != first


@pytest.mark.parametrize("library", [pd.DataFrame, pl.DataFrame, pa.table])
def test_the_summary_is_in_the_callers_library(library):
    result = pickle.loads(pickle.dumps(hn.evaluate(library(TINY))))
    assert result == hn.evaluate(TINY)
    assert type(result.summary()) is type(library(TINY))


def test_a_result_shows_in_a_notebook_with_names_as_text():
    name = "<b>$x^$"
    result = hn.evaluate(TINY | {"arm": [name, "b", name, name, "b"]}, name)
    assert "&lt;b&gt;$x^$" in result._repr_html_()
    assert result.plot()._repr_png_().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("change", "keywords", "message"),
    [
        ({"probability": [0.8, 0, 0.8, 0.8, 0.2]}, {}, "row 1, column 'probability'.*above 0"),
        ({"probability": [80, 20, 80, 80, 20]}, {}, "at most 1, not 80"),
        ({"probability": [0.8, None, 0.8, 0.8, 0.2]}, {}, "row 1.*missing"),
        ({"reward": [None] * 5}, {}, "0 rewards"),
        ({"available": ['["a"]'] * 5}, {}, "row 1.*'b' was chosen, but is not in"),
        ({"available": ["a b"] * 5}, {}, "row 0.*as a list"),
        (
            {"id": [1, 2, 3, 4, 2], "status": ["x"] * 5, "available": ['["a", "b"]'] * 5},
            {},
            "row 4.*decision 2 appears twice",
        ),
        ({}, {"reward": "rewrd"}, "did you mean 'reward'"),
        ({}, {"reward": "probability"}, "three different columns"),
        ({}, {"policy": "unifrom"}, "did you mean 'uniform'"),
        ({}, {"policy": {"a": -1}}, "share of arm 'a'"),
        ({}, {"policy": {"a": 0}}, "share above 0"),
        ({}, {"policy": [0.5, 0.5]}, "policy must be"),
        ({}, {"policy": "c", "arms": ["a", "b", "c"]}, "no arm that has a reward"),
        ({}, {"arms": ["a"]}, "'b' is not among the arms"),
        ({}, {"policy": "a", "method": "ucb"}, "only one of"),
        ({}, {"method": "thomson"}, "did you mean 'thompson'"),
        ({}, {"method": "ucb", "options": {"explore": 2}}, "did you mean 'exploration'"),
        ({}, {"method": "ucb", "options": {"feedback_range": (0, 0.5)}}, "row 0.*outside"),
        ({}, {"method": "ucb", "options": ["discount"]}, "options must be a dict"),
        ({}, {"policy": Cycle(3)}, "3 arms, and the log 2"),
        ({}, {"delta": 95}, "delta"),
    ],
)
def test_mistakes_are_named(change, keywords, message):
    with pytest.raises(hn.HannanError, match=message):
        hn.evaluate(TINY | change, **keywords)


def test_the_command_agrees_with_python(cli, tmp_path):
    log, output = tmp_path / "log.csv", tmp_path / "estimates.parquet"
    pl.DataFrame(steady_log(np.random.default_rng(8), 2000, [0.25] * 4)).write_csv(log)
    mix = cli(
        "evaluate", log, "--share", "0=.75", "--share", "3=0.25", "--json", "--output", output
    )
    expected = hn.evaluate(log, {0: 3, 3: 1})
    assert mix.json["values"] == pytest.approx(expected.values)
    assert pl.read_parquet(output)["value"].to_list() == pytest.approx([*expected.values.values()])
    options = ("--method", "ucb", "--option", "exploration=0.5", "--seed", 3, "--json")
    replayed = hn.evaluate(log, hn.UCB(4, exploration=0.5), seed=3)
    assert cli("evaluate", log, *options).json["values"] == replayed.values
    assert "Always pulling '0' would have earned 0.6" in (
        out := cli("evaluate", log, "--policy", 0).out
    )
    assert "more than the" in out
    assert "it is an input" in cli("evaluate", log, "--output", log).error
    assert "ARM=NUMBER" in cli("evaluate", log, "--share", "0=half").error


def test_a_deciders_log_reads_the_same_in_memory_and_exported(cli, tmp_path):
    random = np.random.default_rng(9)
    rates = {"007": 0.6, "=b": 0.3, "Zu\u0308rich": 0.45}
    path = tmp_path / "live.db"
    with hn.Decider(path, arms=list(rates), uniform_share=0.3, seed=0, fsync=False) as decider:
        for i in range(1500):
            ticket = decider.decide(available=["007", "=b"] if i % 3 == 0 else None)
            if i % 10:
                decider.resolve(ticket.id, reward=float(random.random() < rates[ticket.arm]))
        result = hn.evaluate(decider.log().reverse(), "=b")
    assert (result.decisions, result.unresolved) == (1350, 150)
    for name in WEIGHTED:
        assert result.values[name] == pytest.approx(0.3, abs=0.1)
    for name in ("log.csv", "log.xlsx", "log.parquet"):
        assert cli("live", "export", path, "--output", tmp_path / name).status == 0
        exported = cli("evaluate", tmp_path / name, "--policy", "=b", "--json").json
        assert exported["values"] == pytest.approx(result.values)
