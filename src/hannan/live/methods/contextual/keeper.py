"""One worker's copy of the contextual model, and its part in keeping the stored one up to date.

The store holds a numbered snapshot, and a journal of lessons. When enough lessons are new, one
worker reads them, refits with no lock held, and stores the next snapshot. The others load that.
"""

import contextlib
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from hannan.contextual.choice import index_or_aside, spread
from hannan.contextual.contexts import Context
from hannan.contextual.explain import explain
from hannan.contextual.model import Arm, Lesson, Rules
from hannan.contextual.trainer import Journal, Trainer
from hannan.core.arrays import Integers, Matrix, Vector
from hannan.core.jit.state import State, entry_point
from hannan.live.errors import UnavailableError
from hannan.live.methods.contextual import snapshot
from hannan.live.methods.contextual.snapshot import Snapshot
from hannan.live.model.records import RECORD, Records
from hannan.live.model.settings import Settings
from hannan.live.stores.protocol import Store, Transaction

SNAPSHOT, _CLAIM = "contextual", "contextual claim"
# If the worker that claimed a refit has not finished after so many more lessons, another tries.
_PATIENCE = 500


class Standing(NamedTuple):
    """How many lessons and decisions there were at one moment, and the arms' names and records."""

    lessons: int
    last_id: int
    names: list[str]
    records: Records


def standing(lessons: int, last_id: int, names: list[str], model: bytes | bytearray) -> Standing:
    return Standing(lessons, last_id, names, np.frombuffer(model, RECORD, len(names)))


class _Chooser(State):
    """When `presuming`, a decision has its lesson at once, and otherwise when it is resolved."""

    presuming: bool

    def choose(
        self,
        records: Records,
        offer: Integers,
        weights: Vector,
        fitted: Integers,
        scores: Matrix,
        out: Vector,
    ) -> None:
        for i in range(len(offer)):
            arm, record = offer[i], records[offer[i]]
            made = record["pending"] + record["resolved"] + self.presuming * record["expired"]
            out[i] = index_or_aside(scores[i, 0], scores[i, 1], weights[arm], made - fitted[arm])
        spread(out[: len(offer)])


class _View:
    """For each of today's arms, its place in a snapshot, its weight there and its lessons."""

    def __init__(self, held: Snapshot, names: list[str], records: Records) -> None:
        self.held, self.names, self.model = held, names, held.trainer.model
        arms = _arms(names, records)
        self.fitted = np.array([held.fitted.get(arm, 0) for arm in arms], np.int64)
        if self.model is None:
            self.places, self.weights = np.arange(len(arms)), np.zeros(len(arms))
        else:
            self.places = self.model.places(arms)
            self.weights = self.model.sums.counts[self.places]


class Keeper:
    """It holds no connection, and threads may share it.

    Attributes:
        number: That of the snapshot in use, or 0 before the first.
    """

    def __init__(self, settings: Settings) -> None:
        self._rules = Rules(settings.feedback_range, settings.discount, settings.expired_reward)
        self._chooser = _Chooser(presuming=settings.expired_reward is not None)
        records, whole, real = np.zeros(0, RECORD), np.zeros(0, np.int64), np.zeros(0)
        examples = records, whole, real, whole, np.zeros((0, 2)), real
        self._choose = entry_point(self._chooser, "choose", *examples)
        self._view: _View | None = None
        self.number, self._held = 0, Snapshot(Trainer(rules=self._rules), {})
        self._due: int = self._held.trainer.due

    def prefer(
        self, context: Context, names: list[str], records: Records, offer: Integers, out: Vector
    ) -> None:
        """Set the start of `out` to the method's own probabilities for the arms in `offer`."""
        view = self._seen_from(names, records)
        if view.model is None:
            scores = np.zeros((len(offer), 2))
        else:
            scores = view.model.scores(context.text, view.places[offer])
        self._choose(records, offer, view.weights, view.fitted, scores, out)

    def explain(self, names: list[str], records: Records) -> list[str]:
        """For each arm, a sentence on the features that matter to it."""
        view = self._seen_from(names, records)
        return explain(view.model, view.places)

    def refresh(self, store: Store) -> None:
        """Load the newest snapshot. Call it outside any transaction."""
        if found := store.run(_newer_snapshot, self.number, writing=False):
            self._adopt(found[0], snapshot.loads(found[1], self._rules, store.name))

    def tend(self, store: Store, lessons: int, number: int) -> None:
        """Load or refit, if the last lesson's and the stored snapshot's numbers call for it.

        Call it outside any transaction. It follows a call that has committed, and so must not
        fail: if the store does, the work is left for a later call.
        """
        if number <= self.number and lessons < self._due:
            return
        with contextlib.suppress(UnavailableError):
            self.refresh(store)
            if lessons >= self._due:
                turn = lessons - (lessons - self._due) % _PATIENCE
                self._due = turn + _PATIENCE
                if store.run(_claim, turn, writing=True):
                    self._advance(store)

    def _advance(self, store: Store) -> None:
        def read(after: int, through: int) -> Sequence[Lesson]:
            lessons: Sequence[Lesson] = store.run(
                lambda tx: tx.lessons(after, through), writing=False
            )
            if len(lessons) < through - after:
                raise UnavailableError("another worker has moved on, and dropped these lessons")
            return lessons

        number = self.number + 1
        made = self._refitted(store.run(_look, writing=False), read)
        if store.run(
            _publish, number, snapshot.dumps(made), made.trainer.forgettable, writing=True
        ):
            self._adopt(number, made)

    def _refitted(self, now: Standing, read: Callable[[int, int], Sequence[Lesson]]) -> Snapshot:
        arms, records = _arms(now.names, now.records), now.records
        fitted = records["resolved"]
        if self._chooser.presuming:
            fitted = fitted + records["pending"] + records["expired"]
        trainer = self._held.trainer.advanced(Journal(now.lessons, now.last_id, arms, read))
        return Snapshot(trainer, dict(zip(arms, fitted.tolist(), strict=True)))

    def _adopt(self, number: int, held: Snapshot) -> None:
        if held.trainer.model is not None:
            held.trainer.model.prepare()  # here, where no lock is held
        if number > self.number:
            self._held, self._due, self.number = held, held.trainer.due, number

    def _seen_from(self, names: list[str], records: Records) -> _View:
        view = self._view
        if view is None or view.held is not self._held or view.names is not names:
            view = self._view = _View(self._held, names, records)
        return view


def _arms(names: list[str], records: Records) -> list[Arm]:
    return list(zip(names, records["first_id"].tolist(), strict=True))


def _newer_snapshot(transaction: Transaction, number: int) -> tuple[int, bytes] | None:
    return transaction.blob(SNAPSHOT) if transaction.edition(SNAPSHOT) > number else None


def _look(transaction: Transaction) -> Standing:
    (_, last_id, _, _, model), (names, _) = transaction.head(), transaction.arms()
    return standing(transaction.last_lesson(), last_id, names, model)


def _claim(transaction: Transaction, turn: int) -> bool:
    return transaction.set_blob(_CLAIM, turn, b"")


def _publish(transaction: Transaction, number: int, data: bytes, forgettable: int) -> bool:
    if stored := transaction.set_blob(SNAPSHOT, number, data):
        transaction.drop_lessons(forgettable)
    return stored
