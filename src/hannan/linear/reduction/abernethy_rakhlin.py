"""The reduction's ready-made instances, with their tunings and their guarantee."""

import math
from typing import Literal

from hannan.convex.ftrl import FTRL
from hannan.core import checks
from hannan.core.doubling import falling_epochs, stages
from hannan.core.errors import HannanError
from hannan.core.guarantee import Guarantee
from hannan.geometry.ball import Ball
from hannan.geometry.box import Box
from hannan.geometry.domain import Domain
from hannan.geometry.simplex import Simplex
from hannan.linear.reduction.box_instance import BoxInstance
from hannan.linear.reduction.instance import CompiledEstimator, CompiledSampler, Instance
from hannan.linear.reduction.learner import BanditReduction, slides_alpha
from hannan.linear.reduction.simplex_instance import SimplexInstance
from hannan.linear.reduction.sphere_instance import SphereInstance

_BOLDNESS = 4.0  # the practical tuning explores this much less, and steps this much further


class AbernethyRakhlin(BanditReduction):
    """Bandit linear optimisation with regret of order sqrt(T), with high probability.

    This is `BanditReduction` with compiled parts that cost O(n) a round. The bound holds against
    an adaptive adversary. Plays are extreme points: corners, or points of the sphere.

    From Abernethy and Rakhlin, "Beating the adaptive bandit with high probability" (COLT 2009).
    The explicit constants, the "theory" tuning and the box's parts are derived for this library.

    Args:
        domain: A `Simplex`, `Ball` or `Box`.
        horizon: The number of rounds to tune for. Without one it is retuned as the rounds double.
        delta: The probability that the guarantee may fail.
        tuning: "theory" minimises the guarantee. "slides" takes alpha from Rakhlin's slides and
            explores at the rate sqrt(n / T). "practical" explores less and steps further.
        eta: FTRL's step size, in place of the tuning's. Too large a one has no guarantee.
        alpha: The weight of the bias, in place of the tuning's. With 0 there is no guarantee.
        feedback_range: The range of the loss of every point of the domain.
        seed: Fixes the random draws.

    Examples:
        >>> learner = hn.AbernethyRakhlin(hn.Ball(2), horizon=10_000, seed=0)
        >>> losses = np.tile([0.6, -0.8], (10_000, 1))
        >>> plays = learner.run(losses)
        >>> hn.regret(learner.domain, plays, losses) < learner.guarantee(10_000).regret
        True
    """

    _rate = "O(n sqrt(T ln T)), high probability"

    def __init__(
        self,
        domain: Domain,
        *,
        horizon: int | None = None,
        delta: float = 0.05,
        tuning: Literal["theory", "slides", "practical"] = "theory",
        eta: float | None = None,
        alpha: float | None = None,
        feedback_range: checks.Range | None = (-1.0, 1.0),
        seed: int | None = None,
    ) -> None:
        self._declare(domain, horizon, delta, feedback_range)
        self._instance = instance = _instance_for(domain, self.feedback_range)
        self._tuning = checks.one_of("tuning", tuning, ("theory", "slides", "practical"))
        centring = self._centring()
        if isinstance(domain, Simplex):
            # Its parts take losses from 0 to 1. With no range, the first loss counts as a half.
            low, high = self.feedback_range or (-0.5, 0.5)
            centring |= {"shift": low, "unit": high - low}
        step = None if eta is None else checks.positive("eta", eta) * centring["unit"]
        bias = None if alpha is None else checks.number("alpha", alpha, 0.0)
        self._assemble(
            FTRL(instance.domain, instance.regularizer, eta=1.0),
            seed,
            sampler=instance.new_sampler(),
            epochs=falling_epochs(self._horizon, lambda rounds: self._tune(rounds, bias, step)),
            **centring,
        )

    def _tune(self, rounds: int, alpha: float | None, eta: float | None) -> tuple[float, ...]:
        instance, n = self._instance, self._instance.n
        log_odds = math.log(3 / self._delta)
        boldness = _BOLDNESS if self._tuning == "practical" else 1.0
        if self._tuning == "slides":
            tuned, gamma = slides_alpha(n, rounds, self._delta), math.sqrt(n / rounds)
        else:
            union = log_odds + instance.log_comparators(rounds)
            tuned = math.sqrt(union / (instance.constants(0.0, 0.5).G * rounds))
            gamma = instance.gamma_per_alpha * n * tuned
        alpha = tuned / boldness if alpha is None else alpha
        gamma = min(gamma, instance.largest_gamma) / boldness
        if eta is None:
            constants = instance.constants(alpha, gamma)
            spread = max(instance.spread(rounds), math.log(2))
            balanced = math.sqrt(spread / constants.squared_norms(rounds, log_odds))
            eta = boldness * min(balanced, constants.largest_eta)
        return alpha, gamma, eta

    @property
    def sampler(self) -> CompiledSampler:
        """The sampling scheme, at its present rate of exploration."""
        return CompiledSampler(self._instance, self._state.sampler)

    @property
    def estimator(self) -> CompiledEstimator:
        """The estimator that goes with `sampler`."""
        return CompiledEstimator(self.sampler)

    def _as_loss(self, reward: float) -> float:
        """The simplex's parts need losses that stay in the range."""
        low, high = self.feedback_range or (0.0, 1.0)
        on_simplex = isinstance(self.domain, Simplex)
        return low + (high - reward) if on_simplex else super()._as_loss(reward)

    def _guarantee(self, rounds: int) -> Guarantee | None:
        instance, played = self._instance, list(stages(self._state.epochs, rounds))
        log_odds = math.log(3 * len(played) / self._delta)
        union = log_odds + instance.log_comparators(rounds)
        regret = math.sqrt(2 * rounds * math.log(3 / self._delta)) + 2
        for length, (alpha, gamma, eta) in played:
            constants = instance.constants(alpha, gamma)
            if alpha == 0 or eta > constants.largest_eta:
                return None
            regret += (constants.b + alpha * constants.G) * length
            regret += union * max(1 / alpha, constants.B)
            regret += eta * constants.squared_norms(length, log_odds)
        regret += instance.spread(rounds) / eta
        source = "Abernethy and Rakhlin 2009, with constants derived for Hannan"
        return self._bound(rounds, regret, source, kind="high-probability", delta=self._delta)


def _instance_for(domain: Domain, feedback_range: checks.Range | None) -> Instance:
    if isinstance(domain, Simplex):
        return SimplexInstance(domain, domain.dimension)
    if isinstance(domain, Ball) and domain.dimension > 1:
        # Linear losses about the origin are symmetric, so a lopsided range implies a constant term.
        offset = bool(domain.center.any() or sum(feedback_range or ()))
        return SphereInstance(domain, domain.dimension, constant_term=offset)
    if isinstance(domain, Ball):
        domain = Box(domain.center - domain.radius, domain.center + domain.radius)
    if isinstance(domain, Box):
        return BoxInstance(domain, max(domain._rank, 1))
    raise HannanError(
        f"AbernethyRakhlin needs a Simplex, Ball or Box, not {domain!r}; "
        "for another body use SCRiBLe, or BanditReduction with your own parts"
    )
