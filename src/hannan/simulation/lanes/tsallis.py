"""Tsallis-INF's twin."""

import math

import numpy as np

from hannan.arms.tsallis import TOLERANCE, TsallisState, newton_step
from hannan.core.arrays import Vector
from hannan.simulation.lanes.base import LANES
from hannan.simulation.lanes.exp3 import WeightLanes, weight_fields


class TsallisLanes(WeightLanes):
    """Its `scales` stay 1. A lane whose `normalizers` entry is right waits for the others."""

    normalizers: Vector
    squares: Vector
    cubes: Vector
    rounds: int = 0

    def choose(self, t: int) -> None:
        self.draw(t)

    def learn(self, rewards: Vector) -> None:
        self.charge(1.0, rewards)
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


def tsallis_lanes(state: TsallisState) -> TsallisLanes:
    return TsallisLanes(
        **weight_fields(state.estimated_losses, state.probabilities),
        normalizers=np.full(LANES, state.normalizer),
        squares=np.zeros(LANES),
        cubes=np.zeros(LANES),
        rounds=state.rounds,
    )
