"""A regression with the scale of its rewards: it takes the journal's examples as they are."""

import functools
import hashlib
import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from hannan.core.arrays import Integers, Vector
from hannan.core.jit.state import entry_point
from hannan.live.methods.contextual.catalogue import Catalogue
from hannan.live.methods.contextual.code import fit_code
from hannan.live.methods.contextual.regression import Regression
from hannan.live.methods.contextual.terms import units
from hannan.live.methods.contextual.weights import COUNT, Weights, with_room
from hannan.live.model.rows import Arm, Example


@functools.lru_cache(1 << 15)
def identity(name: str, first: int) -> int:
    """The key of the term that only one arm has."""
    digest = hashlib.blake2b(f"{first} {name}".encode(), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


@dataclass(kw_only=True)
class Rewards:
    """What a learner has seen of rewards. The sums are of their distances from `origin`."""

    origin: float
    low: float
    high: float
    count: float = 0.0
    total: float = 0.0
    squares: float = 0.0

    def add(self, reward: float, weight: float) -> None:
        if not self.low <= reward <= self.high:
            self.low, self.high = min(self.low, reward), max(self.high, reward)
        self.count += weight
        self.total += weight * (reward - self.origin)
        self.squares += weight * (reward - self.origin) ** 2


class Learner:
    """The regression's rewards are 0 at `low`, and 1 at `high`.

    Attributes:
        first: The number of the first ticket that it has learnt from.
    """

    def __init__(
        self, regression: Regression, low: float, high: float, seen: Rewards, first: float
    ) -> None:
        self.regression, self.low, self.high, self.seen = regression, low, high, seen
        self.first, self.span = first, high - low or 1.0
        text, whole = units("{}"), np.zeros(0, np.int64)
        offer = text, Catalogue.room(0, 0, 0), whole, whole, 0, 0, 0.0, np.zeros(0)
        self._teach = entry_point(regression, "teach", text, whole, np.zeros((0, 3)))
        self.choose = entry_point(regression, "choose", *offer)
        # These two compile here, while no lock is held.
        self.choose(*offer)
        regression.list_arms(text, offer[1], whole)

    @classmethod
    def fitted(
        cls,
        sample: Sequence[Example],
        silence: float | None,
        discount: float,
        old: "Learner | None",
    ) -> Self:
        """One that has learnt nothing yet, with codes and scales to suit the sample."""
        rewards = [(silence if row.reward is None else row.reward, row.weight) for row in sample]
        counted = [(reward, weight) for reward, weight in rewards if reward is not None]
        first = counted[0][0] if counted else 0.0
        seen = (
            Rewards(**vars(old.seen))
            if old and old.seen.count
            else Rewards(origin=first, low=first, high=first)
        )
        for pair in counted:
            seen.add(*pair)
        span, count = seen.high - seen.low or 1.0, seen.count
        mean = seen.total / (count or 1.0)
        usual = (count * min(max((mean + seen.origin - seen.low) / span, 0), 1) + 0.5) / (count + 1)
        variance = (max(seen.squares - mean * seen.total, 0.0) / span**2 + 0.25) / (count + 1)
        code = fit_code([row.context or "{}" for row in sample], components=True)
        arms = dict.fromkeys((row.arm, row.features or "{}") for row in sample)
        regression = Regression.of(
            code=code,
            arm_code=fit_code([features for _, features in arms], components=False),
            weights=Weights.empty(code.axes.shape[1], old and old.regression.weights.penalties),
            offset=math.log(usual / (1 - usual)),
            noise=min(variance / (usual * (1 - usual)), 1.0),
            discount=discount,
        )
        blank = Rewards(origin=seen.origin + mean, low=math.inf, high=-math.inf)
        return cls(regression, seen.low, seen.high, blank, math.inf)

    @property
    def outgrown(self) -> bool:
        """Whether some reward lay far outside the scale."""
        width = self.high - self.low
        return self.seen.low < self.low - width or self.seen.high > self.high + width

    @property
    def spread(self) -> float:
        """The standard deviation of the rewards."""
        return (
            self.span
            * math.sqrt(self.regression.noise)
            / (2 * math.cosh(self.regression.offset / 2))
        )

    def counts(self) -> dict[int, float]:
        """How many examples each term of an arm has had, by its key."""
        weights = self.regression.weights
        keys = weights.directory.keys[: weights.directory.size].tolist()
        return dict(zip(keys, weights.tallies[:, COUNT].tolist(), strict=False))

    def teach(self, examples: Sequence[Example], silence: float | None) -> None:
        """`silence` is the reward that a silent ticket counts as, if any."""
        texts, identities, numbers = [], [], []
        for row in examples:
            if (reward := silence if row.reward is None else row.reward) is None:
                continue
            y, weight = self._scaled(reward), row.weight
            if weight:
                self.first = min(self.first, row.number) if row.id else self.first
            elif (before := silence if row.before is None else row.before) is None:
                weight = 1.0
            elif row.number >= self.first:
                self.seen.add(before, -1.0)
                self.seen.add(reward, 1.0)
                y -= self._scaled(before)
            else:
                continue  # a revision is of no use without the example that it revises
            self.seen.add(reward, weight)
            texts.append((row.context or "{}") + (row.features or "{}"))
            identities.append(identity(row.arm, row.first))
            numbers.append((y, weight, row.number))
        while texts:
            done, needed = self._teach(units(texts), np.array(identities), np.array(numbers))
            del texts[:done], identities[:done], numbers[:done]
            if needed:
                self.regression.weights = with_room(self.regression.weights, needed)

    def _scaled(self, reward: float) -> float:
        y = (reward - self.low) / self.span
        return y if -1.0 <= y <= 2.0 else min(max(y, -1.0), 2.0)


class View:
    """Some arms, as one learner sees them. `positions` has theirs by their identities."""

    def __init__(self, learner: Learner, arms: Sequence[Arm]) -> None:
        self.learner, self.arms = learner, arms
        self.positions = {identity(arm.name, arm.first): i for i, arm in enumerate(arms)}
        text, identities = (
            units(arm.features or "{}" for arm in arms),
            np.array([*self.positions], np.int64),
        )
        for doublings in itertools.count():
            self.catalogue = Catalogue.room(len(arms), len(text), 2 * len(arms) + 1000 << doublings)
            if learner.regression.list_arms(text, self.catalogue, identities):
                break
        self.catalogue.firsts[:] = [arm.first for arm in arms]

    def weigh(self, context: str, *offer: Any) -> None:
        """The other arguments are those of `Regression.choose`."""
        self.learner.choose(units([context]), self.catalogue, *offer)

    def estimates(self, context: str, offer: Integers) -> Vector:
        """The rewards of these arms, in the user's units."""
        self.weigh(context, offer, self.catalogue.entered, 0, 0, 0.0, np.empty(len(offer)))
        return self.learner.low + self.learner.span * self.catalogue.estimates[offer]
