"""When the model is rebuilt, as examples arrive in a numbered journal.

A rebuild fits new scales and components, and so must learn again from the journal. It goes back a
bounded way, a step at a time, while the old learner serves. All of this depends on the journal
alone, so workers that have read equally far hold the same model.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from hannan.live.methods.contextual.learner import Learner, View, identity
from hannan.live.model.rows import Arm, Example

WINDOW = 100_000
_SAMPLE, _SAMPLE_CHARACTERS = 1536, 4_000_000
_FIRST_FIT = 4
_LONGEST_WAIT = 16
# A successor reads a slice at each step, which is four times as many examples as come meanwhile.
SLICE, _LONGEST_STEP = 384, 96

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
    surveyed: int = 0  # the place at which the newest learner was fitted
    size: int = 0  # and how far the journal then went back
    erased: int = 0  # the journal lacks the examples up to this place
    silence: float | None = None  # what the latest silent ticket counted as
    misread: bool = False  # whether earlier ones counted as something else
    entered: dict[int, int] = field(default_factory=dict)  # the tickets read, by arm's identity

    def __post_init__(self) -> None:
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

    def advance(self, read: Read, through: int) -> None:
        """Take in the journal up to a place."""
        if through - self.taught > WINDOW:  # all that it knows would be forgotten on the way
            self.taught = self.erased = through - WINDOW
            self.learner, self.successor, self.due = None, None, self.taught + _FIRST_FIT
        while self.taught < through:
            stop = min(through, self.due)
            self._teach(examples := read(self.taught, stop))
            if not examples and self.erased == self.taught:
                self.erased = stop
            self.taught = stop
            if stop == self.due:
                self._rebuild(read)
                self.due += min(1 + stop // 8, _LONGEST_STEP)

    def _teach(self, examples: Sequence[Example]) -> None:
        entered, view = self.entered, self._view
        for id, _, name, first, reward, before, weight, _, _ in examples:
            if reward is None and before != self.silence:
                self.silence, self.misread = before, True
            if weight and id:
                arm = identity(name, first)
                entered[arm] = count = entered.get(arm, 0) + 1
                if view and arm in view.positions:
                    view.catalogue.entered[view.positions[arm]] = count
        if self.learner:
            self.learner.teach(examples, self.discount)

    def _rebuild(self, read: Read) -> None:
        now = self.taught
        if self.successor is None and self._stale() and (sample := _sample(read, self.erased, now)):
            self.successor = Learner.fitted(self._in_hindsight(sample), self.learner)
            self.caught_up, self.surveyed, self.misread = max(now - WINDOW, self.erased), now, False
            self.size = now - self.caught_up
        if successor := self.successor:
            start, self.caught_up = self.caught_up, min(self.caught_up + SLICE, now)
            successor.teach(self._in_hindsight(read(start, self.caught_up)), self.discount)
            if self.caught_up == now:
                successor.regression.unscaled = 0
                self.learner, self.successor = successor, None

    def _in_hindsight(self, examples: Sequence[Example]) -> list[Example]:
        """With silence read as it is now, and each revision folded into its example, if here."""
        merged: list[Example] = []
        places: dict[int, int] = {}
        for row in examples:
            if row.reward is None and row.before != self.silence:
                row = row._replace(before=self.silence)
            if row.weight or row.id not in places:
                places[row.id] = len(merged)
                merged.append(row)
            else:
                merged[places[row.id]] = merged[places[row.id]]._replace(reward=row.reward)
        return merged

    def _stale(self) -> bool:
        size, kept = self.size, self.taught - self.erased
        if (learner := self.learner) is None:
            return kept > 0
        # A rebuild from a journal that pruning keeps short would lose most of what was learnt.
        needed = min(learner.regression.taught, WINDOW) / 2
        if self.misread or learner.outgrown or learner.regression.unscaled >= max(200, size / 50):
            return kept >= min(needed, _SAMPLE)
        return self.taught - self.surveyed >= min(3 * size, WINDOW) and kept >= needed


def _sample(read: Read, after: int, last: int) -> list[Example]:
    """The latest examples, or fewer if they are long."""
    sample, size = list[Example](), 0
    for stop in range(last, max(last - _SAMPLE, after), -SLICE):
        for row in reversed(read(max(stop - SLICE, after), stop)):
            sample.append(row)
            size += len(row.context or "") + len(row.features or "")
            if size > _SAMPLE_CHARACTERS:
                return sample[::-1]
    return sample[::-1]
