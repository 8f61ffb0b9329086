"""Which experiments can be played in lanes. Any other is played one run at a time."""

import math
from typing import Any

import numpy as np

from hannan.arms.exp3 import Exp3State
from hannan.arms.exp3p import Exp3PState
from hannan.arms.steps import ArmRule, ArmState
from hannan.arms.thompson import ThompsonState
from hannan.arms.tsallis import TsallisState
from hannan.arms.ucb import UCBState
from hannan.core.arrays import Vector
from hannan.core.learner import Learner
from hannan.core.random import Random
from hannan.simulation.environments.adaptive import MostPulled
from hannan.simulation.environments.base import Environment
from hannan.simulation.environments.stochastic import Bernoulli
from hannan.simulation.lanes.base import LANES, ArmLanes, new_lanes
from hannan.simulation.lanes.match import CoinMatch, LaneMatch, MostPulledMatch
from hannan.simulation.lanes.thompson import ThompsonLanes
from hannan.simulation.lanes.ucb import UCBLanes
from hannan.simulation.lanes.weights import Exp3Lanes, Exp3PLanes, TsallisLanes, WeightLanes

# Beyond this the lanes no longer fit in the processor's caches.
_MOST_ARMS = 256
_MATCHES: dict[type, type[LaneMatch]] = {Bernoulli: CoinMatch, MostPulled: MostPulledMatch}


def lane_match(learner: Learner, environment: Environment) -> LaneMatch | None:
    """The twin of this pair's `Match` with no delay, if it has one."""
    n = environment.dimension
    if type(environment) not in _MATCHES or n > _MOST_ARMS:
        return None
    rule = learner._player(0, environment._gives_rewards).learner
    if type(rule) is not ArmRule or rule.steps.learns_range or not (twin := _twin(rule.steps, n)):
        return None
    return new_lanes(
        _MATCHES[type(environment)],
        n,
        learner=twin,
        reward_if_won=rule.reward(0.0),
        reward_if_lost=rule.reward(1.0),
        means=np.zeros(n) if environment._means is None else environment._means,
    )


def _twin(state: ArmState, n: int) -> ArmLanes | None:
    match state:
        case UCBState(discount=1.0, total_pulls=0.0):
            return new_lanes(
                UCBLanes,
                n,
                exploration=state.exploration,
                means=np.full((n, LANES), math.inf),
                held_means=np.full(LANES, math.inf),
                leaders=np.zeros(max(n, LANES), np.int64),
            )
        case ThompsonState(discount=1.0, total_pulls=0.0):
            return new_lanes(ThompsonLanes, n, random=Random(key=0))
        case Exp3State():
            rate = {name: getattr(state, name) for name in ("eta", "falling", "implicit", "rounds")}
            return _weighing(Exp3Lanes, state, state.estimated_losses, **rate)
        case Exp3PState():
            return _weighing(Exp3PLanes, state, -state.scores, epochs=state.epochs)
        case TsallisState():
            search = {"normalizers": np.full(LANES, state.normalizer), "rounds": state.rounds}
            return _weighing(TsallisLanes, state, state.estimated_losses, **search)
    return None


def _weighing(kind: type[WeightLanes], state: ArmState, losses: Vector, **fields: Any) -> ArmLanes:
    fields["estimated_losses"] = np.repeat(losses[:, None], LANES, axis=1)
    fields["weights"] = np.repeat(state.probabilities[:, None], LANES, axis=1)
    return new_lanes(kind, len(losses), scales=np.ones(LANES), **fields)
