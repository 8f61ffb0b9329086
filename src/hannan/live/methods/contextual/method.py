"""The contextual method in one worker.

Every worker learns from the journal by itself. Now and then one stores its model as a snapshot,
from which new workers start, and so do any that have fallen far behind.
"""

import collections
import functools
import os
import threading
from collections.abc import Sequence
from typing import Any

from hannan.core.arrays import Integers, Vector
from hannan.live.methods.contextual import snapshot
from hannan.live.methods.contextual.explain import NOTHING, explain
from hannan.live.methods.contextual.learner import identity
from hannan.live.methods.contextual.sweep import Sweep
from hannan.live.methods.contextual.trainer import Read, Trainer
from hannan.live.model.contexts import EMPTY
from hannan.live.model.knowledge import Knowledge
from hannan.live.model.method import Journal, Method, Shelf
from hannan.live.model.rows import Decision, Example
from hannan.live.model.settings import Settings
from hannan.live.model.tickets import MAX_ID

SNAPSHOT = "contextual"
# Its edition is the place up to which pruning has emptied the journal.
_ERASED = "erased"
# A snapshot waits for so many examples, and for one for each so many of the last one's bytes.
_EXAMPLES_UNSAVED, _BYTES_AN_EXAMPLE = 500, 1000
_PAGE = 256


class Contextual(Method):
    """Threads may share it."""

    most_arms = 10_000
    uses_context = True

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.trainer, self._sweep = Trainer(discount=settings.discount), Sweep()
        self._saved, self._most_unsaved = 0, _EXAMPLES_UNSAVED
        self._explained: tuple[Any, list[str]] = None, []
        # By process, since a forked one must not wait for a thread that it does not have.
        self._learning = collections.defaultdict[int, threading.Lock](threading.Lock)

    def weigh(self, model: Knowledge, offer: Integers, context: str | None, out: Vector) -> None:
        text, share = context or EMPTY, self.settings.uniform_share
        self.trainer.weigh(
            text, model.roster.present, offer, model.decisions, model.count, share, out
        )

    def settled(
        self, model: Knowledge, rows: Sequence[Decision], rewards: Sequence[float] | None
    ) -> None:
        if rewards is not None:
            model.notes += zip(rows, rewards, strict=True)

    def record(self, journal: Journal, model: Knowledge, clock: float) -> None:
        self._sweep.record(journal, model, clock)

    def describe(self, journal: Journal, model: Knowledge) -> dict[str, list[Any]]:
        trainer, arms = self.trainer, model.roster.present
        if not (trainer.learner and trainer.contexts and arms):
            return {"context": [NOTHING] * len(arms)}
        # A page that is left open must not cost a busy service much.
        if self._explained[0] != (
            state := (
                trainer.learner,
                arms,
                trainer.taught // (1 + min(trainer.surveyed // 20, 1000)),
            )
        ):
            self._explained = state, explain(trainer.learner, arms, list(trainer.contexts))
        return {"context": self._explained[1]}

    def is_behind(self, last_example: int) -> bool:
        return last_example >= self.trainer.due

    def refresh(self, shelf: Shelf) -> None:
        with self._learning[os.getpid()]:
            self._load(shelf, self.trainer.taught)

    def after_commit(self, shelf: Shelf, last_example: int) -> None:
        if last_example > self.trainer.taught and (lock := self._learning[os.getpid()]).acquire(
            False
        ):
            try:
                self._learn(shelf, last_example, self._most_unsaved)
            finally:
                lock.release()

    def before_erasing(self, shelf: Shelf) -> None:
        with self._learning[os.getpid()]:
            self._learn(shelf, shelf.run(lambda tx: tx.last_example(), writing=False), 1)

    def keep(self, journal: Journal) -> None:
        journal.set_blob(SNAPSHOT, self.trainer.taught, snapshot.dumps(self.trainer))

    def erase(self, journal: Journal, through: int | None) -> None:
        """Only examples from tables have contexts of their own, and snapshots hold no text."""
        if through is None or (through == 0 and journal.decisions(0, MAX_ID, 1)):
            return
        low, high = journal.edition(_ERASED), self.trainer.taught
        while low < high:
            stop = min(low + _PAGE, high)
            spared = [row.number > through for row in journal.examples(low, stop)]
            if any(spared):
                high = stop - (len(spared) - spared.index(True))
            low = min(stop, high)
        journal.drop_examples(low)
        journal.set_blob(_ERASED, low, b"")

    def _learn(self, shelf: Shelf, through: int, most_unsaved: int) -> None:
        if through - self.trainer.taught > _EXAMPLES_UNSAVED:
            self._load(shelf, self.trainer.taught + _EXAMPLES_UNSAVED)
        self.trainer.advance(_reader(shelf, through - self.trainer.taught), through)
        if self.trainer.taught - self._saved >= most_unsaved:
            self._save(shelf, most_unsaved)

    def _load(self, shelf: Shelf, after: int) -> None:
        """Take the stored snapshot, if it has read past that place."""

        def read(tx: Journal) -> tuple[Any, int]:
            return tx.blob(SNAPSHOT) if tx.edition(SNAPSHOT) > after else None, tx.edition(_ERASED)

        found, erased = shelf.run(read, writing=False)
        if found:
            trainer = snapshot.loads(found[1], self.settings.discount, shelf.name)
            trainer.recall(_reader(shelf, 0))
            self.trainer = trainer
            self._note_saved(*found)
        self.trainer.erased = max(self.trainer.erased, erased)

    def _save(self, shelf: Shelf, most_unsaved: int) -> None:
        def look(tx: Journal, model: Knowledge) -> tuple[int, Any]:
            return tx.edition(SNAPSHOT), model.roster.present

        def store(tx: Journal, data: bytes) -> None:
            if not data or tx.set_blob(SNAPSHOT, trainer.taught, data):
                tx.drop_examples(trainer.forgettable)

        trainer = self.trainer
        self._saved, arms = shelf.look(look)
        present = {identity(arm.name, arm.first) for arm in arms}
        trainer.entered = {arm: n for arm, n in trainer.entered.items() if arm in present}
        if trainer.taught - self._saved >= most_unsaved / 2:  # or another worker has just done it
            data = snapshot.dumps(trainer) if shelf.shared else b""
            self._note_saved(trainer.taught, data)
            shelf.run(store, data, writing=True)

    def _note_saved(self, place: int, data: bytes) -> None:
        self._saved = place
        self._most_unsaved = max(_EXAMPLES_UNSAVED, len(data) // _BYTES_AN_EXAMPLE)


def _examples(journal: Journal, after: int, through: int) -> Sequence[Example]:
    return journal.examples(after, through)


def _reader(shelf: Shelf, backlog: int) -> Read:
    """With a long backlog it reads whole pages, since the trainer asks for little at a time."""

    def read(after: int, through: int) -> Sequence[Example]:
        return shelf.run(_examples, after, through, writing=False)

    remembered: Read = functools.lru_cache(4)(read) if backlog >= _PAGE else read

    def read_by_pages(after: int, through: int) -> Sequence[Example]:
        start = after - after % _PAGE
        if through <= start + _PAGE and len(page := remembered(start, start + _PAGE)) in (0, _PAGE):
            return page[after - start : through - start]
        return read(after, through)

    return read if remembered is read else read_by_pages
