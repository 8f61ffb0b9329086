"""What every environment offers the simulator."""

import abc
import math
from typing import Any, ClassVar, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Integers, Matrix, Vector, assign, constant
from hannan.core.component import Component
from hannan.core.errors import HannanError
from hannan.core.guarantee import Adversary, Guarantee
from hannan.core.jit.kernel import kernel
from hannan.core.jit.state import State, with_zeros
from hannan.core.learner import DecisionSet, Learner
from hannan.core.player import LearnerRule, Player
from hannan.core.random import Random
from hannan.core.traits import Conditions
from hannan.geometry.simplex import Simplex
from hannan.simulation.record import Record

# Arrays by name, each with a row for each run.
Tally = dict[str, Matrix]

UNBOUNDED = (-math.inf, math.inf)


class EnvironmentState(State):
    """`draw` sets round t's `losses`, and their expected values `means` where it has them.

    It also sets the `context` that the learner sees before it acts. The `extras` are numbers of
    its own that are recorded at each checkpoint. Both are empty by default.
    """

    random: Random
    losses: Vector
    means: Vector
    context: Vector
    extras: Vector

    def draw(self, t: int, learner: Any, plays: Vector) -> None:
        """An adaptive adversary may look at the sum of the `plays`, and at the `learner`.

        That has not yet decided in round t.
        """
        raise NotImplementedError

    def cost(self, learner: LearnerRule, losses: Vector) -> float:
        """What the latest decision loses, given this round's `losses` or its `means`."""
        return learner.cost(losses)

    def add_to(self, totals: Vector) -> None:
        """Add this round's losses to the sums from which the best fixed decision is found."""
        for i in range(len(totals)):
            totals[i] += self.losses[i]

    def teach(self, player: Player, loss: float) -> bool:
        """End the round, in which `cost` gave `loss`. False if the feedback is out of range."""
        return player.learn(loss, self.losses)


_State = TypeVar("_State", bound=EnvironmentState)


class Movement(NamedTuple):
    """By each checkpoint, at most how far the best decision has moved in all, and how often.

    A bound for switches among experts says nothing of points, so their moves are not counted.
    """

    path_length: Vector
    switches: Vector | float = math.inf


class Environment(Component, abc.ABC):
    """A source of one loss a round.

    For one of your own, see `Adversary`, `Table`, `ConvexLosses` and `hannan.compiled`.

    Attributes:
        dimension: The number of arms, experts or coordinates.
        adversary: "stochastic", "oblivious" or "adaptive", as in `Guarantee`.

    Examples:
        >>> arms = hn.environments.Bernoulli([0.9, 0.8])
        >>> arms.dimension, arms.adversary, round(arms.lai_robbins, 4)
        (2, 'stochastic', 2.2521)
    """

    dimension: int
    adversary: Adversary

    # Whether each loss is 1 minus a reward, which is then what a learner over arms is told.
    _gives_rewards: ClassVar[bool] = False
    # The range of one coordinate; None where that is checked only as each loss is heard.
    _range: checks.Range | None = (0.0, 1.0)
    # The expected losses, where they never change.
    _means: Vector | None = None
    _means_change: bool = False
    # The length of each round's context, and `Conditions.norms`.
    _features: int = 0
    _norms: tuple[float, float] | None = None
    # The length of its state's `extras`.
    _extras: int = 0

    @property
    def lai_robbins(self) -> float | None:
        """The constant C of Lai and Robbins's line C ln T, or None where it is not known.

        A learner that does well on every set of such arms has, as T grows, an expected regret of
        at least C ln T on these. From T. L. Lai and H. Robbins, "Asymptotically efficient adaptive
        allocation rules", Advances in Applied Mathematics 6, 1985,
        doi:10.1016/0196-8858(85)90002-8.
        """
        return None

    @property
    def _name(self) -> str:
        return type(self).__name__

    # Playing.

    @abc.abstractmethod
    def _new_state(self, rounds: int) -> EnvironmentState: ...

    def _make(self, kind: type[_State], **fields: Any) -> _State:
        """A new state. An array that is not given has a zero for each coordinate."""
        given = {"context": np.zeros(self._features), "extras": np.zeros(self._extras)}
        if self._means is not None:
            given["means"] = self._means.copy()
        return with_zeros(kind, self.dimension, **{"random": Random(key=0)} | given | fields)

    def _meet(
        self, learner: Learner, rounds: int, delay: int, key: int | None
    ) -> tuple[Player, EnvironmentState]:
        """The two sides of a match. `key` is the environment's, if they are for one run alone."""
        return learner._player(delay, self._gives_rewards), self._new_state(rounds)

    # Which learners fit, and which of their bounds hold.

    def _check(self, learner: Learner, rounds: int, delay: int) -> None:
        """Refuse a learner of the right size that still cannot play here."""
        self._new_state(rounds)  # refuses a table that is too short
        learner.domain._lowest(np.ones((1, self.dimension)))  # refuses a domain with no best point
        given = self._range
        if given and given != UNBOUNDED and learner.feedback == "total":
            given = total_range(learner.domain, self._examples(learner.domain, rounds))
        check_range(learner, given, self._name)

    def _examples(self, domain: DecisionSet, rounds: int) -> Matrix:
        """Loss vectors that it can give a learner on `domain`: all, the worst, or a sample."""
        examples = np.empty((example_count(self.dimension), self.dimension))
        _sample(self._new_state(rounds), np.linspace(0, rounds - 1, len(examples)), examples)
        return examples

    def _conditions(self, domain: DecisionSet, delay: int) -> Conditions:
        return Conditions(self.adversary, delay, self._means, self._norms)

    def _admits(self, learner: Learner, guarantee: Guarantee) -> bool:
        """Whether a bound that the learner gave under `_conditions` holds here."""
        # With contexts, regret is against the best arm for each, and not against one fixed arm.
        heeds_contexts = not self._features or bool(learner._traits.features)
        return heeds_contexts and guarantee.covers(self.adversary)

    def _movement(self, checkpoints: Integers) -> Movement | None:
        """How the decisions move against which dynamic regret is taken, where that is known."""
        return None

    # Measuring regret.

    def _width(self, domain: DecisionSet) -> int:
        """How many of a checkpoint's totals the best fixed decision depends on."""
        return 1 if isinstance(domain, Simplex) else self.dimension

    def _least(self, domain: DecisionSet, totals: Any, checkpoints: Integers) -> Any:
        """The best fixed decision's loss. The last axes of `totals` are checkpoints and sums."""
        return domain._lowest(totals.reshape(-1, totals.shape[-1])).reshape(totals.shape[:-1])

    def _tally(self, domain: DecisionSet, record: Record) -> Tally:
        """The measures that differ with each run's draws, for one batch."""
        return {"regret": record.incurred - self._least(domain, record.totals, record.checkpoints)}

    def _against_means(self, domain: DecisionSet, checkpoints: Integers, tally: Tally) -> Tally:
        """The measures whose comparator is the same in every run."""
        totals, least_each_round = self._mean_totals(checkpoints)
        found = {}
        if totals is not None:
            found["pseudo_regret"] = tally["expected"] - self._least(domain, totals, checkpoints)
        if least_each_round is not None and self._has_best_each_round(domain):
            found["dynamic_regret"] = tally["expected"] - least_each_round
        return found

    def _mean_totals(self, checkpoints: Integers) -> tuple[Matrix | None, Vector | None]:
        """Expected total losses at each checkpoint, and those of each round's best decision."""
        return None if self._means is None else np.outer(checkpoints, self._means), None

    def _has_best_each_round(self, domain: DecisionSet) -> bool:
        return isinstance(domain, Simplex)


@kernel
def _sample(state: EnvironmentState, rounds: Vector, out: Matrix) -> None:
    for row in range(len(out)):
        state.draw(int(rounds[row]), out[row], out[row])
        assign(out[row], state.losses)


def total_range(domain: DecisionSet, losses: Matrix) -> checks.Range | None:
    """The least and the most that a point of `domain` loses on any row of `losses`."""
    return (domain._lowest(losses).min(), -domain._lowest(-losses).min()) if len(losses) else None


def example_count(dimension: int) -> int:
    return max(2, min(256, 10**6 // dimension))


def far_points(domain: Any) -> Matrix:
    """Some extreme points. Each is the furthest along the one before it, so they are long ones."""
    points = np.random.default_rng(0).standard_normal((8, domain.dimension))
    points = np.vstack([points, -points])
    for _ in range(3):
        points = np.array([domain.minimize(-point) for point in points])
    return points


def takes(learner: Learner, given: checks.Range) -> bool:
    low, high = checks.with_rounding(*learner._traits.accepted or UNBOUNDED)
    return bool(low <= given[0] and given[1] <= high)


def check_range(learner: Learner, given: checks.Range | None, source: str) -> None:
    if given == UNBOUNDED:
        if learner.feedback_range is not None:
            raise HannanError(f"{source}'s feedback has no bounds: give it feedback_range=None")
    elif given and not takes(learner, given):
        low, high = learner._traits.accepted or UNBOUNDED
        raise HannanError(
            f"{source} gives feedback from {given[0]:g} to {given[1]:g}, "
            f"outside its range of {low:g} to {high:g}: widen its feedback_range"
        )


def check_delay(learner: Learner, delay: int) -> None:
    if delay and not learner._traits.takes_delay:
        raise HannanError(
            "it needs `observe` and `probabilities` to learn from delayed feedback"
            if learner.feedback == "arm"
            else "it must hear each loss before it acts again: use delay=0"
        )


def parameters(
    name: str, value: ArrayLike, dimensions: int = 1, within: checks.Range | None = None
) -> Any:
    """A checked, unchanging array that is not empty."""
    values = checks.array(name, value, (None,) * dimensions, within)
    if values.size == 0:
        raise HannanError(f"{name} must not be empty")
    return constant(values)
