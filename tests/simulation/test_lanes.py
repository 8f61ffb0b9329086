import numpy as np
import pytest

import hannan as hn
from hannan import environments as env
from hannan.simulation.lanes.twins import lane_match

ARMS = env.Bernoulli([0.5, 0.6, 0.4, 0.6])
WIDER = {"feedback_range": (-1, 2)}


def after_a_round(learner):
    learner.act()
    learner.update(reward=1.0)
    return learner


@pytest.mark.parametrize(
    ("learner", "environment"),
    [
        (hn.UCB(4), ARMS),
        (hn.UCB(4, exploration=0, **WIDER), ARMS),
        (hn.UCB(1), env.Bernoulli([0.5])),
        (hn.UCB(99), env.Bernoulli(np.linspace(0, 1, 99))),
        (hn.UCB(5, **WIDER), env.MostPulled(5)),
        (hn.Thompson(4), ARMS),
        (hn.Thompson(4, **WIDER), ARMS),
        (hn.Exp3(4), ARMS),
        (hn.Exp3(4, horizon=500), ARMS),
        (hn.Exp3(4, eta=50.0), ARMS),
        (after_a_round(hn.Exp3IX(4, seed=0)), ARMS),
        (hn.TsallisINF(4), ARMS),
        (after_a_round(hn.TsallisINF(4, seed=0, **WIDER)), ARMS),
        (hn.Exp3P(3), env.MostPulled(3)),
        (hn.Exp3(3, gamma=0.1), env.MostPulled(3)),
        (after_a_round(hn.Exp3P(3, horizon=2000, seed=0, **WIDER)), env.MostPulled(3)),
    ],
)
def test_lanes_decide_as_single_runs_do(learner, environment, monkeypatch):
    assert lane_match(learner, environment) is not None
    in_lanes = hn.simulate(learner, environment, rounds=2000, runs=150, seed=3)
    monkeypatch.setattr("hannan.simulation.batch.lane_match", lambda *pair: None)
    singly = hn.simulate(learner, environment, rounds=2000, runs=150, seed=3)
    np.testing.assert_equal(in_lanes.regret, singly.regret)
    np.testing.assert_equal(in_lanes.pulls, singly.pulls)
    assert in_lanes.table().equals(singly.table())


@pytest.mark.parametrize(
    "learner",
    [
        *(after_a_round(kind(4)) for kind in (hn.UCB, hn.Thompson)),
        *(kind(4, discount=0.9) for kind in (hn.UCB, hn.Thompson)),
        hn.Exp3(4, feedback_range=None),
        hn.TsallisINF(4, delayed=True),
    ],
)
def test_a_learner_that_its_twin_does_not_match_stays_out_of_the_lanes(learner):
    assert lane_match(learner, ARMS) is None
