"""Entering tickets in the journal, in the order in which they were issued.

A ticket is entered once it has a reward or is overdue. Were rewards entered as they came, the
model would hear of a batch of clicks before any of the silence that went with them. A reward for
a ticket that has been entered is a revision.
"""

import collections
import math
import struct
from collections.abc import Iterator

import numpy as np

from hannan.live.methods.contextual.trainer import wait
from hannan.live.model.knowledge import Knowledge
from hannan.live.model.method import Journal
from hannan.live.model.rows import PENDING, Arm, Decision, Example
from hannan.live.model.tickets import MAX_ID

# Its edition is the id of the last ticket entered. It holds that id, when the longest recent delay
# was seen, that delay, and the latest ones.
SWEPT = "swept"
_DELAYS = 64
_MOST_ROWS = 1000


class Sweep:
    """One worker's part in it. What it remembers decides only how soon a ticket is entered."""

    def __init__(self) -> None:
        self._delays = collections.deque[float](maxlen=_DELAYS)  # those that are not stored yet
        self._longest = 0.0
        self._reported = 0  # the highest id that it has seen a reward for
        self._rewards = 0  # and how many
        self._due = -math.inf  # the count of decisions and rewards at which to sweep

    def record(self, journal: Journal, model: Knowledge, clock: float) -> None:
        """`model.notes` has each reward with its row as it was."""
        if notes := model.notes:
            last, late = journal.edition(SWEPT), []
            for row, reward in notes:
                if row.reward is None:
                    self._delays.append(clock - row.clock)
                    self._longest = max(self._longest, clock - row.clock)
                    self._reported = max(self._reported, row.id)
                if row.id <= last:
                    late.append(self._example(model, row, reward, row.reward, 0.0))
            if late:
                journal.add_examples(late)
            self._rewards += len(notes)
        events = model.count + self._rewards
        if events >= self._due:
            self._sweep(journal, model, clock, events)

    def _sweep(self, journal: Journal, model: Knowledge, clock: float, events: int) -> None:
        last, stored = journal.blob(SWEPT) or (0, b"")
        when, longest, *delays = np.frombuffer(stored[8:], "<f8").tolist() or (clock, 0.0)
        if self._delays and (self._longest > longest or clock - when > 10 * longest):
            when, longest = clock, self._longest
        delays = [*delays, *self._delays][-_DELAYS:]
        # Silence is news once a quarter of the rewards would have come. But they may be loaded in
        # bulk, so a later ticket must have had its own, or else the wait must be unheard of.
        soon, late = (sorted(delays)[len(delays) // 4], 2 * longest) if delays else (math.inf,) * 2
        self._due = events + 2 * wait(model.count) - 1
        examples, most = [], _MOST_ROWS + 10 * len(model.notes)
        for row in _rows(journal, last, 2 * wait(model.count)):
            reward, silence = row.reward, None
            if reward is None:
                patience = soon if row.id < self._reported else late
                if row.status == PENDING and clock - row.clock <= patience:
                    break
                reward, silence = model.silence_of(row.arm)
            examples.append(self._example(model, row, reward, silence, 1.0))
            if len(examples) == most:
                self._due = events
                break
        if examples:
            journal.add_examples(examples)
            last = examples[-1].id
            journal.set_blob(
                SWEPT, last, struct.pack(f"<q{len(delays) + 2}d", last, when, longest, *delays)
            )
            self._delays.clear()
            self._longest = 0.0

    def _example(
        self,
        model: Knowledge,
        row: Decision,
        reward: float | None,
        before: float | None,
        weight: float,
    ) -> Example:
        arm = model.roster.by_name.get(row.arm)
        if arm is None or row.number < arm.first:  # it was removed long ago, or has since returned
            arm = Arm(row.arm, serial=0, first=0)
        return Example(row.id, row.number, row.arm, arm.first, reward, before, weight, arm.features)


def _rows(journal: Journal, after: int, limit: int) -> Iterator[Decision]:
    while rows := journal.decisions(after, MAX_ID, limit):
        yield from rows
        after, limit = rows[-1].id, min(2 * limit, _MOST_ROWS)
