"""Thompson sampling."""

from hannan.arms.base import ArmLearner
from hannan.arms.beta_argmax import beta_scratch, largest_beta_probabilities
from hannan.arms.counting import CountingState
from hannan.core import checks
from hannan.core.arrays import Matrix, Scratch, Vector


class ThompsonState(CountingState):
    alphas: Scratch[Vector]
    betas: Scratch[Vector]
    integrals: Scratch[Matrix]

    def choose(self) -> int:
        chosen, best = 0, -1.0
        for i in range(len(self.pulls)):
            wins = self.rewards[i]
            draw = self.random.beta(1.0 + wins, 1.0 + (self.pulls[i] - wins))
            chosen = i if draw > best else chosen
            best = draw if draw > best else best
        return chosen

    def weigh(self) -> None:
        for i in range(len(self.pulls)):
            self.alphas[i] = 1.0 + self.rewards[i]
            self.betas[i] = 1.0 + (self.pulls[i] - self.rewards[i])
        largest_beta_probabilities(self.alphas, self.betas, self.probabilities, self.integrals)

    def learn(self, arm: int, reward: float, probability: float) -> None:
        self.count(arm, 1.0 if self.random.uniform() < reward else 0.0)


class Thompson(ArmLearner):
    """Draw a mean for each arm from its Beta posterior, and pull the arm with the largest.

    Any bounded reward works: it counts as a success with a probability equal to its place in the
    range. It has no bound with explicit constants, so `guarantee` gives None. See Agrawal and
    Goyal, "Analysis of Thompson sampling for the multi-armed bandit problem", COLT, 2012,
    arXiv:1111.1797.

    Args:
        n: The number of arms.
        discount: Below 1, old pulls fade by this factor each round.
        feedback_range: The range of rewards or losses.
        seed: Fixes the draws.

    Examples:
        >>> losses = np.random.default_rng(0).random((2000, 3)) < [0.5, 0.2, 0.6]
        >>> arms = hn.Thompson(3, seed=0).run(losses)
        >>> int(np.bincount(arms).argmax())
        1
    """

    _rate = "order ln T, stochastic; no explicit constant"
    _needs_probability = False

    def __init__(
        self,
        n: int,
        *,
        discount: float = 1.0,
        feedback_range: checks.Range | None = (0.0, 1.0),
        seed: int | None = None,
    ) -> None:
        super().__init__(n, feedback_range)
        discount = checks.positive("discount", discount, 1.0)
        self._start(ThompsonState, seed, discount=discount, integrals=beta_scratch(self._n))
