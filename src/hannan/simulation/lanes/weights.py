"""The twins of the learners that draw by weights: Exp3, Exp3-IX, Exp3.P and Tsallis-INF."""

import math

import numpy as np

from hannan.arms.base import importance_weighted
from hannan.arms.exp3 import step_size
from hannan.arms.tsallis import TOLERANCE, newton_step
from hannan.core.arrays import Vector
from hannan.core.doubling import Epochs
from hannan.core.elementary import exp_small, split_exponent
from hannan.core.random import uniform_at
from hannan.simulation.lanes.base import LANES, ArmLanes, ByArm


class WeightLanes(ArmLanes):
    """Weights on estimated losses. An arm's probability is its weight times its lane's scale."""

    estimated_losses: ByArm
    weights: ByArm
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

    def choose(self, t: int) -> None:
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

    def charge(self, offset: float, rewards: Vector, optimism: float) -> None:
        """Count each lane's pull, and add the estimate of its loss, `offset` minus the reward."""
        estimates = self.left
        for lane in range(LANES):
            chance = self.chances[lane] + optimism
            estimates[lane] = importance_weighted(offset - rewards[lane], chance)
        for lane in range(LANES):
            arm = np.uint64(self.arms[lane])
            self.estimated_losses[arm, lane] += estimates[lane]
            self.pulls[arm, lane] += 1.0


class Exp3Lanes(WeightLanes):
    eta: float
    falling: bool
    implicit: float
    rounds: int

    def learn(self, rewards: Vector) -> None:
        self.charge(1.0, rewards, self.implicit * step_size(self.eta, self.falling, self.rounds))
        self.rounds += 1
        self.weigh(-step_size(self.eta, self.falling, self.rounds))


class Exp3PLanes(WeightLanes):
    """Its estimated losses are minus the scores, and between rounds its scales are 1."""

    epochs: Epochs

    def learn(self, rewards: Vector) -> None:
        epochs, scales, n = self.epochs, self.scales, len(self.weights)
        beta, _, _ = epochs.settings[epochs.index]
        for i in range(n):
            losses, weights = self.estimated_losses[i], self.weights[i]
            for lane in range(LANES):
                losses[lane] -= beta / weights[lane]
        self.charge(0.0, rewards, 0.0)
        if epochs.advance():
            self.estimated_losses[:] = 0.0
        _, eta, gamma = epochs.settings[epochs.index]
        self.weigh(-eta)
        for i in range(n):
            weights = self.weights[i]
            for lane in range(LANES):
                weights[lane] = (1.0 - gamma) * (weights[lane] * scales[lane]) + gamma / n
        scales[:] = 1.0


class TsallisLanes(WeightLanes):
    """Its `scales` stay 1. A lane whose `normalizers` entry is right waits for the others."""

    normalizers: Vector
    squares: Vector
    cubes: Vector
    rounds: int = 0

    def learn(self, rewards: Vector) -> None:
        self.charge(1.0, rewards, 0.0)
        self.rounds += 1
        self.find_least()
        rate, squares = 1.0 / math.sqrt(self.rounds + 1.0), self.squares
        while self.improve(rate):
            pass
        for lane in range(LANES):
            squares[lane] = 1.0 / squares[lane]
        for i in range(len(self.weights)):
            weights = self.weights[i]
            for lane in range(LANES):
                weights[lane] *= weights[lane] * squares[lane]

    def improve(self, rate: float) -> bool:
        """One pass of `tsallis_weights` in each lane. False if none needed a step."""
        least, z, squares, cubes = self.least, self.normalizers, self.squares, self.cubes
        squares[:], cubes[:] = 0.0, 0.0
        for i in range(len(self.weights)):
            losses, weights = self.estimated_losses[i], self.weights[i]
            for lane in range(LANES):
                weights[lane] = root = 1.0 / (rate * (losses[lane] - least[lane]) + z[lane])
                squares[lane] += root * root
                cubes[lane] += root * root * root
        unsettled = 0
        for lane in range(LANES):
            unsettled += abs(squares[lane] - 1.0) > TOLERANCE
        for lane in range(LANES if unsettled else 0):
            before, stepped = z[lane], newton_step(z[lane], squares[lane], cubes[lane])
            z[lane] = stepped if abs(squares[lane] - 1.0) > TOLERANCE else before
        return unsettled > 0
