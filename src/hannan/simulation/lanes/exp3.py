"""The twins of Exp3 and Exp3.P."""

import math
from typing import Any

import numpy as np

from hannan.arms.base import importance_weighted
from hannan.arms.exp3 import Exp3State, step_size
from hannan.arms.exp3p import Exp3PState
from hannan.core.arrays import Matrix, Vector
from hannan.core.doubling import Epochs
from hannan.core.elementary import exp_small, split_exponent
from hannan.core.random import uniform_at
from hannan.simulation.lanes.base import LANES, ArmLanes, arm_fields


class WeightLanes(ArmLanes):
    """Weights on estimated losses. An arm's probability is its weight times its lane's scale."""

    estimated_losses: Matrix
    weights: Matrix
    least: Vector
    scales: Vector
    left: Vector
    chances: Vector

    def find_least(self) -> None:
        least = self.least
        least[:] = math.inf
        for i in range(len(self.weights)):
            losses = self.estimated_losses[i]
            for lane in range(LANES):
                least[lane] = min(least[lane], losses[lane])

    def weigh(self, rate: float) -> None:
        least, scales, rests = self.least, self.scales, self.left
        self.find_least()
        scales[:] = 0.0
        for i in range(len(self.weights)):
            losses, weights = self.estimated_losses[i], self.weights[i]
            # `exp_negative` in two loops, as the processor overlaps short steps better.
            for lane in range(LANES):
                weights[lane], rests[lane] = split_exponent(rate * (losses[lane] - least[lane]))
            for lane in range(LANES):
                weights[lane] = weight = weights[lane] * exp_small(rests[lane])
                scales[lane] += weight
        for lane in range(LANES):
            scales[lane] = 1.0 / scales[lane]

    def draw(self, t: int) -> None:
        left, chances, arms, scales = self.left, self.chances, self.arms, self.scales
        for lane in range(LANES):
            left[lane] = uniform_at(self.keys[lane], t + 1)
        for i in range(len(self.weights)):
            weights = self.weights[i]
            for lane in range(LANES):
                chance, arm, earlier = weights[lane] * scales[lane], arms[lane], chances[lane]
                taken = (left[lane] >= 0.0) & (chance > 0.0)
                arms[lane] = i if taken else arm
                chances[lane] = chance if taken else earlier
                left[lane] -= chance

    def charge(self, offset: float, rewards: Vector) -> None:
        """Count each lane's pull, and add the estimate of its loss, `offset` minus the reward."""
        estimates = self.left
        for lane in range(LANES):
            estimates[lane] = importance_weighted(offset - rewards[lane], self.chances[lane])
        for lane in range(LANES):
            arm = np.uint64(self.arms[lane])
            self.estimated_losses[arm, lane] += estimates[lane]
            self.pulls[arm, lane] += 1.0


class Exp3Lanes(WeightLanes):
    eta: float
    falling: bool

    def choose(self, t: int) -> None:
        self.weigh(-step_size(self.eta, self.falling, t))
        self.draw(t)

    def learn(self, rewards: Vector) -> None:
        self.charge(1.0, rewards)


class Exp3PLanes(WeightLanes):
    """Its estimated losses are minus the scores, and between rounds its scales are 1."""

    epochs: Epochs

    def choose(self, t: int) -> None:
        self.draw(t)

    def learn(self, rewards: Vector) -> None:
        epochs, scales, n = self.epochs, self.scales, len(self.weights)
        beta, _, _ = epochs.settings[epochs.index]
        for i in range(n):
            losses, weights = self.estimated_losses[i], self.weights[i]
            for lane in range(LANES):
                losses[lane] -= beta / weights[lane]
        self.charge(0.0, rewards)
        if epochs.advance():
            self.estimated_losses[:] = 0.0
        _, eta, gamma = epochs.settings[epochs.index]
        self.weigh(-eta)
        for i in range(n):
            weights = self.weights[i]
            for lane in range(LANES):
                weights[lane] = (1.0 - gamma) * (weights[lane] * scales[lane]) + gamma / n
        scales[:] = 1.0


def exp3_lanes(state: Exp3State) -> Exp3Lanes | None:
    if state.rounds:
        return None
    fields = weight_fields(state.estimated_losses, state.probabilities)
    return Exp3Lanes(**fields, eta=state.eta, falling=state.falling)


def exp3p_lanes(state: Exp3PState) -> Exp3PLanes:
    return Exp3PLanes(**weight_fields(-state.scores, state.probabilities), epochs=state.epochs)


def weight_fields(losses: Vector, probabilities: Vector) -> dict[str, Any]:
    return arm_fields((len(losses), LANES)) | {
        "estimated_losses": np.repeat(losses[:, None], LANES, axis=1),
        "weights": np.repeat(probabilities[:, None], LANES, axis=1),
        "least": np.zeros(LANES),
        "scales": np.ones(LANES),
        "left": np.zeros(LANES),
        "chances": np.zeros(LANES),
    }
