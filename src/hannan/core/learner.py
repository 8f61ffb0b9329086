"""The contract that every learner keeps."""

import abc
import copy
import enum
import math
import random
import sys
from typing import Any, ClassVar, Literal, Protocol, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hannan.core import checks
from hannan.core.arrays import Matrix, Vector
from hannan.core.component import Component
from hannan.core.errors import HannanError
from hannan.core.guarantee import Adversary, Guarantee, Kind, Measure
from hannan.core.jit.state import State, is_compiled, walk, with_zeros
from hannan.core.player import (
    BanditOutcomes,
    LearnerRule,
    Outcomes,
    Player,
    new_player,
    replay,
)
from hannan.core.public_rule import PublicRule
from hannan.core.random import Random, Role, learner_random, stream_key
from hannan.core.traits import Conditions, Traits
from hannan.core.undo import undone_on_error

Feedback = Literal["full", "arm", "total", "edge"]

NO_DECISION = "update() has no decision to answer: call act() first, once for each update"


class Setting(enum.StrEnum):
    """The families of learners, in the order of `hannan list`."""

    EXPERTS = "experts"
    CONVEX = "convex losses"
    ARMS = "multi-armed bandit"
    CONTEXT = "contextual bandit"
    LINEAR = "linear bandit"


class DecisionSet(Protocol):
    """What the engine needs of a domain."""

    dimension: int

    def contains(self, point: ArrayLike) -> bool: ...

    def _lowest(self, costs: Matrix) -> Vector: ...


class Learner(Component, abc.ABC):
    """Something that decides, hears how it went, and decides again.

    To write your own, subclass this, call `super().__init__`, and define `act` and `update`. It
    then works with `run`, `simulate` and `check_learner`.

    Args:
        domain: The set of decisions; for n arms, `Simplex(n)`.
        feedback: What `update` is told.
            "full": the whole loss vector, as `update(losses)`.
            "arm": `act` gives an arm, and `update(loss=)` or `update(reward=)` that arm's result.
            "total": `act` gives a point, and `update(loss=)` or `update(reward=)` its result.
            "edge": `update(losses)` gets a loss vector that is NaN off the path played.
        feedback_range: The range of that feedback, or None for any finite number.

    Examples:
        >>> class Even(hn.Learner):
        ...     def __init__(self):
        ...         super().__init__(hn.Simplex(2), feedback="full")
        ...
        ...     def act(self):
        ...         return np.array([0.5, 0.5])
        ...
        ...     def update(self, losses):
        ...         pass
        >>> Even().run([[0, 1]])
        array([[0.5, 0.5]])
    """

    # The family, and the guarantee in a few words, for `hannan list`.
    _setting: ClassVar[Setting]
    _rate: ClassVar[str] = ""

    def __init__(
        self, domain: DecisionSet, *, feedback: Feedback, feedback_range: checks.Range | None = None
    ) -> None:
        self.domain = domain
        self.feedback = checks.one_of("feedback", feedback, ("full", "arm", "total", "edge"))
        self.feedback_range = checks.feedback_range(feedback_range)

    @abc.abstractmethod
    def act(self) -> Any:
        """The next decision."""

    @abc.abstractmethod
    def update(self, *args: Any, **keywords: Any) -> None:
        """Learn from the result of the latest decision."""

    def guarantee(self, rounds: int) -> Guarantee | None:
        """The bound on regret after `rounds` rounds, or None where no proof covers this learner."""
        rounds = checks.count("rounds", rounds)
        return self._guarantee(rounds)

    def _guarantee(self, rounds: int) -> Guarantee | None:
        return None

    def reseed(self, seed: int | None) -> None:
        """Start a fresh random stream. A learner of your own that draws must override this."""

    def run(self, losses: ArrayLike) -> NDArray[Any]:
        """Play one round for each row of `losses`, exactly as `act` and `update` would.

        A bandit learner hears only its own decision's loss. Returns the decisions, one a round.
        After an error, the learner is as it was before the call.
        """
        return self._run_table(checks.array("losses", losses, (None, self.domain.dimension)))

    def _run_table(self, table: Matrix, given: Matrix | None = None) -> NDArray[Any]:
        """`run` on a checked `table`. It plays a copy, and then becomes that copy."""
        working = copy.deepcopy(self)
        decisions = working._replay_table(table, given)
        vars(self).clear()
        self.__setstate__(working.__getstate__())
        return decisions

    def _replay_table(self, table: Matrix, given: Matrix | None) -> NDArray[Any]:
        given = np.zeros((len(table), 0)) if given is None else given
        return replay(self._player(0, False), table, given, self.feedback == "arm")

    # The rest is how a learner describes itself to a driver. These defaults rest on the public
    # methods alone, and so serve a user's own class.

    @property
    def _traits(self) -> Traits:
        has_chances = self.feedback == "arm" and "probabilities" in dir(self)
        shows = self.feedback == "full" or has_chances
        generators = np.random.Generator | np.random.RandomState | random.Random
        draws = any(isinstance(value, generators) for value in vars(self).values())
        return Traits(
            accepted=self.feedback_range,
            takes_delay=self.feedback == "full" or (has_chances and "observe" in dir(self)),
            shows_first_share=shows,
            shows_mixed_play=shows,
            shares_stream=draws and type(self).reseed is Learner.reseed,
        )

    def _under_delay(self, delay: int) -> Self:
        """The form of this learner that an experiment with this delay plays, and bounds."""
        return self

    def _player(self, delay: int, hears_rewards: bool) -> Player:
        """A player around this very learner: a driver plays a copy of one or the other."""
        return new_player(self._public_rule(delay, hears_rewards), self._new_outcomes(delay + 1))

    def _public_rule(self, delay: int, hears_rewards: bool) -> PublicRule:
        return PublicRule(
            learner=self,
            latest=[],
            hears_rewards=hears_rewards,
            late=delay > 0,
            shows_chances=self._traits.shows_mixed_play,
        )

    def _new_outcomes(self, rows: int) -> Outcomes:
        """Room for what it hears of so many decisions."""
        if self.feedback in ("arm", "total"):
            return BanditOutcomes(rows=np.zeros(rows))
        checks.memory("the losses that wait", 8.0 * rows * self.domain.dimension)
        return Outcomes(rows=np.zeros((rows, self.domain.dimension)))

    def _mixed_play(self: Any) -> Vector:
        return np.asarray(self.act() if self.feedback == "full" else self.probabilities)

    def _first_share(self) -> float:
        return float(self._mixed_play()[0])

    def _rekey(self, key: int) -> None:
        """Take the random stream of one run of a simulation."""
        self.reseed(key % 2**32)

    def _is_new(self) -> bool:
        """Whether it has learnt nothing, which is where proofs start."""
        return True

    def _guarantee_under(self, conditions: Conditions, rounds: int) -> Guarantee | None:
        """The best bound for an experiment. The driver checks that it covers the adversary."""
        return None if conditions.delay else self.guarantee(rounds)


class BuiltinLearner(Learner):
    """A learner whose steps are the methods of a `State`.

    Its constructor ends in `_start`, and its `_guarantee` in `_bound`.
    """

    _state: State

    def _start(self, kind: type[State], seed: int | None = None, /, **fields: Any) -> None:
        """Make the state from the family's fields, its own, and a random stream if it draws."""
        stream = {"random": learner_random(seed)} if "random" in kind._offsets else {}
        given = stream | self._base_fields() | fields
        self._state = with_zeros(kind, self.domain.dimension, **given)

    def _base_fields(self) -> dict[str, Any]:
        """The fields that all the family's states have."""
        return {}

    def _bound(
        self,
        rounds: int,
        regret: float | None,
        source: str,
        *,
        kind: Kind,
        adversary: Adversary = "adaptive",
        measure: Measure | None = None,
        **terms: Any,
    ) -> Guarantee | None:
        """The guarantee for a `regret` in `_regret_unit`s, capped at the trivial one.

        There is none without a range or a finite value, or for a subclass with steps of its own.
        By default an expected bound is on pseudo-regret, and the other kinds on regret.
        `terms` are further fields of the `Guarantee`, such as `delta`.
        """
        if regret is None or self.feedback_range is None or not self._has_own_steps():
            return None
        proved, trivial = regret * self._regret_unit, rounds * self._worst_round
        if not math.isfinite(proved):
            return None
        return Guarantee(
            regret=min(proved, trivial),
            uncapped=proved if proved > trivial else None,
            measure=measure or ("pseudo-regret" if kind == "expected" else "regret"),
            kind=kind,
            adversary=adversary,
            source=source,
            **terms,
        )

    @property
    def _regret_unit(self) -> float:
        """The unit of the family's proofs: by default, losses from 0 to 1."""
        return width(self.feedback_range)

    @property
    def _worst_round(self) -> float:
        """The most regret that one round can add."""
        return width(self.feedback_range)

    def reseed(self, seed: int | None) -> None:
        """Start a fresh random stream, keeping all that was learnt."""
        key = stream_key(seed, Role.LEARNER)
        if (stream := random_of(self._state)) is not None:
            stream.key, stream.counter = key, 0

    def _rekey(self, key: int) -> None:
        super()._rekey(key)
        if (stream := random_of(self._state)) is not None:
            stream.key = key

    def _has_own_steps(self) -> bool:
        """False for a user's subclass that decides or learns in its own way."""
        steps = (getattr(self, name, self.act) for name in ("act", "update", "observe"))
        return all(step.__module__.startswith("hannan.") for step in steps)

    def _plays_by_state(self) -> bool:
        """Whether playing `_as_rule` does what `act` and `update` would."""
        return self._has_own_steps()

    def _as_rule(self, hears_rewards: bool) -> LearnerRule:
        """The Rule that plays `_state`: by default, the state itself."""
        return self._state  # type: ignore[return-value]

    def _player(self, delay: int, hears_rewards: bool) -> Player:
        if not self._plays_by_state():
            return super()._player(delay, hears_rewards)
        return new_player(self._as_rule(hears_rewards), self._new_outcomes(delay + 1))

    def _run_table(self, table: Matrix, given: Matrix | None = None) -> NDArray[Any]:
        if not (self._plays_by_state() and is_compiled(self._state)):
            return super()._run_table(table, given)
        with undone_on_error(self._state):
            return self._replay_table(table, given)

    def _is_new(self) -> bool:
        new = type(self)(*self._given[0], **self._given[1])._snapshot()
        return all(
            np.array_equal(value, new.get(path, value), equal_nan=not isinstance(value, int))
            for path, value in self._snapshot().items()
            if "random." not in path and isinstance(value, int | float | np.ndarray)
        )


def random_of(state: State) -> Random | None:
    parts = (getattr(owner, name) for _, owner, name in walk(state))
    return next((part for part in parts if isinstance(part, Random)), None)


def width(ends: checks.Range | None) -> float:
    return math.inf if ends is None else ends[1] - ends[0]


def finite_ends(feedback_range: checks.Range | None) -> checks.Range:
    """The ends of a range; for None, those of the finite numbers."""
    return feedback_range or (-sys.float_info.max, sys.float_info.max)


def one_feedback(reward: Any, loss: Any, feedback_range: checks.Range | None) -> float:
    """The checked value of whichever of `reward` and `loss` was given."""
    if (reward is None) == (loss is None):
        raise HannanError("give exactly one of reward= and loss=")
    name, value = ("loss", loss) if reward is None else ("reward", reward)
    real, (low, high) = checks.number(name, value), finite_ends(feedback_range)
    return real if low <= real <= high else float(checks.array(name, real, (), (low, high)))
