"""Published curves, proved bounds and known failures, reproduced by simulation."""

import csv
import math

import numpy as np
import pytest

import hannan as hn
from hannan import environments as env

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("name", "learner", "runs"),
    [("UCB", hn.UCB(2, exploration=0.5), 4000), ("KL-UCB", hn.KLUCB(2), 2000)],
)
def test_garivier_and_cappes_curve(data, name, learner, runs):
    with (data / "reference/garivier_cappe_2011.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["algorithm"] == name]
    rounds = [int(row["n"]) for row in rows]
    result = hn.simulate(
        {name: learner},
        env.Bernoulli([0.9, 0.8]),
        rounds=20_000,
        runs=runs,
        seed=0,
        checkpoints=rounds,
    )
    worse_arm_pulls = result.pseudo_regret[name].mean(axis=0) / 0.1
    np.testing.assert_allclose(
        worse_arm_pulls, [float(row["published"]) for row in rows], rtol=0.03
    )
    assert result.pulls[name][:, 1].mean() == pytest.approx(worse_arm_pulls[-1])


@pytest.mark.parametrize(
    "environment",
    [
        env.Bernoulli([0.5, 0.47]),
        env.Piecewise([[0.9, 0.1], [0.1, 0.9]], changes=[1500]),
        env.StarveThenSwitch(),
        env.MostPulled(2),
    ],
    ids=repr,
)
def test_bounds_hold(environment):
    rounds = 5000
    learners = {
        "ucb": hn.UCB(2),
        "exp3": hn.Exp3(2),
        "exp3 tuned": hn.Exp3(2, horizon=rounds),
        "exp3 original": hn.Exp3(2, gamma=0.013),
        "exp3p": hn.Exp3P(2),
        "exp3p tuned": hn.Exp3P(2, horizon=rounds),
        "exp3s": hn.Exp3S(2),
        "exp3s tuned": hn.Exp3S(2, horizon=rounds),
        "tsallis": hn.TsallisINF(2),
    }
    result = hn.simulate(learners, environment, rounds=rounds, runs=400, seed=0, checkpoints=10)
    rows = result.table().drop_nulls("bound").to_dicts()
    assert len(rows) == 10 * (9 if environment.adversary == "stochastic" else 8)
    for row in rows:
        if row["bound_kind"] == "expected":
            assert row.get("pseudo_regret", row["regret"]) <= row["bound"], row
        else:
            assert row["share_above_bound"] <= 0.05, row


@pytest.mark.parametrize("horizon", [10_000, None])
def test_only_exp3_has_a_heavy_tail(horizon):
    learners = [hn.Exp3(2, horizon=horizon), hn.Exp3P(2, horizon=horizon)]
    result = hn.simulate(learners, env.StarveThenSwitch(), rounds=10_000, runs=1000, seed=0)
    exp3, exp3p = result.summary()["q99"]
    assert exp3p < 0 < exp3
    if horizon:
        assert exp3p == pytest.approx(-1337, rel=0.1)


def test_forgetful_learners_follow_the_best_arm():
    rounds = 40_000
    pairs = [
        (hn.Thompson(2, discount=0.999), hn.Thompson(2)),
        (hn.KLUCB(2, discount=0.999), hn.KLUCB(2)),
        (hn.UCB(2, exploration=0.25, discount=0.999), hn.UCB(2, exploration=0.25)),
        (hn.Exp3S(2, horizon=rounds, switches=3), hn.Exp3(2, horizon=rounds)),
    ]
    changing = env.Piecewise([[0.5, 0.2], [0.5, 0.8]] * 2)
    for tracking, fixed in pairs:
        learners = {"tracking": tracking, "fixed": fixed}
        result = hn.simulate(learners, changing, rounds=rounds, runs=20, seed=0)
        regret, fixed_regret = result.summary()["dynamic_regret"]
        assert regret < 0.7 * fixed_regret, tracking
    assert regret < tracking.guarantee(rounds).regret


def test_the_leader_falls_into_its_trap():
    learners = [hn.FTL(hn.Simplex(2)), hn.Hedge(2, horizon=1000)]
    ftl, hedge = hn.simulate(learners, env.FTLTrap(), rounds=1000, runs=1).summary()["regret"]
    assert ftl == pytest.approx(500, abs=1)
    assert hedge < 2 * math.sqrt(1000 * math.log(2))
