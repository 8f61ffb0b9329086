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
from hannan.live.methods.contextual.components import MOST_COMPONENTS
from hannan.live.methods.contextual.lookup import ABSENT, Lookup
from hannan.live.methods.contextual.survey import Singles
from hannan.live.methods.contextual.terms import ENTRY, MOST_TERMS, NUMBER, Terms

# A side is a feature of arms, and a group one of contexts. Each pair of them has a penalty.
SIDES, GROUPS = 32, 256
IDENTITY = 0
# The penalties of a side's groups, but for the constant's, are multiplied by that of ALL.
CONSTANT, COMPONENTS, ALL, FIRST_GROUP = range(4)
PRECISION, PULL = range(2)
_FIRST_ROWS, MOST_ROWS = 64, 16_384
_PAIRS = 1 << 18

# A row's tallies: its examples, when it had the latest, its seat, and the evidence for each shift.
COUNT, LATEST, SEAT, EVIDENCE = range(4)
SHIFTS = (-2.0, -0.6, 0.6, 2.0)
# The row that tallies every example. Its constant is the intercept, and in the place of each other
# side it has the weight of that side's likeness to the context.
EVERY = 0
_LEAST_DOUBT = 0.003
# Arms that looked alike for a while must still be told apart.
_MOST_OWN_PENALTY = 8.0
_ONE, _OVERALL_PENALTY = np.float32(1.0), np.float32(2.0)
# Its multiples stir a hash, whose own bits are too much alike for similar texts.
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

    components: NDArray[Any] = np.zeros(MOST_COMPONENTS, np.float32)  # a learner may use fewer
    slots: Integers = np.empty(MOST_TERMS, np.int64)  # among the pairs
    values: Vector = np.empty(MOST_TERMS)
    groups: Integers = np.empty(MOST_TERMS, np.int64)
    tokens: Lookup = Lookup.room(MOST_TERMS)  # those of all its terms, for matching with an arm's
    token_values: Vector = np.empty(MOST_TERMS)
    size: int = 0

    def take(self, terms: Terms, matching: bool) -> None:
        """From standardised terms. Only `matching` needs their tokens."""
        self.tokens.clear()
        self.size = 0
        for term in terms.terms[: terms.size]:
            if term["value"] and term["kind"] != ENTRY:
                at, group = self.size, (term["name"] >> 20) + (term["kind"] == NUMBER)
                self.slots[at], self.values[at] = term["key"] * _GOLDEN >> 32, term["value"]
                self.groups[at] = FIRST_GROUP + group % (GROUPS - FIRST_GROUP)
                self.size += 1
            if matching and term["kind"] < NUMBER:
                self.token_values[self.tokens.add(term["token"])] = term["value"]

    def value_of(self, token: int) -> float:
        at = self.tokens.find(token)
        return 0.0 if at == ABSENT else float(self.token_values[at])


class Weights(State):
    """Each term of an arm has a row. The last stays empty, for terms that have had no example.

    Its pair with a context's term lies at that term's slot plus its own seat. Seats are given out
    in order, so the pairs that one decision needs lie close together.
    """

    components: int
    directory: Lookup
    rows: NDArray[Any]  # the sums of the constant's weight, and then of each component's
    tallies: Matrix
    pairs: Singles  # the sums of all other weights; a few share a place
    owners: NDArray[np.uint16]  # the low bits of the seat that was last taught there
    penalties: Singles
    doubts: Singles  # the variances of the penalties' logarithms
    # The derivatives of the prediction by those logarithms.
    leans: Scratch[Matrix] = np.zeros((SIDES, GROUPS))
    work: Scratch[NDArray[Any]] = np.zeros(MOST_COMPONENTS, np.float32)
    seats: int = 0

    @classmethod
    def empty(cls, components: int, penalties: Singles | None) -> Self:
        if penalties is None:
            penalties = np.full((SIDES, GROUPS), 0.5, np.float32)
            penalties[:, [CONSTANT, COMPONENTS, ALL]] = 1.0, 0.2, 1.0
        (directory := Lookup.room(_FIRST_ROWS)).number(np.array([EVERY]))
        return cls(
            components=components,
            directory=directory,
            rows=np.zeros((_FIRST_ROWS + 1, 2, max(1 + components, SIDES)), np.float32),
            tallies=np.zeros((_FIRST_ROWS + 1, EVIDENCE + len(SHIFTS))),
            pairs=np.zeros((_PAIRS, 2), np.float32),
            owners=np.zeros(_PAIRS, np.uint16),
            penalties=penalties.copy(),
            doubts=np.ones_like(penalties),
        )

    def penalty(self, side: int, group: int) -> Any:
        return self.penalties[side, group] * self.penalties[side, ALL]

    def constant(self, row: int, side: int) -> tuple[float, float]:
        """The mean and variance of what an arm's term adds in every context."""
        variance = 1.0 / (self.rows[row, PRECISION, CONSTANT] + self.penalties[side, CONSTANT])
        return self.rows[row, PULL, CONSTANT] * variance, variance

    def overall(self, side: int, value: float) -> tuple[float, float]:
        """The same for the side's weight in EVERY, whose feature has that value."""
        share = value / (self.rows[EVERY, PRECISION, side] + _OVERALL_PENALTY)
        return share * self.rows[EVERY, PULL, side], share * value

    def effect(self, context: Features, part: Any) -> tuple[float, float]:
        """The mean and variance of what one unit of a catalogue's part adds in this context."""
        row, side, components = self.directory.find(part["key"]), part["side"], context.components
        precisions, pulls = self.rows[row, PRECISION, 1:], self.rows[row, PULL, 1:]
        work, penalty = self.work[: self.components], self.penalty(side, COMPONENTS)
        for j in range(len(work)):
            work[j] = components[j] / (precisions[j] + penalty)
        (mean, variance), seat = self.constant(row, side), int(self.tallies[row, SEAT])
        mean, variance = mean + dot(work, pulls), variance + dot(work, components)
        for j in range(context.size if part["paired"] else 0):
            sums, value = self.pairs[context.slots[j] + seat & _PAIRS - 1], context.values[j]
            share = value / (sums[PRECISION] + self.penalty(side, context.groups[j]))
            mean, variance = mean + share * sums[PULL], variance + share * value
        return mean, variance

    def learn(self, context: Features, part: Any, value: float, news: News) -> int:
        """Move the weights of one part of the arm, and return its row."""
        row, side = self.directory.add(part["key"]), part["side"]
        components, x = context.components, np.float32(value)
        if not self.tallies[row, SEAT]:
            self.tallies[row, SEAT] = self.seats = self.seats + 1
        own, penalty = self.rows[row, :, CONSTANT], self.penalties[side, CONSTANT]
        self.leans[side, CONSTANT] += _move(own, penalty, x, news, _ONE)
        work, penalty = self.work[: self.components], self.penalty(side, COMPONENTS)
        precisions, pulls = self.rows[row, PRECISION, 1:], self.rows[row, PULL, 1:]
        for j in range(len(work)):
            precisions[j], pulls[j], work[j] = _step(
                precisions[j], pulls[j], penalty, x, news, components[j]
            )
        self.leans[side, COMPONENTS] += dot(work, components)
        seat = int(self.tallies[row, SEAT])
        for j in range(context.size if part["paired"] else 0):
            at, group = context.slots[j] + seat & _PAIRS - 1, context.groups[j]
            penalty, z = self.penalty(side, group), np.float32(context.values[j])
            self.leans[side, group] += _move(self.pairs[at], penalty, x, news, z) * z
            self.owners[at] = seat & 0xFFFF
        return row

    def learn_overall(self, side: int, value: float, news: News) -> None:
        _move(self.rows[EVERY, :, side], _OVERALL_PENALTY, np.float32(value), news, _ONE)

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

    def fade(self, row: int, factor: float, every: bool) -> None:
        """Forget part of what one row has learnt, or `every` one from there."""
        owner = int(self.tallies[row, SEAT]) & 0xFFFF
        for at in range(row, self.directory.size if every else row + 1):
            self.tallies[at, COUNT] *= factor
            for j in range(self.rows.shape[2]):
                self.rows[at, PRECISION, j] *= factor
                self.rows[at, PULL, j] *= factor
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
    room = max(needed, min(len(kept), MOST_ROWS - len(kept)))
    (directory := Lookup.room(len(kept) + room)).number(weights.directory.keys[kept])
    taken = np.append(kept, np.full(room + 1, -1))  # new rows are copies of the empty one
    fields = weights.__getstate__()
    fields.update(directory=directory, rows=weights.rows[taken], tallies=weights.tallies[taken])
    return Weights(**fields)


@inline_kernel
def _move(sums: Singles, penalty: Any, x: Any, news: News, z: Any) -> Any:
    """Make one weight's `_step`, and return its lean."""
    sums[PRECISION], sums[PULL], lean = _step(sums[PRECISION], sums[PULL], penalty, x, news, z)
    return lean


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
