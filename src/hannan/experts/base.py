"""What all expert rules share: a prior, experts that sleep, and learning from regrets."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Mask, Matrix, Scratch, Vector, constant
from hannan.core.elementary import exp_negative
from hannan.core.errors import HannanError
from hannan.core.guarantee import Guarantee
from hannan.core.jit.kernel import inline_kernel
from hannan.core.jit.state import entry_point
from hannan.core.learner import Setting
from hannan.core.point_learner import Differentiable, FullInformationLearner, PointState
from hannan.geometry.simplex import Simplex

# Far enough inside the floats' range that sums of losses and their reciprocals stay finite.
_LARGEST_LOSS = 1e290
SMALLEST_SCALE = 1e-300


class ExpertState(PointState):
    """A rule defines `weigh` and `credit`. They touch no other field declared here, so a caller
    with late feedback, such as a `Combiner`, may call them in any order.
    """

    prior: Vector
    awake: Mask
    latest: Scratch[Vector]

    def weigh(self, awake: Mask, out: Vector) -> None:
        """Write weights that sum to 1 over those `awake`, of whom there is at least one."""
        raise NotImplementedError

    def credit(self, regrets: Vector) -> None:
        """Take one round's regrets: the loss paid less each expert's, and 0 for a sleeper."""
        raise NotImplementedError

    def reweigh(self) -> None:
        self.weigh(self.awake, self.point)

    def learn(self, weights: Vector, losses: Vector) -> None:
        paid = mix(weights, losses)
        for i in range(len(losses)):
            self.latest[i] = paid - losses[i] if self.awake[i] else 0.0
        self.credit(self.latest)
        for i in range(len(losses)):
            self.awake[i] = True
        self.reweigh()


class ExpertLearner(FullInformationLearner):
    """A learner over `n` experts. A rule's constructor calls this one, and then `_start`."""

    _setting = Setting.EXPERTS
    _state: ExpertState
    # Whether each `act` is a decision that waits for its own `update`.
    _delayed: bool | None = False

    def __init__(
        self, n: int, prior: ArrayLike | None, feedback_range: checks.Range | None
    ) -> None:
        super().__init__(Simplex(n), feedback_range)
        self._prior = _checked_prior(prior, self.domain.dimension)
        # ln(n) for the uniform prior.
        self._complexity = -math.log(self._prior.min())
        low, high = self.feedback_range or (0.0, 0.0)
        self._width = high - low
        self._some_sleep = False

    @cached_property
    def _accepted(self) -> checks.Range:
        return self.feedback_range or (-_LARGEST_LOSS, _LARGEST_LOSS)

    def _base_fields(self) -> dict[str, Any]:
        awake = np.ones(len(self._prior), np.bool_)
        return {"point": self._prior.copy(), "prior": self._prior, "awake": awake}

    def guarantee(self, rounds: int) -> Guarantee | None:
        """The bound on regret after `rounds` rounds, or None where no proof covers this learner."""
        if len(self._prior) == 1:
            return self._bound(checks.count("rounds", rounds), 0.0, "one expert", kind="worst-case")
        return super().guarantee(rounds)

    @cached_property
    def _reweigh(self) -> Callable[[], None]:
        return entry_point(self._state, "reweigh")

    def _decide(self) -> None:
        """Make a decision that will be answered late."""
        self._state.choose()

    def act(self, *, awake: ArrayLike | None = None) -> Vector:
        """The experts' weights for this round, as a new array.

        Args:
            awake: True or False for each expert, for this round only. Sleepers get no weight, and
                `update` ignores their losses, which may be NaN. The guarantee then holds against
                each expert over the rounds when it was awake, though `rounds` counts them all.
        """
        if self._delayed:
            if awake is not None:
                raise HannanError("with delayed=True no expert can sleep; leave out awake=")
            self._decide()
        elif awake is not None or self._some_sleep:
            mask = np.True_ if awake is None else _checked_mask(awake, len(self._prior))
            self._state.awake[:] = mask
            self._some_sleep = not mask.all()
            self._reweigh()
        return self._state.point.copy()

    def update(self, loss: ArrayLike | Differentiable) -> None:
        """Learn from this round's loss of each expert, or a `ConvexLoss` of the weights."""
        if callable(gradient := getattr(loss, "gradient", None)):
            if self._delayed:
                raise HannanError("with delayed=True, give the gradient at the weights played")
            loss = gradient(self._state.point.copy())
        shape = self._prior.shape
        if self._some_sleep:
            unheard = min(max(0.0, self._accepted[0]), self._accepted[1])
            loss = np.where(self._state.awake, checks.floats("loss", loss, shape), unheard)
        self._step(checks.array("loss", loss, shape, self._accepted))
        self._some_sleep = False

    def run(self, losses: ArrayLike) -> Matrix:
        """Play one round for each row of `losses`, all awake, and return the weights."""
        table = checks.array("losses", losses, (None, len(self._prior)), self._accepted)
        if self._some_sleep and len(table):
            self.act()
        return self._run_table(table)

    def _restore(self, snapshot: dict[str, object]) -> None:
        super()._restore(snapshot)
        self._some_sleep = not self._state.awake.all()


def _checked_prior(prior: ArrayLike | None, n: int) -> Vector:
    weights = np.ones(n) if prior is None else checks.array("prior", prior, (n,))
    if not weights.min() > max(0.0, 1e-100 * weights.max()):
        raise HannanError(
            "every prior weight must be above 0, and at least 1e-100 of the largest; "
            "leave out an expert that should never count"
        )
    relative: Vector = weights / weights.max()
    return constant(relative / float(relative.sum()))


def _checked_mask(awake: ArrayLike, n: int) -> Mask:
    flags = checks.floats("awake", awake, (n,))
    mask: Mask = flags == 1
    if not (mask | (flags == 0)).all():
        raise HannanError("awake must hold True or False for each expert")
    if not mask.any():
        raise HannanError("at least one expert must be awake")
    return mask


@inline_kernel
def mix(weights: Vector, values: Vector) -> float:
    """The weighted mean, exact where all that have weight agree.

    A scale-free rule would take the rounding in a plain sum for a real difference.
    """
    rough, correction = 0.0, 0.0
    for i in range(len(weights)):
        rough += weights[i] * values[i]
    for i in range(len(weights)):
        correction += weights[i] * (values[i] - rough)
    return rough + correction


@inline_kernel
def normalize(weights: Vector, prior: Vector, awake: Mask) -> None:
    """Scale `weights` to sum to 1. If all are 0, use the prior of those awake."""
    total = 0.0
    for i in range(len(weights)):
        total += weights[i]
    if total < SMALLEST_SCALE:
        total = 0.0
        for i in range(len(weights)):
            weights[i] = prior[i] if awake[i] else 0.0
            total += weights[i]
    for i in range(len(weights)):
        weights[i] /= total


@inline_kernel
def exponential_weights(
    scores: Vector, rate: float, prior: Vector, awake: Mask, out: Vector
) -> None:
    """Weights proportional to prior * exp(rate * scores), among those awake."""
    best = -math.inf
    for i in range(len(out)):
        best = max(best, scores[i] if awake[i] else -math.inf)
    for i in range(len(out)):
        weight = prior[i] * exp_negative(rate * (scores[i] - best))
        out[i] = weight if awake[i] else 0.0
    normalize(out, prior, awake)


@inline_kernel
def add_regrets(totals: Vector, regrets: Vector) -> float:
    """Add, then shift so that the leader has 0, which keeps differences precise for ever.

    Returns the shift.
    """
    best = -math.inf
    for i in range(len(totals)):
        totals[i] += regrets[i]
        best = max(best, totals[i])
    for i in range(len(totals)):
        totals[i] -= best
    return best


@inline_kernel
def widen_scale(scale: float, regrets: Vector, totals: Vector, squares: Vector) -> float:
    """The larger of `scale` and this round's regrets, with both sums brought into that unit.

    Sums kept relative to the largest regret neither overflow nor underflow.
    """
    exceeded = False
    for i in range(len(regrets)):
        exceeded |= abs(regrets[i]) > scale
    if not exceeded:
        return scale
    largest = scale
    for i in range(len(regrets)):
        largest = max(largest, abs(regrets[i]))
    shrink = scale / largest
    for i in range(len(regrets)):
        totals[i] *= shrink
        squares[i] *= shrink * shrink
    return largest
