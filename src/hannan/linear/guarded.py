"""A guard that gives any bandit a worst-case guarantee, by keeping a safe one in reserve."""

import copy
import math
from typing import Any, cast

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Vector, assign, dot
from hannan.core.errors import HannanError
from hannan.core.guarantee import Guarantee
from hannan.core.learner import (
    BuiltinLearner,
    DecisionSet,
    Feedback,
    Learner,
    finite_ends,
    random_of,
)
from hannan.core.player import hear, tell
from hannan.core.random import Random, learner_random
from hannan.core.traits import Traits
from hannan.geometry.ball import Ball
from hannan.geometry.box import Box
from hannan.geometry.domain import Domain
from hannan.geometry.paths import Paths, total_range
from hannan.geometry.points import Points
from hannan.geometry.polytope import Polytope
from hannan.geometry.simplex import Simplex
from hannan.linear.adversarial.geometric_hedge import GeometricHedgeP
from hannan.linear.base import BanditState, CertifyingBandit, LinearBandit
from hannan.linear.faces.face_bonus import FaceBonus
from hannan.linear.paths.flow_hedge import FlowHedge
from hannan.linear.paths.path_hedge import PathHedge
from hannan.linear.reduction.abernethy_rakhlin import AbernethyRakhlin

SAFE_SHARE = 0.1
# The guard's guarantee may fail four times as often as its reserve's.
_RESERVE_DELTA = 0.05 / 4


class GuardState(BanditState):
    """`lead` estimates how much less the safe learner would have lost, had it played every round.

    Losses are measured from their `mean` so far, which keeps that estimate steady. `handover` is
    the number of rounds after which the safe learner took over, or 0. A note holds whether it
    played, the point, and then the note of the learner that did. For the certificate, `confidence`
    is ln(vertices / delta), and `safe_certified` is the safe learner's own at the handover.
    """

    practical: BanditState
    safe: BanditState
    random: Random
    width: float
    mean: float
    lead: float = 0.0
    rounds: int = 0
    handover: int = 0
    safe_plays: bool = False
    confidence: float = 0.0
    safe_certified: float = 0.0

    def choose(self) -> None:
        self.safe_plays = self.handover > 0 or self.random.uniform() < SAFE_SHARE
        if self.safe_plays:
            self.safe.choose()
            assign(self.point, self.safe.point)
        else:
            self.practical.choose()
            assign(self.point, self.practical.point)

    def write_note(self, note: Vector) -> None:
        start = 1 + len(self.point)
        note[0] = self.safe_plays
        assign(note[1:start], self.point)
        if self.safe_plays:
            self.safe.write_note(note[start : start + len(self.safe.note)])
        else:
            self.practical.write_note(note[start : start + len(self.practical.note)])

    def learn(self, note: Vector, loss: Any) -> None:
        start, safe_played = 1 + len(self.point), note[0] > 0
        if safe_played:
            self.safe.learn(note[start : start + len(self.safe.note)], loss)
        else:
            self.practical.learn(note[start : start + len(self.practical.note)], loss)
        self.rounds += 1
        if self.handover == 0:
            if safe_played:
                self.practical.overhear(note[1:start], loss)
            self.compare(self.total(note[1:start], loss), safe_played)

    def total(self, play: Vector, loss: Any) -> float:
        return loss  # type: ignore[no-any-return]

    def compare(self, loss: float, safe_played: bool) -> None:
        self.lead += (loss - self.mean) * (1 - safe_played / SAFE_SHARE)
        self.mean += (loss - self.mean) / self.rounds
        if self.lead > self.width / 2 * (math.sqrt(self.rounds / SAFE_SHARE) + 1 / SAFE_SHARE):
            self.handover, self.safe_certified = self.rounds, self.safe.certified()

    def certified(self) -> float:
        now, watched = self.safe.certified(), self.handover or max(self.rounds, 1)
        log = self.confidence + math.log(watched * (watched + 1.0))
        luck = self.width * (math.sqrt(2 * log * watched / SAFE_SHARE) + log / SAFE_SHARE)
        then = self.safe_certified if self.handover else now
        proved = self.lead + luck + (1 / SAFE_SHARE - 1) * then + now
        return self.width * self.rounds if proved > self.width * self.rounds else proved


class EdgeGuardState(GuardState):
    def total(self, play: Vector, loss: Vector) -> float:
        return dot(loss, play)


class PublicSteps(BanditState):
    """Drives any other learner through its public methods. An arm is a corner of the simplex."""

    learner: Any

    def choose(self) -> None:
        decision, n = self.learner.act(), len(self.point)
        if self.learner.feedback == "arm":
            decision = np.eye(1, n, checks.count("the arm from act()", decision, 0, n - 1))[0]
        self.point[:] = checks.array("the point from act()", decision, (n,))

    def learn(self, play: Vector, loss: Any) -> None:
        by_edge = self.learner.feedback == "edge"
        tell(self.learner, hear("edge", play, loss) if by_edge else loss)


class Guarded(CertifyingBandit):
    """Follows a practical bandit for as long as it keeps up with a safe one.

    The safe learner plays a random tenth of the rounds. If the practical one falls behind it by
    more than chance explains, the safe one takes over for good. The result has a high-probability
    guarantee against adaptive adversaries, of about four times the safe learner's. That says
    nothing in short runs: on `Ball(5)` it beats the trivial bound from about 200,000 rounds.
    With `FaceBonus` in reserve it also earns a `certificate`, which says something far sooner.

    Args:
        practical: Any bandit, your own included. It is copied. `LinearThompson`, `PathLearner` and
            `PathUCB` also learn from the safe learner's rounds.
        safe: By default, the learner with a high-probability guarantee that suits the domain. Or
            give one of Hannan's bandits, with the same domain and feedback, which is copied. For a
            guarantee it must be new, have no horizon, and have such a guarantee itself. The
            guard's may fail with four times its `delta`, which by default makes 0.05.
        feedback_range: The range of a loss, for the default safe learner. By default it is the
            practical learner's, or else (-1, 1). On `Paths` it is one edge's, by default (0, 1).
        seed: Fixes the random draws of all three. By default they follow from the safe one's seed.

    Examples:
        >>> learner = hn.Guarded(hn.LinearThompson(hn.Ball(3)), seed=0)
        >>> plays = learner.run([[0.6, 0.0, -0.8]] * 1000)
        >>> print(learner.handover)
        None
        >>> learner.guarantee(10**7).kind
        'high-probability'
    """

    _rate = "about 4 times the safe learner's, high probability"
    _state: GuardState

    def __init__(
        self,
        practical: Learner,
        safe: Learner | None = None,
        *,
        feedback_range: checks.Range | None = None,
        seed: int | None = None,
    ) -> None:
        _check_bandit("practical", practical)
        if safe is None:
            safe = _reserve_for(practical, feedback_range)
        elif feedback_range is not None:
            raise HannanError("give feedback_range to the safe learner, whose range applies")
        safe = _checked_safe(practical, safe)
        feedback: Feedback = "edge" if safe.feedback == "edge" else "total"
        super().__init__(cast(Domain, safe.domain), safe.feedback_range, feedback)
        self._safe = copy.deepcopy(safe)
        is_new = safe._is_new()
        self._is_covered = is_new and getattr(safe, "_horizon", None) is None
        self._is_certified = is_new and safe._traits.certifies
        self._practical_range = finite_ends(practical._traits.accepted)
        if seed is None and (stream := random_of(safe._state)) is not None:
            seed = stream.key % 2**63
        random, (low, high) = learner_random(seed), self._total_range
        parts = _steps_of(practical, random), _steps_of(safe, random)
        self._start(
            EdgeGuardState if feedback == "edge" else GuardState,
            practical=parts[0],
            safe=parts[1],
            note=np.zeros(1 + safe.domain.dimension + max(part.note_size for part in parts)),
            random=random,
            width=high - low,
            mean=(low + high) / 2,
            confidence=_comparators(safe.domain, 1)[0] - math.log(getattr(safe, "_delta", 1.0)),
        )
        self.reseed(seed)

    @property
    def handover(self) -> int | None:
        """The number of rounds after which the safe learner took over, or None if it has not."""
        return self._state.handover or None

    def reseed(self, seed: int | None) -> None:
        """Start a fresh random stream, keeping all that was learnt."""
        super().reseed(seed)
        for part in (self._state.practical, self._state.safe):
            if isinstance(part, PublicSteps):
                part.learner.reseed(self._state.random.below(2**32))

    @property
    def _traits(self) -> Traits:
        traits, parts = super()._traits, (self._state.practical, self._state.safe)
        prompt = any(isinstance(part, PublicSteps) for part in parts)
        return traits._replace(takes_delay=traits.takes_delay and not prompt)

    @property
    def _total_range(self) -> checks.Range:
        return finite_ends(total_range(self.domain, self.feedback_range))

    @property
    def _accepted(self) -> checks.Range:
        low, high = finite_ends(self._safe._traits.accepted)
        return max(low, self._practical_range[0]), min(high, self._practical_range[1])

    @property
    def _edge_range(self) -> checks.Range:
        return self._accepted

    def _as_loss(self, reward: float) -> float:
        """Where offsets are free it is mirrored within the range, as the safe learner needs."""
        loss = sum(self._total_range) - reward if self._takes_offsets else -reward
        return checks.number("the negated reward", loss, *self._accepted)

    def _guarantee(self, rounds: int) -> Guarantee | None:
        p, (low, high) = SAFE_SHARE, self._total_range
        # The proof pads the safe learner's rounds with ones in which all points lose alike.
        can_pad = low <= 0 <= high or (self.feedback == "total" and self._takes_offsets)
        can_pad |= self._is_certified  # its bound holds after every round
        whole = self._safe.guarantee(rounds) if self._is_covered and can_pad else None
        if whole is None or whole.delta is None or 4 * whole.delta >= 1:
            return None
        if whole.measure != "regret" or not whole.covers("adaptive"):
            return None
        log = -math.log(whole.delta)
        most_tried = min(rounds, int(p * rounds + math.sqrt(2 * p * rounds * log) + log))
        if (tried := self._safe.guarantee(max(most_tried, 1))) is None:
            return None
        log_points, gap = _comparators(self.domain, rounds)
        log += log_points
        watching = (0.5 + math.sqrt(2 * log)) * math.sqrt(rounds / p) + (1.5 + log) / p + gap
        regret = (1 / p - 1) * tried.regret + whole.regret + (high - low) * watching
        source = f"the guard's bound, derived for Hannan, on that of {whole.source}"
        return self._bound(rounds, regret, source, kind="high-probability", delta=4 * whole.delta)


def _check_bandit(name: str, part: Learner) -> None:
    if not isinstance(part, Learner) or part.feedback == "full" or part._traits.features:
        raise HannanError(f"{name} must be a bandit learner without context, not {part!r}")


def _reserve_for(practical: Learner, feedback_range: checks.Range | None) -> BuiltinLearner:
    """The cheapest learner with a high-probability guarantee on the domain of `practical`."""
    domain, options = practical.domain, dict[str, Any](delta=_RESERVE_DELTA)
    if ends := practical.feedback_range if feedback_range is None else feedback_range:
        options["feedback_range"] = ends
    match domain:
        case Simplex() | Ball() | Box():
            return AbernethyRakhlin(domain, **options)
        case Polytope():
            return FaceBonus(domain, **options)
        case Paths():
            return (PathHedge if practical.feedback == "edge" else FlowHedge)(domain, **options)
        case Points():
            return GeometricHedgeP(domain, **options)
    raise HannanError(
        f"no learner has a high-probability guarantee on a {type(domain).__name__}; "
        "name a safe learner yourself, such as FKM"
    )


def _checked_safe(practical: Learner, safe: Learner) -> BuiltinLearner:
    """`safe`, if the two make a pair."""
    _check_bandit("safe", safe)
    if not isinstance(safe, BuiltinLearner) or safe.feedback_range is None:
        raise HannanError(
            f"safe must be one of Hannan's learners with a feedback_range, such as "
            f"AbernethyRakhlin, not {safe!r}; the practical learner comes first"
        )
    if (practical.feedback == "edge") != (safe.feedback == "edge"):
        raise HannanError(
            f"practical hears {practical.feedback!r} feedback and safe hears {safe.feedback!r}; "
            "give them the same"
        )
    n = safe.domain.dimension
    probes = np.random.default_rng(0).standard_normal((16, n))
    if practical.domain.dimension != n or not np.allclose(
        practical.domain._lowest(probes), safe.domain._lowest(probes), atol=0
    ):
        raise HannanError(
            f"practical and safe need the same domain, not {practical.domain!r} and {safe.domain!r}"
        )
    return safe


def _steps_of(learner: Learner, random: Random) -> BanditState:
    """Those of a copy. A state has one random stream, so the parts draw from the guard's."""
    twin = copy.deepcopy(learner)
    if isinstance(twin, LinearBandit) and twin._has_own_steps() and not isinstance(twin, Guarded):
        twin._state.random = random
        return twin._state
    n = twin.domain.dimension
    return PublicSteps(point=np.zeros(n), note=np.zeros(n), learner=twin)


def _comparators(domain: DecisionSet, rounds: int) -> tuple[float, float]:
    """The logarithm of a number of points, and how near the best that leaves one, in widths."""
    match domain:
        case Simplex():
            return math.log(domain.dimension), 0.0
        case Box():
            return domain._rank * math.log(2), 0.0
        case Polytope():  # each vertex is where some of its faces meet
            return math.log(math.comb(len(domain._form.b), domain._rank)), 0.0
        case Paths():
            return math.log(domain.count), 0.0
        case Points():
            return math.log(len(domain.array)), 0.0
    return domain.dimension * math.log1p(2 * rounds), 1.0
