"""The weights of the logistic model, each with a Gaussian belief, and how an example moves them.

A weight belongs to a pair: a term of the arm, and the constant, a component or a term of the
context. It keeps a precision P and a pull B. With its penalty L, its mean is B / (P + L).
"""

import math
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Matrix, Scratch, Vector, dot
from hannan.core.jit.kernel import inline_kernel
from hannan.core.jit.state import State
from hannan.live.methods.contextual.code import Singles
from hannan.live.methods.contextual.lookup import Lookup

# A side is a feature of arms, and a group one of contexts. Each pair of them has a penalty.
SIDES, GROUPS = 32, 256
IDENTITY = 0
# The penalties of a side's groups, but for the constant's, are multiplied by that of ALL.
CONSTANT, COMPONENTS, ALL, FIRST_GROUP = range(4)
PRECISION, PULL = range(2)
_FIRST_ROWS, MOST_ROWS = 64, 16_384
PAIR_BITS = 18

# A row's tallies: its examples, when it had the latest, and the evidence for each shift.
COUNT, LATEST, EVIDENCE = range(3)
SHIFTS = (-2.0, -0.6, 0.6, 2.0)
# The row that tallies every example.
EVERY = 0
_LEAST_DOUBT = 0.003
# Arms that looked alike for a while must still be told apart.
_MOST_OWN_PENALTY = 8.0
_ONE, _OVERALL_PENALTY = np.float32(1.0), np.float32(2.0)
_GOLDEN = 0x9E3779B97F4A7C15 - 2**64


class News(NamedTuple):
    """What one example says, in the terms of docs/algorithms/contextual.md."""

    error: Any
    slope: Any
    information: Any  # the slope, or 0 if the example only revises an earlier one
    surprise: Any
    drag: Any  # how far a unit of variance draws the logit towards 0


class Features(State):
    """One context as the weights see it: its components, and `size` terms of its own."""

    components: NDArray[Any]  # a code may use only the first few
    keys: Integers
    values: Vector
    groups: Integers
    tokens: Lookup  # those of all its terms, for matching with an arm's
    token_values: Vector
    size: int = 0


class Weights(State):
    """Each term of an arm has a row. The last stays empty, for terms that have had no example."""

    directory: Lookup
    rows: NDArray[Any]  # the sums of each component's weight, and then of the constant's
    tallies: Matrix
    pairs: Singles  # the sums of all other weights, by a hash of their two terms
    owners: NDArray[np.uint16]  # the low bits of the arm's term that was last taught there
    # By side, those of the weight of its likeness to the context. IDENTITY has the intercept's.
    overalls: Singles
    penalties: Singles
    doubts: Singles  # the variances of the penalties' logarithms
    leans: Scratch[Matrix]  # the derivatives of the prediction by those logarithms
    work: Scratch[NDArray[Any]]

    @classmethod
    def empty(cls, components: int, penalties: Singles | None) -> Self:
        if penalties is None:
            penalties = np.full((SIDES, GROUPS), 0.5, np.float32)
            penalties[:, [CONSTANT, COMPONENTS, ALL]] = 1.0, 0.2, 1.0
        return cls(
            directory=Lookup.of(np.zeros(1, np.int64), _FIRST_ROWS),
            rows=np.zeros((_FIRST_ROWS + 2, 2, components + 1), np.float32),
            tallies=np.zeros((_FIRST_ROWS + 2, EVIDENCE + len(SHIFTS))),
            pairs=np.zeros((1 << PAIR_BITS, 2), np.float32),
            owners=np.zeros(1 << PAIR_BITS, np.uint16),
            overalls=np.zeros((SIDES, 2), np.float32),
            penalties=penalties.copy(),
            doubts=np.ones_like(penalties),
            leans=np.zeros(penalties.shape),
            work=np.zeros(components, np.float32),
        )

    def penalty(self, side: int, group: int) -> Any:
        return self.penalties[side, group] * self.penalties[side, ALL]

    def constant(self, row: int, side: int) -> tuple[float, float]:
        """The mean and variance of what an arm's term adds in every context."""
        variance = 1.0 / (self.rows[row, PRECISION, -1] + self.penalties[side, CONSTANT])
        return self.rows[row, PULL, -1] * variance, variance

    def overall(self, side: int, value: float) -> tuple[float, float]:
        """The same for the side's overall weight, whose feature has that value."""
        share = value / (self.overalls[side, PRECISION] + _OVERALL_PENALTY)
        return share * self.overalls[side, PULL], share * value

    def effect(self, context: Features, key: int, side: int, paired: bool) -> tuple[float, float]:
        """The mean and variance of what one unit of an arm's term adds in this context."""
        row, components, work = self.directory.find(key), context.components, self.work
        precisions, penalty = self.rows[row, PRECISION], self.penalty(side, COMPONENTS)
        for j in range(len(work)):
            work[j] = components[j] / (precisions[j] + penalty)
        mean, variance = self.constant(row, side)
        mean, variance = mean + dot(work, self.rows[row, PULL]), variance + dot(work, components)
        for j in range(context.size if paired else 0):
            sums, value = self.pairs[_slot(context.keys[j], key)], context.values[j]
            share = value / (sums[PRECISION] + self.penalty(side, context.groups[j]))
            mean, variance = mean + share * sums[PULL], variance + share * value
        return mean, variance

    def learn(
        self, context: Features, key: int, side: int, paired: bool, value: float, news: News
    ) -> None:
        """Move the weights of one term of the arm."""
        row, components, work = self.directory.add(key), context.components, self.work
        precisions, pulls, x = self.rows[row, PRECISION], self.rows[row, PULL], np.float32(value)
        precisions[-1], pulls[-1], lean = _step(
            precisions[-1], pulls[-1], self.penalties[side, CONSTANT], x, news, _ONE
        )
        self.leans[side, CONSTANT] += lean
        penalty = self.penalty(side, COMPONENTS)
        for j in range(len(work)):
            precisions[j], pulls[j], work[j] = _step(
                precisions[j], pulls[j], penalty, x, news, components[j]
            )
        self.leans[side, COMPONENTS] += dot(work, components)
        for j in range(context.size if paired else 0):
            at, group = _slot(context.keys[j], key), context.groups[j]
            sums, z = self.pairs[at], np.float32(context.values[j])
            sums[PRECISION], sums[PULL], lean = _step(
                sums[PRECISION], sums[PULL], self.penalty(side, group), x, news, z
            )
            self.leans[side, group] += lean * z
            self.owners[at] = key & 0xFFFF

    def learn_overall(self, side: int, value: float, news: News) -> None:
        sums, x = self.overalls[side], np.float32(value)
        sums[PRECISION], sums[PULL], _ = _step(sums[0], sums[1], _OVERALL_PENALTY, x, news, _ONE)

    def learn_penalties(self, sides: int, news: News, noise: float) -> None:
        """Their logarithms learn as weights do. `sides` has a bit for each that was taught."""
        surprise = noise
        for side in range(SIDES):
            leans = self.leans[side]
            for group in range(GROUPS if sides >> side & 1 else 0):
                if group != ALL and leans[group]:
                    surprise += news.slope * self.doubts[side, group] * leans[group] ** 2
                    leans[ALL] += leans[group] * (group != CONSTANT)
            surprise += news.slope * self.doubts[side, ALL] * leans[ALL] ** 2
        for side in range(SIDES):
            leans = self.leans[side]
            for group in range(GROUPS if sides >> side & 1 else 0):
                lean = leans[group]
                if lean:
                    gain, leans[group] = self.doubts[side, group] * lean / surprise, 0.0
                    penalty = self.penalties[side, group] * math.exp(-gain * news.error)
                    least, most = (1e-2, 1e3) if group == ALL else (1e-3, 1e4)
                    most = _MOST_OWN_PENALTY if side == IDENTITY and group == CONSTANT else most
                    self.penalties[side, group] = min(max(penalty, least), most)
                    doubt = self.doubts[side, group] * (1.0 - news.information * gain * lean)
                    self.doubts[side, group] = max(doubt, _LEAST_DOUBT)

    def fade(self, row: int, factor: float) -> None:
        """Forget part of what one term, or EVERY one, has learnt."""
        every, owner = row == EVERY, self.directory.keys[row] & 0xFFFF
        for at in range(row, self.directory.size if every else row + 1):
            self.tallies[at, COUNT] *= factor
            _scale(self.rows[at, PRECISION], factor)
            _scale(self.rows[at, PULL], factor)
        for side in range(SIDES if every else 0):
            _scale(self.overalls[side], factor)
        pairs, owners = self.pairs, self.owners
        for at in range(len(pairs)):
            if every or owners[at] == owner:
                pairs[at, PRECISION] *= factor
                pairs[at, PULL] *= factor


def with_room(weights: Weights, needed: int) -> Weights:
    """With room for so many more rows. Past the limit, those taught longest ago are given up."""
    kept = np.arange(weights.directory.size)
    if len(kept) + needed > MOST_ROWS:
        latest = np.argsort(-weights.tallies[kept, LATEST], kind="stable")
        kept = np.sort(latest[: MOST_ROWS * 3 // 4])
    keys, rows, tallies = weights.directory.keys[kept], weights.rows[kept], weights.tallies[kept]
    return with_rows(weights, keys, rows, tallies, needed)


def with_rows(
    weights: Weights, keys: Integers, rows: Singles, tallies: Matrix, needed: int
) -> Weights:
    room = max(needed, min(max(len(keys), _FIRST_ROWS), MOST_ROWS - len(keys)))
    parts: dict[str, Any] = {
        "directory": Lookup.of(keys, room),
        "rows": np.concatenate([rows, np.zeros((room + 1, *rows.shape[1:]), np.float32)]),
        "tallies": np.concatenate([tallies, np.zeros((room + 1, tallies.shape[1]))]),
    }
    return Weights(**weights.__getstate__() | parts)


@inline_kernel
def _scale(sums: Singles, factor: float) -> None:
    for j in range(len(sums)):
        sums[j] *= factor


@inline_kernel
def _slot(key: int, other: int) -> int:
    return (key + 3 * other) * _GOLDEN >> 64 - PAIR_BITS & (1 << PAIR_BITS) - 1


@inline_kernel
def _step(precision: Any, pull: Any, penalty: Any, x: Any, news: News, z: Any) -> tuple[Any, ...]:
    """The new sums of a weight whose feature is x z, and its lean for each unit of z."""
    variance, feature = _ONE / (precision + penalty), x * z
    mean = pull * variance
    step = feature / max(
        news.surprise - news.slope * variance * feature * feature, news.surprise * np.float32(1e-5)
    )
    return (
        precision + step * news.information * feature,
        pull + step * (news.error + news.information * mean * feature),
        (mean - news.drag * feature * variance) * x * variance * penalty,
    )
