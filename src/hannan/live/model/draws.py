"""From a method's probabilities to a decision."""

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Vector
from hannan.core.jit.state import State
from hannan.core.random import Random
from hannan.live.model.evidence import Evidence
from hannan.live.model.pairs import FEED
from hannan.live.model.standing import Standing

# Veltkamp's factor, which rounds a number to the 24 bits of a float32.
_SPLITTER = 2.0**29 + 1.0


class Draws(State):
    evidence: Evidence
    standing: Standing
    random: Random
    probabilities: Vector  # of the offered arms
    logged: NDArray[np.float32]  # the same, if there is room for them
    offer: Integers  # the positions of those arms
    offered: int = 0  # and their number

    def mix(self, offer: Integers, uniform_share: float) -> None:
        """Spread a share over the arms that `winner` needs more of, and one over all."""
        evidence, fed, self.offered = self.evidence, 0, len(offer)
        for position in offer:
            fed += self.is_fed(position)
        feed = max(FEED - uniform_share, 0.0) if fed > 1 else 0.0
        for i in range(len(offer)):
            own = min(self.probabilities[i], 1.0)
            own += feed * (self.is_fed(offer[i]) / max(fed, 1) - own)
            own += uniform_share * (1.0 / len(offer) - own)
            self.offer[i], self.probabilities[i] = offer[i], own
            if len(offer) <= len(self.logged):
                # The evidence must be what another worker would make of the log.
                self.logged[i] = evidence.logged[i] = own * _SPLITTER - (own * _SPLITTER - own)
        evidence.expect(offer)

    def is_fed(self, arm: int) -> bool:
        return bool(self.evidence.records[arm]["fed"] and not self.standing.arms[arm]["failed"])

    def draw(self, number: int, clock: float) -> tuple[int, float]:
        """Make decision `number`, and return the arm's position and its probability.

        The draw depends on that number, which no two workers share.
        """
        self.random.counter = number
        drawn = self.random.choice(self.probabilities[: self.offered])
        arm, probability = self.offer[drawn], self.probabilities[drawn]
        self.evidence.issue(arm, number, probability, clock)
        return arm, probability
