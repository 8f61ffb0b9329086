"""Flaxman, Kalai and McMahan's gradient descent without a gradient."""

import math

from hannan.core import checks
from hannan.core.arrays import Vector, assign, norm
from hannan.core.doubling import Epochs, epochs, epochs_regret
from hannan.core.errors import HannanError
from hannan.core.guarantee import Guarantee
from hannan.core.random import Random
from hannan.core.traits import Traits
from hannan.geometry import domain as domains
from hannan.geometry.ball import Ball
from hannan.geometry.box import Box
from hannan.geometry.domain import ConvexDomain, ConvexState, Domain
from hannan.geometry.solvers.linalg import add_scaled
from hannan.linear.base import BanditState, LinearBandit

_PROBE, _SHRINK, _STEP = range(3)  # an epoch's settings: the paper's delta, alpha and nu


class FKMState(BanditState):
    """The paper's x is `unshrunk`, moved towards `center` by the share `_SHRINK`."""

    body: ConvexState
    center: Vector
    movable: bool
    unshrunk: Vector
    direction: Vector
    random: Random
    epochs: Epochs

    def choose(self) -> None:
        length = 0.0
        while self.movable and length < 1e-6:  # a shorter one is mostly rounding
            self.random.direction(self.direction)
            self.body.flatten(self.direction)
            length = norm(self.direction)
        kept, probe = 1.0 - self.epochs.setting(_SHRINK), self.epochs.setting(_PROBE)
        for i in range(len(self.point)):
            self.direction[i] /= length if self.movable else 1.0
            offset = kept * (self.unshrunk[i] - self.center[i]) + probe * self.direction[i]
            self.point[i] = self.center[i] + offset

    def write_note(self, note: Vector) -> None:
        assign(note, self.direction)

    def learn(self, note: Vector, loss: float) -> None:
        kept = 1.0 - self.epochs.setting(_SHRINK)
        if kept > 0.0:
            step = self.epochs.setting(_STEP) * (self.centred(loss) / self.unit) / kept
            add_scaled(self.unshrunk, -step, note)
            self.body.project(self.unshrunk, self.unshrunk)
        if self.epochs.advance():
            assign(self.unshrunk, self.center)


class FKM(LinearBandit):
    """Gradient descent on a gradient estimated from one loss, at a random nearby point.

    It needs only a projection, and is the one bandit learner here that takes convex losses. Its
    regret grows as T^(3/4) on linear losses, and as T^(5/6) on convex ones. From Flaxman, Kalai and
    McMahan, "Online convex optimization in the bandit setting: gradient descent without a gradient"
    (SODA 2005, arXiv:cs/0408007).

    Args:
        domain: A bounded convex set. A `ConvexSet` must declare its `radius` and `inner_radius`.
        horizon: The number of rounds to tune for. Without one it restarts as the rounds double.
        convex: Tune for any bounded convex losses, rather than for linear ones.
        feedback_range: The range of the loss of every point of the domain.
        seed: Fixes the random draws.

    Examples:
        >>> learner = hn.FKM(hn.Ball(1), horizon=20_000, convex=True, seed=0)
        >>> plays = []
        >>> for _ in range(20_000):
        ...     plays.append(x := learner.act()[0])
        ...     learner.update(loss=abs(x - 0.3) - 0.5)
        >>> bool(0.1 < np.mean(plays[10_000:]) < 0.5)
        True
    """

    _rate = "O(T^(3/4)), or O(T^(5/6)) on convex losses, expected"
    _state: FKMState
    domain: ConvexDomain
    # Its estimate ignores a constant, whether or not the loss stays linear.
    _takes_offsets = True

    def __init__(
        self,
        domain: Domain,
        *,
        horizon: int | None = None,
        convex: bool = False,
        feedback_range: checks.Range | None = (-1.0, 1.0),
        seed: int | None = None,
    ) -> None:
        body = domains.convex(domain, "FKM")
        if math.isinf(body._radius) or (body._rank and not body._inner_radius):
            raise HannanError(
                f"FKM needs a bounded domain, not {domain!r}; "
                "a ConvexSet must declare its radius and inner_radius"
            )
        super().__init__(body, feedback_range)
        self._horizon, self._convex = checks.horizon(horizon), bool(convex)
        self._start(
            FKMState,
            seed,
            point=body._center.copy(),
            body=body._new_state(),
            center=body._center,
            movable=body._rank > 0,
            **self._centring(),
            unshrunk=body._center.copy(),
            epochs=epochs(self._horizon, self._tune),
        )

    @property
    def _traits(self) -> Traits:
        return super()._traits._replace(convex_bandit=self._convex)

    def _tune(self, rounds: int, share: float) -> tuple[float, float, float]:
        inner, outer = self.domain._inner_radius, self.domain._radius
        if not self.domain._rank:
            return 0.0, 1.0, 0.0
        hardness = self.domain._rank * outer / inner / math.sqrt(rounds)
        if self._convex:
            shrink = min((1.5 * hardness) ** (1 / 3), 1.0)
            probe = min((hardness**2 / 12) ** (1 / 3), shrink)
        else:
            probe = shrink = min(math.sqrt(hardness), 1.0)
        return probe * inner, shrink, outer / math.sqrt(rounds)

    def _epoch_regret(self, rounds: int, share: float) -> float:
        body = self.domain
        if not body._rank:
            return 0.0
        probe, shrink, _ = self._tune(rounds, share)
        descent = body._rank * body._radius / probe * math.sqrt(rounds)
        if self._convex:
            return descent + (6 * probe / body._inner_radius / shrink + 2 * shrink) * rounds
        # The centre's loss is within 1 of the best point's if it is 0, or midway to the worst's.
        balanced = isinstance(body, Ball | Box) or not (body._center.any() or self._state.shift)
        return descent + (1 if balanced else 2) * shrink * rounds

    def _guarantee(self, rounds: int) -> Guarantee | None:
        regret = epochs_regret(self._horizon, rounds, self._epoch_regret)
        losses = "convex" if self._convex else "linear"
        source = f"the argument of Flaxman, Kalai and McMahan 2005, for {losses} losses"
        return self._bound(rounds, regret, source, kind="expected")
