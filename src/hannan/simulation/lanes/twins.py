"""Which experiments can be played in lanes. Any other is played one run at a time."""

from collections.abc import Callable
from typing import Any

import numpy as np

from hannan.arms.exp3 import Exp3State
from hannan.arms.exp3p import Exp3PState
from hannan.arms.steps import ArmRule
from hannan.arms.thompson import ThompsonState
from hannan.arms.tsallis import TsallisState
from hannan.arms.ucb import UCBState
from hannan.core.learner import Learner
from hannan.simulation.environments.adaptive import MostPulled
from hannan.simulation.environments.base import Environment
from hannan.simulation.environments.stochastic import Bernoulli
from hannan.simulation.lanes.base import LANES, ArmLanes
from hannan.simulation.lanes.exp3 import exp3_lanes, exp3p_lanes
from hannan.simulation.lanes.match import CoinMatch, LaneMatch, MostPulledMatch
from hannan.simulation.lanes.thompson import thompson_lanes
from hannan.simulation.lanes.tsallis import tsallis_lanes
from hannan.simulation.lanes.ucb import ucb_lanes

# Beyond this the lanes no longer fit in the processor's caches.
_MOST_ARMS = 256
_TWINS: dict[type, Callable[[Any], ArmLanes | None]] = {
    UCBState: ucb_lanes,
    ThompsonState: thompson_lanes,
    Exp3State: exp3_lanes,
    Exp3PState: exp3p_lanes,
    TsallisState: tsallis_lanes,
}


def lane_match(learner: Learner, environment: Environment) -> LaneMatch | None:
    """The twin of this pair's `Match` with no delay, if it has one."""
    n = environment.dimension
    if type(environment) not in (Bernoulli, MostPulled) or n > _MOST_ARMS:
        return None
    rule = learner._player(0, environment._gives_rewards).learner
    if type(rule) is not ArmRule or type(state := rule.steps) not in _TWINS:
        return None
    if (lanes := _TWINS[type(state)](state)) is None:
        return None
    shared: dict[str, Any] = {
        "learner": lanes,
        "reward_if_won": rule.reward(0.0),
        "reward_if_lost": rule.reward(1.0),
        "means": np.zeros(n) if environment._means is None else environment._means,
        "keys": np.zeros(LANES, np.int64),
        "heard": np.zeros(LANES),
        "incurred": np.zeros(LANES),
        "totals": np.zeros((n, LANES)),
    }
    if type(environment) is MostPulled:
        targets = np.zeros(LANES, np.int64)
        return MostPulledMatch(
            **shared, targets=targets, most=np.zeros(LANES), pulled=np.zeros(LANES)
        )
    return CoinMatch(
        **shared,
        coins=np.zeros((n, LANES), np.int64),
        pulled=np.zeros(LANES, np.int64),
        spinning=np.zeros(LANES, np.int64),
    )
