"""The steps of learners that remember only each arm's pulls and total reward."""

from hannan.arms.steps import ArmState
from hannan.core.arrays import Scratch, Vector

# An arm whose discounted pulls fall below this counts as untried.
_FORGOTTEN = 1e-100


class CountingState(ArmState):
    pulls: Vector
    rewards: Vector
    discount: float = 1.0
    total_pulls: float = 0.0

    def count(self, arm: int, reward: float) -> None:
        if self.discount < 1.0:
            self.total_pulls *= self.discount
            for i in range(len(self.pulls)):
                kept = self.discount if self.pulls[i] > _FORGOTTEN else 0.0
                self.pulls[i] *= kept
                self.rewards[i] *= kept
        self.total_pulls += 1.0
        self.pulls[arm] += 1.0
        self.rewards[arm] += reward

    def clipped(self, reward: float) -> float:
        """A model of coins has no place for a reward outside the range."""
        return min(max(reward, 0.0), 1.0)

    def summarise(self, arm: int) -> None:
        """Bring up to date whatever is derived from an arm's pulls and total reward."""

    def stretch(self, factor: float, shift: float) -> None:
        for i in range(len(self.pulls)):
            if self.pulls[i] > 0.0:
                mean = factor * self.rewards[i] / self.pulls[i] + shift
                self.rewards[i] = self.pulls[i] * self.clipped(mean)
                self.summarise(i)


class IndexState(CountingState):
    """Pulls the arm with the largest index, breaking ties at random."""

    indices: Scratch[Vector]

    def rank(self) -> float:
        """Fill `indices` and return the largest. Those below it need not be exact."""
        raise NotImplementedError

    def count_ties(self, best: float) -> int:
        ties = 0
        for i in range(len(self.indices)):
            ties += self.indices[i] == best
        return ties

    def choose(self) -> int:
        best = self.rank()
        to_skip = self.random.below(self.count_ties(best))
        chosen = 0
        for i in range(len(self.indices)):
            chosen = i if to_skip >= 0 else chosen
            to_skip -= self.indices[i] == best
        return chosen

    def weigh(self) -> None:
        best = self.rank()
        share = 1.0 / self.count_ties(best)
        for i in range(len(self.indices)):
            self.probabilities[i] = share if self.indices[i] == best else 0.0
