"""When the model is rebuilt, as examples arrive in a numbered journal.

A rebuild fits new codes, and so must learn again from the journal. It goes back a bounded way, a
step at a time, while the old learner serves. All of this depends on the journal alone, so workers
that have read equally far hold the same model.
"""

import collections
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from hannan.core.arrays import Integers, Vector
from hannan.live.methods.contextual.learner import Learner, View, identity
from hannan.live.methods.contextual.terms import units
from hannan.live.model.rows import Arm, Example

WINDOW = 100_000
# The least share of probability that is spread evenly, so that no arm's is ever 0.
LEAST_SHARE = 0.02
_SAMPLE, _SAMPLE_CHARACTERS = 1536, 4_000_000
_FIRST_FIT = 4
# Codes that were fitted to so many contexts gain little from more.
_AMPLE = 250
_LONGEST_WAIT = 16
# A successor reads so many examples for each new one, or all if it is no further behind than this.
_PACE, _SLICE = 4, 384

# The examples after one place, and up to another.
Read = Callable[[int, int], Sequence[Example]]


def wait(count: int) -> int:
    """How many more decisions or examples may come before it is worth learning again."""
    return min(1 + count // 25, _LONGEST_WAIT)


@dataclass(kw_only=True, eq=False)
class Trainer:
    """`learner` has read up to the place `taught`, and its `successor` up to `caught_up`."""

    discount: float
    learner: Learner | None = None
    successor: Learner | None = None
    taught: int = 0
    caught_up: int = 0
    due: int = _FIRST_FIT  # the next place at which to think of rebuilding
    surveyed: int = 0  # the place at which the newest codes were fitted
    size: int = 0  # and how far the journal then went back
    erased: int = 0  # the journal lacks the examples up to this place
    latest: int = 0  # the number of the latest ticket that it has read
    silence: float | None = None  # what the latest silent ticket counted as
    misread: bool = False  # whether earlier ones counted as something else
    entered: dict[int, int] = field(default_factory=dict)  # the tickets read, by arm's identity

    def __post_init__(self) -> None:
        self.contexts = collections.deque[str](maxlen=_SLICE)  # the latest, which are never stored
        self._view: View | None = None

    @property
    def forgettable(self) -> int:
        """The place of the last example that will never be read again."""
        old = max(self.taught - WINDOW, 0)
        return old if self.successor is None else min(old, self.caught_up)

    def view(self, arms: Sequence[Arm]) -> View | None:
        view, learner = self._view, self.learner
        if view and view.learner is learner and (view.arms is arms or view.arms == arms):
            view.arms = arms
        elif learner:
            view = View(learner, arms)
            view.catalogue.entered[:] = [self.entered.get(arm, 0) for arm in view.positions]
            self._view = view
        return view

    def weigh(
        self,
        context: str,
        arms: Sequence[Arm],
        offer: Integers,
        decisions: Integers,
        count: int,
        uniform_share: float,
        out: Vector,
    ) -> None:
        """Set the probabilities to which the `uniform_share` is yet to be added.

        `decisions` has each arm's, out of `count`.
        """
        if (view := self.view(arms)) is None:
            out[:] = 1 / len(offer)
            return
        share = (
            (LEAST_SHARE - uniform_share) / (1 - uniform_share)
            if uniform_share < LEAST_SHARE
            else 0.0
        )
        text, lag = units(context), count - self.latest
        view.learner.choose(text, view.catalogue, offer, decisions, count, lag, share, out)

    def recall(self, read: Read) -> None:
        """Read the latest contexts again, after a snapshot has been loaded."""
        examples = read(max(self.taught - _SLICE, 0), self.taught)
        self.contexts.extend(row.context or "{}" for row in examples if row.weight)

    def advance(self, read: Read, through: int) -> None:
        """Take in the journal up to a place."""
        if through - self.taught > WINDOW:  # all that it knows would be forgotten on the way
            self.taught = self.erased = through - WINDOW
            self.learner, self.successor, self.due = None, None, self.taught + _FIRST_FIT
        while self.taught < through:
            stop = min(through, self.due)
            self._teach(examples := read(self.taught, stop))
            if not (examples or self.contexts or self.learner):
                self.erased = stop
            self.taught = stop
            if stop == self.due:
                self._rebuild(read)
                self.due += wait(stop)

    def _teach(self, examples: Sequence[Example]) -> None:
        start, entered, view = 0, self.entered, self._view
        for i, row in enumerate(examples):
            if row.reward is None and row.before != self.silence:
                if self.learner:
                    self.learner.teach(examples[start:i], self.silence)
                start, self.silence, self.misread = i, row.before, True
            if row.weight:
                self.contexts.append(row.context or "{}")
            if row.weight and row.id:
                arm, self.latest = identity(row.arm, row.first), max(self.latest, row.number)
                entered[arm] = entered.get(arm, 0) + 1
                if view and arm in view.positions:
                    view.catalogue.entered[view.positions[arm]] = entered[arm]
        if self.learner:
            self.learner.teach(examples[start:], self.silence)

    def _rebuild(self, read: Read) -> None:
        now = self.taught
        if self.successor is None and self._stale() and (sample := _sample(read, self.erased, now)):
            self.successor = Learner.fitted(sample, self.silence, self.discount, self.learner)
            self.caught_up, self.surveyed, self.misread = max(now - WINDOW, self.erased), now, False
            self.size = now - self.caught_up
        if self.successor is not None:
            at_once = now - self.caught_up <= _SLICE
            stop = now if at_once else self.caught_up + _PACE * wait(now)
            self.successor.teach(_merged(read(self.caught_up, stop)), self.silence)
            self.caught_up = stop
            if stop == now:
                self.successor.regression.unscaled = 0
                self.learner, self.successor = self.successor, None

    def _stale(self) -> bool:
        size, kept = self.size, self.taught - self.erased
        if (learner := self.learner) is None:
            return kept > 0
        # A rebuild from a journal that pruning keeps short would lose most of what was learnt.
        needed = min(learner.regression.taught, WINDOW) / 2
        if self.misread or learner.outgrown or learner.regression.unscaled >= max(200, size / 50):
            return kept >= min(needed, _SAMPLE)
        growth = size if size < _AMPLE else min(3 * size, WINDOW)
        return self.taught - self.surveyed >= growth and kept >= needed


def interleaved(examples: list[Example]) -> list[Example]:
    """A table's rows in an order to learn from: shuffled, with totals in ever larger parts.

    Each step of learning follows a tangent, and an early one is made without the later rows.
    """
    random, mixed, done = np.random.default_rng(0), list[Example](), 0.0
    while examples:
        part = 1.0 + done / 8
        for row in map(examples.__getitem__, random.permutation(len(examples))):
            mixed.append(
                row
                if row.weight <= part and not done
                else row._replace(weight=min(part, row.weight - done))
            )
        done += part
        examples = [row for row in examples if row.weight > done]
    return mixed


def _sample(read: Read, after: int, last: int) -> list[Example]:
    """The latest examples, or fewer if they are long."""
    sample, size = list[Example](), 0
    for stop in range(last, max(last - _SAMPLE, after), -_SLICE):
        for row in reversed(read(max(stop - _SLICE, after), stop)):
            sample.append(row)
            if (
                size := size + len(row.context or "") + len(row.features or "")
            ) > _SAMPLE_CHARACTERS:
                return sample[::-1]
    return sample[::-1]


def _merged(examples: Sequence[Example]) -> list[Example]:
    """With each revision folded into the example that it revises, if that is here too."""
    merged: list[Example] = []
    places: dict[int, int] = {}
    for row in examples:
        if row.weight or row.id not in places:
            places[row.id] = len(merged)
            merged.append(row)
        else:
            merged[places[row.id]] = merged[places[row.id]]._replace(reward=row.reward)
    return merged
