"""Decide now, learn later: the two steps of every rule, and the ring in which notes wait."""

from typing import Any

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Matrix, Vector
from hannan.core.jit.state import State


class Rule(State):
    """A State with two steps, between which any number of other decisions may come.

    So `learn` knows of its decision only what `decide` wrote in the note. A rule keeps no notes:
    its driver does, in a `Waiting`.
    """

    @property
    def note_size(self) -> int:
        """How many numbers a note holds. It is ordinary Python, for drivers to read."""
        raise NotImplementedError

    def decide(self, given: Vector, note: Vector) -> None:
        """Decide on what is `given`, and write in `note` all that `learn` will need."""
        raise NotImplementedError

    def learn(self, note: Vector, outcome: Any) -> None:
        """Learn from the `outcome`, a number or a vector, of the decision that wrote `note`."""
        raise NotImplementedError


class Waiting(State):
    """The notes of the `count` decisions that wait for their outcomes, as rows of a ring.

    A step cannot return an array, so the methods give the number of a row of `notes`.
    """

    notes: Matrix
    oldest: int = 0
    count: int = 0

    def row(self, place: int) -> int:
        """The row of the note that has `place` older ones waiting."""
        row = self.oldest + place
        return row if row < len(self.notes) else row - len(self.notes)

    def is_full(self) -> bool:
        return self.count == len(self.notes)

    def add(self) -> int:
        """The row for a new note. The ring must not be full."""
        self.count += 1
        return self.row(self.count - 1)

    def take(self) -> int:
        """The row of the oldest note, which no longer waits. It stays whole until an `add`."""
        row = self.oldest
        self.oldest, self.count = self.row(1), self.count - 1
        return row


def new_waiting(rows: int, note_size: int) -> Waiting:
    """An empty ring. A delay of d decisions needs d + 1 rows."""
    checks.memory("the decisions that wait", 8.0 * rows * note_size)
    return Waiting(notes=np.zeros((rows, note_size)))


def waiting_notes(waiting: Waiting) -> Matrix:
    """A copy of the notes that wait, oldest first."""
    return np.roll(waiting.notes, -waiting.oldest, axis=0)[: waiting.count]


def refill(waiting: Waiting, notes: Matrix, room: int = 1) -> None:
    """Let just these `notes` wait, oldest first, with room for at least `room` more."""
    waiting.notes = new_waiting(len(notes) + room, notes.shape[1]).notes
    waiting.notes[: len(notes)] = notes
    waiting.oldest, waiting.count = 0, len(notes)


def make_room(waiting: Waiting, more: int = 1) -> None:
    """Grow the ring, if need be, to take `more` notes. It at least doubles, so this is rare."""
    if waiting.count + more > len(waiting.notes):
        refill(waiting, waiting_notes(waiting), max(more, waiting.count))
