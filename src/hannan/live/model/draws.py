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
    probabilities: Vector = np.zeros(0)  # of the offered arms
    logged: NDArray[np.float32]  # the same, if there is room for them

    def mix(self, offer: Integers, uniform_share: float) -> None:
        """Spread a share over the arms that `winner` needs more of, and one over all."""
        pairs, fed = self.evidence.pairs, 0
        for position in offer:
            fed += self.is_fed(position)
        feed = max(FEED - uniform_share, 0.0) if fed > 1 else 0.0
        for i in range(len(offer)):
            own = min(self.probabilities[i], 1.0)
            own += feed * (self.is_fed(offer[i]) / max(fed, 1) - own)
            own += uniform_share * (1.0 / len(offer) - own)
            self.probabilities[i] = own
            if len(offer) <= len(self.logged):
                # The evidence must be what another worker would make of the log.
                self.logged[i] = pairs.logged[i] = own * _SPLITTER - (own * _SPLITTER - own)
        pairs.expect(offer)

    def is_fed(self, arm: int) -> bool:
        return bool(self.evidence.records[arm]["fed"] and not self.standing.arms[arm]["failed"])

    def draw(self, offer: Integers, clock: float) -> tuple[int, float]:
        """Make the next decision, and return the arm's position and its probability.

        The draw depends on the decision's number, which no two workers share.
        """
        number = self.random.counter = self.evidence.count + 1
        drawn = self.random.choice(self.probabilities[: len(offer)])
        self.evidence.issue(offer[drawn], number, self.probabilities[drawn], clock)
        return offer[drawn], self.probabilities[drawn]
