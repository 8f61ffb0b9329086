"""Thompson sampling for linear losses, with an unknown noise and a mean that may change."""

import math
from collections.abc import Callable
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from hannan.core.arrays import Matrix, Scratch, Vector, assign, constant, dot
from hannan.core.jit.state import entry_point
from hannan.core.learner import one_feedback
from hannan.core.random import Random
from hannan.geometry.domain import ConvexState, Domain
from hannan.geometry.solvers.linalg import add_scaled
from hannan.geometry.solvers.spanner import bounded, find_spanner
from hannan.linear.base import BanditState, LinearBandit

# The prior's deviation for the loss of each spanner point, as a multiple of the noise's.
_PRIOR = 3.0
# Draws are narrower than the posterior, which would explore too much.
_DRAW_WIDTH = 0.6
# The CUSUM test, in deviations: the most that one error counts, the bias let pass, and the alarm.
_LARGEST_STEP, _SLACK, _ALARM = 3.0, 0.15, 30.0
# A larger error, in deviations, is cut to this size, so that one wild loss is soon outweighed.
_WILD = 30.0


class PosteriorState(BanditState):
    """The loss vector is believed normal about `mean`, with covariance sigma^2 root' root.

    `root` has a row for each dimension of the domain's span. The noise's deviation sigma is
    `errors / sqrt(weight)`, where `errors` is a root of a sum of squares, kept so for its range.
    """

    oracle: ConvexState
    random: Random
    spanner: Matrix
    prior: Matrix
    root: Matrix
    mean: Vector
    errors: float = 0.0
    weight: float = 0.0
    largest: float = 0.0  # the size of the largest fitted loss since the restart
    rise: float = 0.0
    fall: float = 0.0
    rounds: int = 0
    restarted: int = 0
    opened: int = 0  # how many of the spanner's points were played since then
    along: Scratch[Vector]
    vector: Scratch[Vector]

    def sigma(self) -> float:
        return self.errors / math.sqrt(self.weight)

    def choose(self) -> None:
        # The prior is only as wide as the noise, so with little noise draws may miss a direction.
        if self.opened < len(self.spanner) and self.rounds - self.restarted <= len(self.spanner):
            assign(self.point, self.spanner[self.opened])
            self.opened += 1
            return
        self.random.normals(self.along)
        # Without noise sigma would vanish, and untried directions would stay so for good.
        least = self.largest / math.sqrt(1 + self.rounds - self.restarted)
        width = _DRAW_WIDTH * max(self.sigma(), least) if self.errors > 0 else 1.0
        assign(self.vector, self.mean)
        for j in range(len(self.root)):
            add_scaled(self.vector, width * self.along[j], self.root[j])
        self.oracle.minimize(self.vector, self.point)

    def learn(self, note: Vector, loss: float) -> None:
        """A step of the Kalman filter in Potter's square-root form, with slow forgetting."""
        loss = self.centred(loss)
        rank, root, gain = len(self.root), self.root, self.vector
        error, spread = loss - dot(note, self.mean), self.spread(note)
        if self.errors > 0 and self.rounds - self.restarted >= 2 * rank:
            deviation = self.sigma() * spread
            error = min(max(error, -_WILD * deviation), _WILD * deviation)
            if self.has_changed(error / deviation):
                self.restart()
                error, spread = loss, self.spread(note)
        self.rounds += 1
        kept = 1 - min(0.5 / self.rounds, 0.1 / rank)
        self.errors = math.hypot(math.sqrt(kept) * self.errors, error / spread)
        self.weight = kept * self.weight + 1
        gain[:] = 0.0
        for j in range(rank):
            add_scaled(gain, self.along[j], root[j])
        add_scaled(self.mean, error / spread**2, gain)
        self.largest = max(self.largest, abs(dot(note, self.mean)))
        shrink, growth = 1 / (spread * (spread + 1)), 1 / math.sqrt(kept)
        for j in range(rank):
            row, share = root[j], shrink * self.along[j]
            for i in range(len(gain)):
                row[i] = growth * (row[i] - share * gain[i])

    def overhear(self, play: Vector, loss: float) -> None:
        self.learn(play, loss)

    def spread(self, play: Vector) -> float:
        """The deviation of this play's loss about its forecast, over sigma. It sets `along`."""
        for j in range(len(self.root)):
            self.along[j] = dot(self.root[j], play)
        return math.sqrt(1 + dot(self.along, self.along))

    def has_changed(self, error: float) -> bool:
        step = min(max(error, -_LARGEST_STEP), _LARGEST_STEP)
        self.rise = max(0.0, self.rise + step - _SLACK)
        self.fall = max(0.0, self.fall - step - _SLACK)
        return max(self.rise, self.fall) > _ALARM

    def restart(self) -> None:
        """Forget the mean. The noise is kept as a first guess, which soon gives way."""
        for j in range(len(self.root)):
            assign(self.root[j], self.prior[j])
        self.mean[:] = 0.0
        self.rise = self.fall = self.largest = 0.0
        self.restarted, self.opened = self.rounds, 0
        kept = min(1.0, len(self.root) / self.weight)
        self.errors *= math.sqrt(kept)
        self.weight *= kept


class LinearThompson(LinearBandit):
    """Draws a plausible loss vector, and plays the best point for it.

    It is the linear bandit to try first: it learns in hundreds of rounds, needs no horizon or
    range, and ignores the unit of the losses. It measures the noise as it goes, and starts afresh
    when its forecasts are wrong for long in one direction. An adversary can mislead it, so it has
    no guarantee; `Guarded` adds one.

    The idea is from Agrawal and Goyal, "Thompson sampling for contextual bandits with linear
    payoffs" (ICML 2013, arXiv:1209.3352).

    Args:
        domain: Any bounded domain. On `Paths`, it hears a path's total loss.
        seed: Fixes the random draws.

    Examples:
        >>> learner = hn.LinearThompson(hn.Box(-1, 1, n=2), seed=0)
        >>> for _ in range(50):
        ...     play = learner.act()
        ...     learner.update(loss=3 * play[0] - 2 * play[1])
        >>> learner.act()
        array([-1.,  1.])
    """

    _rate = "none; learns fastest in practice"

    def __init__(self, domain: Domain, *, seed: int | None = None) -> None:
        super().__init__(bounded(domain, "LinearThompson"), None)
        points, duals, _ = find_spanner(domain)
        self._start(
            PosteriorState,
            seed,
            oracle=domain._new_state(),
            spanner=constant(points),
            prior=constant(_PRIOR * duals),
            root=_PRIOR * duals,
            **self._centring(),
            along=np.zeros(len(duals)),
        )

    def observe(
        self, play: ArrayLike, *, reward: float | None = None, loss: float | None = None
    ) -> None:
        """Learn from the `loss` or `reward` of any `play`, such as an earlier one or a log's."""
        value = one_feedback(reward, loss, None)
        self._learn(self._checked_play(play), value if reward is None else -value)

    @cached_property
    def _learn(self) -> Callable[[Vector, float], None]:
        return entry_point(self._state, "learn", self._state.point, 0.0)
