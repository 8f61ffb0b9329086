"""LinUCB: optimism over a linear model of each arm's reward."""

import math

import numpy as np

from hannan.contextual.learner import ContextLearner, ContextState, log_volume
from hannan.core import checks
from hannan.core.arrays import Vector
from hannan.core.guarantee import Guarantee


class LinUCBState(ContextState):
    """With a fixed width, `noise` is 0 and `least_width` is that width."""

    noise: float
    least_width: float
    levels: Vector  # for each arm, 2 ln(arms / delta) + ln det(V / ridge)

    def weigh(self) -> None:
        scores = self.scores
        for arm in range(len(scores)):
            mean, variance = self.estimate(arm)
            width = self.noise * math.sqrt(self.levels[arm]) + self.least_width
            scores[arm] = mean + width * math.sqrt(variance)
        best, ties = scores[np.argmax(scores)], 0
        for score in scores:
            ties += score == best
        for arm in range(len(scores)):
            self.probabilities[arm] = 1.0 / ties if scores[arm] == best else 0.0

    def learn(self, arm: int, reward: float, probability: float) -> None:
        self.levels[arm] += math.log1p(self.estimate(arm)[1])
        self.fit(arm, reward)


class LinUCB(ContextLearner):
    """Pulls the arm whose linear model is the most optimistic about this context.

    Each arm's mean reward, scaled to [0, 1], is taken to be its weights times the context. For an
    intercept, give every context a constant feature. The algorithm is that of Li, Chu, Langford
    and Schapire, "A contextual-bandit approach to personalized news article recommendation" (WWW
    2010), with the width of Abbasi-Yadkori, Pál and Szepesvári, "Improved algorithms for linear
    stochastic bandits" (NeurIPS 2011). The guarantee is against the best arm for each context.

    Args:
        arms: The number of arms.
        dimension: The length of a context.
        width: How many standard errors to add to an estimate. By default it is the width that
            the proof needs. A fixed one, such as 0.5, usually earns more, and has no guarantee.
        ridge: The penalty on the weights.
        context_norm: The greatest length of a context, which the guarantee assumes.
        weight_norm: The greatest length of an arm's true weights, likewise.
        delta: The probability that the guarantee fails.
        feedback_range: The range of rewards or losses.
        seed: Fixes how ties are broken.

    Examples:
        >>> learner = hn.LinUCB(2, 2, width=0.5, seed=0)
        >>> for context in np.eye(2)[[0, 1] * 20]:
        ...     arm = learner.act(context)
        ...     learner.update(reward=context[arm])
        >>> learner.act([1, 0]), learner.act([0, 1])
        (0, 1)
    """

    _rate = "d sqrt(n T) log T, for linear rewards"

    def __init__(
        self,
        arms: int,
        dimension: int,
        *,
        width: float | None = None,
        ridge: float = 1.0,
        context_norm: float = 1.0,
        weight_norm: float = 1.0,
        delta: float = 0.05,
        feedback_range: checks.Range = (0.0, 1.0),
        seed: int | None = None,
    ) -> None:
        super().__init__(arms, dimension, ridge, context_norm, weight_norm, feedback_range)
        self._delta, self._proved = checks.fraction("delta", delta), width is None
        self._level = 2 * math.log(self._arms / self._delta)
        self._bias = math.sqrt(self._ridge) * self._weight_norm
        self._start(
            LinUCBState,
            seed,
            noise=0.5 if self._proved else 0.0,
            least_width=self._bias if self._proved else checks.number("width", width, 0.0, 1e100),
            levels=np.full(self._arms, self._level),
        )

    def _guarantee(self, rounds: int) -> Guarantee | None:
        one, every = (
            log_volume(arms * self._dimension, float(rounds), self._context_norm, self._ridge)
            for arms in (1, self._arms)
        )
        width = 0.5 * math.sqrt(self._level + one) + self._bias
        return self._bound(
            rounds,
            2 * width * math.sqrt(2 * rounds * every) if self._proved else None,
            "derived, after Abbasi-Yadkori, Pál and Szepesvári (2011), for linear mean rewards",
            kind="high-probability",
            measure="pseudo-regret",
            delta=self._delta,
        )
