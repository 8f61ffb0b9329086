"""Krichevsky-Trofimov coin betting."""

import math

from hannan.convex.learner import ConvexLearner
from hannan.core import checks
from hannan.core.arrays import Vector, dot, norm
from hannan.core.errors import HannanError
from hannan.core.guarantee import Guarantee
from hannan.core.point_learner import PointState
from hannan.geometry.domain import Domain
from hannan.geometry.reals import Reals
from hannan.geometry.solvers.linalg import add_scaled

# Against one gradient for ever, wealth would double each round until it overflowed.
_RICHEST = 1e100


class CoinBettingState(PointState):
    """A coin is a negated gradient, in units of `steepest`."""

    coins: Vector
    wealth: float
    steepest: float
    rounds: int = 0

    def learn(self, played: Vector, loss: Vector) -> None:
        self.steepest = max(self.steepest, norm(loss))
        self.wealth = min(self.wealth - dot(loss, self.point) / self.steepest, _RICHEST)
        add_scaled(self.coins, -1.0 / self.steepest, loss)
        self.rounds += 1
        for i in range(len(loss)):
            self.point[i] = self.coins[i] / (self.rounds + 1) * self.wealth


class CoinBetting(ConvexLearner):
    """Learns on all of R^n, with no step size and no guess at how far away the best point is.

    It bets a share of its wealth on the direction of the mean negated gradient so far, and that
    bet is its point. See Orabona and Pál, "Coin betting and parameter-free online learning",
    NeurIPS, 2016, arXiv:1602.04128.

    Args:
        domain: `Reals(n)`.
        wealth: What it starts with, in the units of a point. Too little costs only a
            logarithmic factor in the regret.
        feedback_range: The range of each entry of a gradient. The guarantee needs it. Without it
            gradients are taken to be no longer than 1, or than the longest so far.

    Examples:
        >>> hn.CoinBetting(hn.Reals(1)).run(-np.ones((5, 1))).ravel()
        array([0.   , 0.5  , 1.   , 1.875, 3.5  ])
    """

    _rate = "G |u| sqrt(T ln(|u| T)), worst case, against every point u"
    _largest_loss = 1e200

    def __init__(
        self, domain: Domain, *, wealth: float = 1.0, feedback_range: checks.Range | None = None
    ) -> None:
        if not isinstance(domain, Reals):
            raise HannanError(f"CoinBetting plays on Reals(n), not {domain!r}; try OGD there")
        super().__init__(domain, feedback_range)
        self._stake = checks.positive("wealth", wealth, 1e50)
        self._start(CoinBettingState, wealth=self._stake, steepest=self._steepest() or 1.0)

    def guarantee(self, rounds: int, *, norm: float | None = None) -> Guarantee | None:
        """The bound on regret against the points near the origin. No one bound covers them all.

        Args:
            rounds: The number of rounds.
            norm: The length of the longest comparator to cover. The bound needs it.
        """
        rounds, gradient = checks.count("rounds", rounds), self._steepest()
        if norm is None or gradient is None:
            return None
        norm = checks.number("norm", norm, 0.0, 1e50)
        growth = 2 * math.log(math.hypot(1, math.sqrt(24) * rounds * norm / self._stake))
        regret = gradient * (norm * math.sqrt(rounds * growth) + self._stake)
        source = "after Orabona and Pál (2016), with constants derived for Hannan"
        return self._bound(rounds, regret, source, kind="worst-case", norm=norm)
