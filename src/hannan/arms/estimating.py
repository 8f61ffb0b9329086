"""The steps of learners that estimate each arm's total loss, at once or with late results."""

from hannan.arms.base import importance_weighted
from hannan.arms.steps import ArmState
from hannan.core.arrays import Vector
from hannan.core.backlog import Backlog


class EstimatingState(ArmState):
    estimated_losses: Vector

    def charge(self, arm: int, reward: float, probability: float) -> None:
        self.estimated_losses[arm] += importance_weighted(1.0 - reward, probability)

    def stretch(self, factor: float, shift: float) -> None:
        """The shift is the same for every arm, and so changes no probability."""
        for i in range(len(self.estimated_losses)):
            self.estimated_losses[i] *= factor


class LateState(EstimatingState):
    """A decision changes the rate, as a result does.

    `probabilities` are brought up to date only before the next draw, so that a caller who reads
    them after `act` gets those that it drew from.
    """

    backlog: Backlog
    drawn: bool = False

    def refresh(self) -> None:
        """Write the `probabilities` of the next decision."""
        raise NotImplementedError

    def choose(self) -> int:
        if self.drawn:
            self.refresh()
        self.drawn = True
        self.backlog.decide()
        return self.random.choice(self.probabilities)

    def learn(self, arm: int, reward: float, probability: float) -> None:
        self.charge(arm, reward, probability)
        self.backlog.learn()
        self.refresh()
        self.drawn = False
