"""From a method's probabilities to a decision."""

from hannan.core.arrays import Integers, Vector
from hannan.core.jit.state import State
from hannan.core.random import Random
from hannan.live.model.evidence import Evidence
from hannan.live.model.pairs import FEED, MAX_COMPARED


class Draws(State):
    evidence: Evidence
    random: Random
    even: bool  # whether the method uses a context
    probabilities: Vector  # of the offered arms

    def mix(self, offer: Integers, uniform_share: float) -> None:
        """Spread a share over the arms that `winner` needs more of, and one over all."""
        evidence, fed = self.evidence, 0
        for position in offer:
            fed += evidence.records[position]["fed"]
        feed = max(FEED - uniform_share, 0.0) if fed > 1 else 0.0
        for i in range(len(offer)):
            own = min(self.probabilities[i], 1.0)
            own += feed * (evidence.records[offer[i]]["fed"] / max(fed, 1) - own)
            self.probabilities[i] = own + uniform_share * (1.0 / len(offer) - own)

    def draw(self, offer: Integers, number: int, clock: float) -> tuple[int, float]:
        """Make decision `number`, and return the arm's position and its probability.

        The draw depends on that number, which no two workers share.
        """
        self.random.counter = number
        drawn = self.random.choice(self.probabilities[: len(offer)])
        arm, probability = offer[drawn], self.probabilities[drawn]
        compared = offer[: len(offer) * (len(offer) <= MAX_COMPARED)]
        self.evidence.issue(arm, number, probability, clock, compared, self.even)
        return arm, probability
