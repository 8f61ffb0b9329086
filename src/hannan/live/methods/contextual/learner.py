"""A regression with the scale of its rewards: it takes the journal's examples as they are."""

import functools
import hashlib
import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from hannan.core.arrays import Integers, Vector
from hannan.core.jit.state import entry_point
from hannan.live.methods.contextual.catalogue import Catalogue
from hannan.live.methods.contextual.components import Components
from hannan.live.methods.contextual.regression import Regression
from hannan.live.methods.contextual.survey import Survey
from hannan.live.methods.contextual.terms import units
from hannan.live.methods.contextual.weights import Weights, with_room
from hannan.live.model.contexts import EMPTY
from hannan.live.model.rows import Arm, Example


@functools.lru_cache(1 << 15)
def identity(name: str, first: int) -> int:
    """The key of the term that only one arm has."""
    digest = hashlib.blake2b(f"{first} {name}".encode(), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


@dataclass(kw_only=True)
class Rewards:
    """What a learner has seen of rewards. `spread` is their sum of squares about the mean."""

    low: float = math.inf
    high: float = -math.inf
    count: float = 0.0
    mean: float = 0.0
    spread: float = 0.0

    def add(self, reward: float, weight: float) -> None:
        if not self.low <= reward <= self.high:
            self.low, self.high = min(self.low, reward), max(self.high, reward)
        self.count += weight
        gap = weight * (reward - self.mean)
        self.mean += gap / (self.count or 1.0)
        self.spread += gap * (reward - self.mean)


@dataclass(kw_only=True, eq=False)
class Learner:
    """The regression's rewards are 0 at `low`, and 1 at `high`."""

    regression: Regression
    low: float
    high: float
    seen: Rewards = field(default_factory=Rewards)
    first: float = math.inf  # the number of the first ticket that it has learnt from
    silence: float | None = None  # what the latest silent ticket counted as

    def __post_init__(self) -> None:
        self.span, text, whole = self.high - self.low or 1.0, units(EMPTY), np.zeros(0, np.int64)
        offer = text, self.regression.chosen, whole, whole, 0, 0.0, np.zeros(0)
        self.choose = entry_point(self.regression, "choose", *offer)
        self._teach = entry_point(self.regression, "teach", text, whole, np.zeros((0, 3)), 1.0)

    @classmethod
    def fitted(cls, sample: Sequence[Example], old: "Learner | None") -> Self:
        """One that has learnt nothing yet, with scales and components to suit the sample."""
        seen = replace(old.seen) if old else Rewards()
        for row in sample:
            if (reward := row.before if row.reward is None else row.reward) is not None:
                seen.add(reward, row.weight)
        low, high = (seen.low, seen.high) if seen.count else (0.0, 0.0)
        span, count = high - low or 1.0, seen.count
        usual = (count * min(max((seen.mean - low) / span, 0), 1) + 0.5) / (count + 1)
        variance = (max(seen.spread, 0.0) / span**2 + 0.25) / (count + 1)
        arms = dict.fromkeys((row.arm, row.features or EMPTY) for row in sample)
        components = Components.fitted(contexts := Survey([row.context or EMPTY for row in sample]))
        regression = Regression(
            scales=contexts.scales,
            arm_scales=Survey([features for _, features in arms]).scales,
            components=components,
            weights=Weights.empty(
                components.axes.shape[1], old.regression.weights.penalties if old else None
            ),
            offset=math.log(usual / (1 - usual)),
            noise=min(variance / (usual * (1 - usual)), 1.0),
        )
        return cls(regression=regression, low=low, high=high)

    @property
    def outgrown(self) -> bool:
        """Whether some reward lay far outside the scale."""
        width = self.high - self.low
        return self.seen.low < self.low - width or self.seen.high > self.high + width

    def teach(self, examples: Sequence[Example], discount: float) -> None:
        """Learn from them in order."""
        texts, identities, numbers, seen = list[str](), list[int](), list[float](), self.seen
        for id, number, arm, first, reward, before, weight, features, context in examples:
            if reward is None:
                reward = self.silence = before
                if reward is None:
                    continue
            y = self._scaled(reward)
            if weight:
                self.first = number if id and number < self.first else self.first
            elif (before := self.silence if before is None else before) is None:
                weight = 1.0
            elif number >= self.first:
                seen.add(before, -1.0)
                y -= self._scaled(before)
            else:
                continue  # a revision is of no use without the example that it revises
            seen.add(reward, weight or 1.0)
            texts += context or EMPTY, features or EMPTY
            identities.append(identity(arm, first))
            numbers += y, weight, number
        while texts:
            text, table = units("".join(texts)), np.array(numbers).reshape(-1, 3)
            done, needed = self._teach(text, np.array(identities), table, discount)
            del texts[: 2 * done], identities[:done], numbers[: 3 * done]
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
        text = units("".join(arm.features or EMPTY for arm in arms))
        identities = np.array([*self.positions], np.int64)
        for doublings in itertools.count():
            self.catalogue = Catalogue.room(len(arms), len(text), 2 * len(arms) + 1000 << doublings)
            if learner.regression.list_arms(text, self.catalogue, identities):
                break
        self.catalogue.firsts[:] = [arm.first for arm in arms]

    def estimates(self, context: str, offer: Integers) -> Vector:
        """The rewards of these arms, in the user's units."""
        unused = self.catalogue.entered, 0, 0.0, np.empty(len(offer))
        self.learner.choose(units(context), self.catalogue, offer, *unused)
        return self.learner.low + self.learner.span * self.catalogue.estimates[offer]
