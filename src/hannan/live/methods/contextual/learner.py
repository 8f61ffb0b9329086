"""A regression with the scale of its rewards: it takes the journal's examples as they are."""

import functools
import hashlib
import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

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
            weights=Weights.empty(
                code.axes.shape[1], old.regression.weights.penalties if old else None
            ),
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

    def precisions(self, keys: Integers) -> Vector:
        """That of the mean reward of each of these arms' terms, going by its count of examples."""
        regression, directory = self.regression, self.regression.weights.directory
        counts = regression.weights.tallies[:, COUNT].tolist()
        heard = dict(zip(directory.keys[: directory.size].tolist(), counts, strict=False))
        variance = regression.noise * (self.span / 2 / math.cosh(regression.offset / 2)) ** 2
        return np.array([heard.get(key, 0.0) / variance for key in keys.tolist()])

    def teach(self, examples: Sequence[Example], silence: float | None) -> None:
        """`silence` is the reward that a silent ticket counts as, if any."""
        texts, identities, numbers, seen = list[str](), list[int](), list[float](), self.seen
        for id, number, arm, first, reward, before, weight, features, context in examples:
            if (reward := silence if reward is None else reward) is None:
                continue
            y = self._scaled(reward)
            if weight:
                self.first = number if id and number < self.first else self.first
            elif (before := silence if before is None else before) is None:
                weight = 1.0
            elif number >= self.first:
                seen.add(before, -1.0)
                y -= self._scaled(before)
            else:
                continue  # a revision is of no use without the example that it revises
            seen.add(reward, weight or 1.0)
            texts.append((context or "{}") + (features or "{}"))
            identities.append(identity(arm, first))
            numbers += y, weight, number
        while texts:
            text, table = units("".join(texts)), np.array(numbers).reshape(-1, 3)
            done, needed = self._teach(text, np.array(identities), table)
            del texts[:done], identities[:done], numbers[: 3 * done]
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
            units("".join(arm.features or "{}" for arm in arms)),
            np.array([*self.positions], np.int64),
        )
        for doublings in itertools.count():
            self.catalogue = Catalogue.room(len(arms), len(text), 2 * len(arms) + 1000 << doublings)
            if learner.regression.list_arms(text, self.catalogue, identities):
                break
        self.catalogue.firsts[:] = [arm.first for arm in arms]

    def estimates(self, context: str, offer: Integers) -> Vector:
        """The rewards of these arms, in the user's units."""
        unused = self.catalogue.entered, 0, 0, 0.0, np.empty(len(offer))
        self.learner.choose(units(context), self.catalogue, offer, *unused)
        return self.learner.low + self.learner.span * self.catalogue.estimates[offer]
