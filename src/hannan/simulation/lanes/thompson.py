"""Thompson sampling's twin."""

import numpy as np

from hannan.core.arrays import Integers, Vector
from hannan.core.random import Random, gamma_spread, quick_gamma, uniform_at
from hannan.simulation.lanes.base import LANES, ArmLanes, ByArm

_UNSETTLED = -1.0


class ThompsonLanes(ArmLanes):
    """A few draws take more than four random numbers, and `random` makes those one at a time.

    So the lanes' streams drift apart, and each has its own counter.
    """

    wins: ByArm
    counters: Integers
    draws: Vector
    best: Vector
    random: Random

    def choose(self, t: int) -> None:
        draws, best, arms = self.draws, self.best, self.arms
        best[:] = -1.0
        for i in range(len(self.wins)):
            self.sample(self.wins[i], self.pulls[i])
            for lane in range(LANES):
                draw, bar, arm = draws[lane], best[lane], arms[lane]
                arms[lane] = i if draw > bar else arm
                best[lane] = draw if draw > bar else bar

    def sample(self, wins: Vector, pulls: Vector) -> None:
        """Set `draws` to a draw from each lane's posterior for one arm."""
        keys, counters, draws, random = self.keys, self.counters, self.draws, self.random
        for lane in range(LANES):
            a, b = 1.0 + wins[lane], 1.0 + (pulls[lane] - wins[lane])
            x, sure_of_x = quick_gamma(keys[lane], counters[lane], a, gamma_spread(a))
            y, sure_of_y = quick_gamma(keys[lane], counters[lane] + 2, b, gamma_spread(b))
            draws[lane] = x / (x + y) if sure_of_x & sure_of_y else _UNSETTLED
            counters[lane] += 4
        for lane in range(LANES):
            if draws[lane] == _UNSETTLED:
                random.key, random.counter = keys[lane], counters[lane] - 4
                x = random.gamma(1.0 + wins[lane])
                draws[lane] = x / (x + random.gamma(1.0 + (pulls[lane] - wins[lane])))
                counters[lane] = random.counter

    def learn(self, rewards: Vector) -> None:
        won = self.draws
        for lane in range(LANES):
            self.counters[lane] = counter = self.counters[lane] + 1
            won[lane] = 1.0 if uniform_at(self.keys[lane], counter) < rewards[lane] else 0.0
        for lane in range(LANES):
            arm = np.uint64(self.arms[lane])
            self.wins[arm, lane] += won[lane]
            self.pulls[arm, lane] += 1.0
