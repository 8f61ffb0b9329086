"""For each ordered pair of arms, weighted sums over the decisions that could have chosen either.

`analysis/comparison.py` turns them into differences. They are plain sums, so a reward that comes
late or changes is simply added, and pruning the log takes nothing away.
"""

import math

import numpy as np

from hannan.core.arrays import Integers, Matrix, Vector
from hannan.core.jit.state import State
from hannan.live.model.reports import Reports
from hannan.live.model.spans import Records

MAX_COMPARED = 100
# The share of probability that `winner` spreads over the arms which are still in the running.
FEED = 0.2

# The sums, over the decisions that chose the first arm, with the weight w and the reward r:
# w, w^2, and what w^2 would have been for the two arms on average; then, where there is a reward,
# w, w^2, w r, w^2 r and w^2 r^2.
WEIGHT, SQUARE, EXPOSURE, HEARD, HEARD_SQUARE, TOTAL, CROSS, POWER, SUMS = range(9)
BLOCK = np.dtype([("first", "<i8"), ("clock", "<f8"), ("decisions", "<i8"), ("missing", "<i8")])


class Pairs(State):
    """The sums in three blocks of decisions: the settled, those settling, and the latest.

    Before a decision is issued or added to, `expect` must be told of its offer.
    """

    sums: Matrix = np.zeros((0, 0, 3 * SUMS))  # by chosen arm, other arm, and block and sum
    blocks: Records
    origin: float = math.nan  # taken from every reward, against cancellation
    logged: Vector  # the offered arms' probabilities, for `expect`
    chances: Vector  # the same, by position
    # Where one of a pair had less than this, the decision counts for that much less, or a few such
    # would drown all the others. It is 0 for a decision that cannot be compared.
    starved: float = 0.0
    even: bool = False  # whether every decision counts alike all the same

    def expect(self, offer: Integers) -> None:
        """Take note of the positions of the arms in `logged`, which are -1 for removed ones."""
        self.starved = 0.0
        if len(self.sums) and 1 < len(offer) <= MAX_COMPARED:
            self.starved = 1e-300 if self.even else 0.45 * FEED / len(offer)
            self.chances[: len(self.sums)] = 0.0
            for i in range(len(offer)):
                if offer[i] >= 0:
                    self.chances[offer[i]] = self.logged[i]

    def is_settled(self, block: int, clock: float, reports: Reports) -> bool:
        own = self.blocks[block]
        return bool(own["missing"] == 0 or clock - own["clock"] >= reports.patience())

    def issue(self, number: int, clock: float, reports: Reports) -> None:
        """Count a decision, and first move the blocks on if that is due."""
        latest = self.blocks[2]
        due = clock > latest["clock"] and latest["decisions"] >= 4 * len(self.sums)
        if due and self.is_settled(1, clock, reports):
            self.pass_on(1)
            self.pass_on(2)
            self.blocks[1]["first"], latest["first"] = latest["first"], number
        latest["clock"] = clock
        latest["decisions"] += 1
        latest["missing"] += 1

    def pass_on(self, block: int) -> None:
        """Empty a block into the one before it."""
        giver, taker = self.blocks[block], self.blocks[block - 1]
        taker["clock"] = giver["clock"]
        taker["decisions"] += giver["decisions"]
        taker["missing"] += giver["missing"]
        giver["decisions"] = giver["missing"] = 0
        for arm in range(len(self.sums)):
            for sums in self.sums[arm]:
                for i in range(block * SUMS, (block + 1) * SUMS):
                    sums[i - SUMS], sums[i] = sums[i - SUMS] + sums[i], 0.0

    def add(self, records: Records, arm: int, number: int, before: float, reward: float) -> None:
        """Add a decision, for which `reward` is NaN, or its reward in place of the one `before`."""
        block = int(number >= self.blocks[1]["first"]) + int(number >= self.blocks[2]["first"])
        issued, first, chances = math.isnan(reward), math.isnan(before), self.chances
        if not issued:
            self.origin = reward if math.isnan(self.origin) else self.origin
            self.blocks[block]["missing"] -= first
        new, old = reward - self.origin, 0.0 if first else before - self.origin
        for other in range(len(records)):
            least = min(chances[arm], chances[other])
            if least <= 0.0 or other == arm or number < records[other]["first"]:
                continue
            sums, counted = self.sums[arm, other, block * SUMS :], min(least / self.starved, 1.0)
            weight = counted / chances[arm]
            square = weight * weight
            if issued:
                sums[WEIGHT] += weight
                sums[SQUARE] += square
                sums[EXPOSURE] += weight * counted / chances[other]
                continue
            sums[HEARD] += first * weight
            sums[HEARD_SQUARE] += first * square
            sums[TOTAL] += weight * (new - old)
            sums[CROSS] += square * (new - old)
            sums[POWER] += square * (new * new - old * old)


def restart(pairs: Pairs, arms: int, first: int) -> None:
    """Empty the sums, for so many arms and the decisions from the number `first` on."""
    pairs.sums, pairs.origin = np.zeros((arms, arms, 3 * SUMS)), math.nan
    pairs.blocks[:] = first, 0.0, 0, 0
