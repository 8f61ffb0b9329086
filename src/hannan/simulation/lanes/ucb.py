"""UCB's twin."""

import math

import numpy as np

from hannan.arms.ucb import bonus_scale
from hannan.core.arrays import Integers, Vector
from hannan.core.random import uniform_at
from hannan.simulation.lanes.base import LANES, ArmLanes, ByArm, IntegersByArm, count_ones

# Up to this many lanes, it is quicker to find their leaders one lane at a time.
_FEW_MOVERS = LANES // 4


class UCBLanes(ArmLanes):
    """A lane mostly pulls the same arm again, so that arm is held apart, in the `held_` vectors.

    Its place in `means` has minus infinity meanwhile. A round then needs only the best of the other
    indices, and only the lanes where that is no lower, the `movers`, look for their leaders.
    """

    exploration: float
    rewards: ByArm
    means: ByArm
    widths: ByArm
    held_pulls: Vector
    held_rewards: Vector
    held_means: Vector
    held_widths: Vector
    best: Vector
    movers: Integers
    leaders: Integers
    ties: Integers
    tied: IntegersByArm

    def choose(self, t: int) -> None:
        scale = bonus_scale(self.exploration, float(t))
        best, movers, last = self.best, self.movers, len(self.means) - 1
        best[:] = -math.inf
        for i in range(0, last + 1, 2):  # two arms a pass, which halves the stores
            means, widths, j = self.means[i], self.widths[i], min(i + 1, last)
            next_means, next_widths = self.means[j], self.widths[j]
            for lane in range(LANES):
                first = means[lane] + scale * widths[lane]
                second = next_means[lane] + scale * next_widths[lane]
                index = first if first > second else second
                best[lane] = index if index > best[lane] else best[lane]
        moving = self.list_movers(scale)
        for k in range(moving):
            self.put_back(np.uint64(movers[k]))
        if moving > _FEW_MOVERS:
            self.find_all_leaders(t, scale)
        for k in range(moving):
            at = np.uint64(movers[k])
            self.hold(at, self.leaders[at] if moving > _FEW_MOVERS else self.leader(t, at, scale))

    def list_movers(self, scale: float) -> int:
        """Fill `movers`, and return their number. They are first marked as the bits of a word."""
        marks = 0
        for lane in range(LANES):
            held = self.held_means[lane] + scale * self.held_widths[lane]
            marks |= (1 if held <= self.best[lane] else 0) << lane
        moving = count_ones(marks, 0, LANES)
        for k in range(moving):
            self.movers[k] = count_ones(~marks & (marks - 1), 0, LANES)  # the lowest bit's place
            marks &= marks - 1
        return moving

    def put_back(self, lane: np.uint64) -> None:
        arm = np.uint64(self.arms[lane])
        self.pulls[arm, lane] = self.held_pulls[lane]
        self.rewards[arm, lane] = self.held_rewards[lane]
        self.means[arm, lane] = self.held_means[lane]
        self.widths[arm, lane] = self.held_widths[lane]

    def hold(self, lane: np.uint64, arm: int) -> None:
        self.arms[lane] = arm
        self.held_pulls[lane] = self.pulls[np.uint64(arm), lane]
        self.held_rewards[lane] = self.rewards[np.uint64(arm), lane]
        self.means[np.uint64(arm), lane] = -math.inf

    def leader(self, t: int, lane: np.uint64, scale: float) -> int:
        """A random one of the arms whose index is the lane's best."""
        ties, best = np.uint64(0), self.best[lane]
        for i in range(len(self.means)):
            self.leaders[ties] = i
            ties += np.uint64(self.means[i, lane] + scale * self.widths[i, lane] == best)
        to_skip = int(uniform_at(self.keys[lane], t + 1) * ties) if ties > 1 else 0
        return int(self.leaders[to_skip])

    def find_all_leaders(self, t: int, scale: float) -> None:
        """Set `leaders` to each mover's `leader`. `tied[i]` counts the ties up to arm i."""
        best, leaders, ties = self.best, self.leaders, self.ties
        ties[:] = 0
        for i in range(len(self.means)):
            means, widths, tied = self.means[i], self.widths[i], self.tied[i]
            for lane in range(LANES):
                is_best = means[lane] + scale * widths[lane] == best[lane]
                tied[lane] = ties[lane] = ties[lane] + is_best
        for lane in range(LANES):
            ties[lane] = int(uniform_at(self.keys[lane], t + 1) * ties[lane])  # how many to skip
        leaders[:] = 0
        for i in range(len(self.means)):
            tied = self.tied[i]
            for lane in range(LANES):
                leaders[lane] += tied[lane] <= ties[lane]

    def learn(self, rewards: Vector) -> None:
        pulls = self.held_pulls
        for lane in range(LANES):
            pulls[lane] += 1.0
        for lane in range(LANES):
            self.held_rewards[lane] = total = self.held_rewards[lane] + rewards[lane]
            self.held_means[lane] = total / pulls[lane]
        for lane in range(LANES):
            self.held_widths[lane] = 1.0 / math.sqrt(pulls[lane])

    def count_pulls(self) -> None:
        for lane in range(LANES):
            self.pulls[np.uint64(self.arms[lane]), lane] = self.held_pulls[lane]
