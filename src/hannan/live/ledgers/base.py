"""One worker's view of a store: its copy of the model, and the calls that every store shares.

The store is the only truth. Its model is a checkpoint, which each worker brings up to date from
the log. So a transaction that fails or is killed leaves nothing to repair.
"""

import abc
import contextlib
import dataclasses
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from hannan.core import checks
from hannan.core.random import Role, stream_key
from hannan.live.errors import UnavailableError
from hannan.live.ledgers.era import Era, EraEndedError
from hannan.live.methods import method_named
from hannan.live.model.model import Model
from hannan.live.model.rows import Arm
from hannan.live.model.settings import Settings, given_settings
from hannan.live.model.tickets import Outcome, Request, Ticket
from hannan.live.stores.protocol import Head, Store, Transaction

_Result = TypeVar("_Result")

# The model is stored after so many steps, or after one for each so many of its bytes if later.
STEPS_UNSAVED, _BYTES_A_STEP = 256, 512


class Ledger(abc.ABC):
    """`seed_key` replaces the stored key of the random stream.

    Attributes:
        model: As of this worker's last transaction, and only to be used inside one.
        head: That transaction's.
    """

    model: Model
    era: Era

    def __init__(self, store: Store, seed_key: int | None) -> None:
        self.store, self._seed_key, self.head = store, seed_key, Head()
        self._revision: int | None = None  # the one that the model was built for
        self._most_unsaved = STEPS_UNSAVED
        store.run(self._load, writing=False)
        with contextlib.suppress(EraEndedError):
            self.era.refresh()

    @abc.abstractmethod
    def decide(self, request: Request) -> list[Ticket]: ...

    @abc.abstractmethod
    def resolve(self, ids: Sequence[int], rewards: Sequence[float]) -> list[Outcome]: ...

    @abc.abstractmethod
    def add_reward(self, ticket: int | str, amount: float, event: str | None) -> Outcome:
        """`ticket` is an id or a key."""

    @abc.abstractmethod
    def _load(self, tx: Any) -> None:
        """Bring `head` and the model up to date. Its notes are then what is yet to be recorded."""

    @abc.abstractmethod
    def _expire(self, tx: Any) -> None:
        """Expire a slice of the overdue tickets, and end the write."""

    @abc.abstractmethod
    def _store_model(self, tx: Any, data: bytes) -> None: ...

    @property
    def settings(self) -> Settings:
        return self.era.setup.settings

    def look(self, work: Callable[[Transaction, Model], _Result]) -> _Result:
        """`work` on the model as the store has it. This writes nothing."""

        def reading(tx: Transaction) -> _Result:
            self._load(tx)
            self.model.age(self.head.clock)
            return work(tx, self.model)

        return self.store.run(reading, writing=False)

    def read(self, work: Callable[[Transaction, Model], _Result]) -> _Result:
        """`look`, once overdue tickets have expired, so that no later reader meets them again."""

        def sweep(tx: Transaction) -> None:
            self._load(tx)
            self._expire(tx)

        cutoff = self._run(lambda _: self._cutoff, writing=False)
        with contextlib.suppress(UnavailableError):
            while self.head.oldest <= min(cutoff, self._cutoff):
                self.store.chore(sweep)
                self._tend()
        return self.look(work)

    def change(self, work: Callable[[Transaction, Model], _Result]) -> _Result:
        """`work` on the model, which is then stored for every worker to load."""

        def changing(tx: Transaction) -> _Result:
            self._revision = tx.revise()  # which no store will have, should anything fail
            result = work(tx, self.model)
            self._save(tx)
            return result

        return self._run(changing)

    def configure(self, changes: Mapping[str, Any]) -> None:
        def change(tx: Transaction, model: Model) -> None:
            settings = Settings(**given_settings(**dataclasses.asdict(self.settings) | {**changes}))
            check_arms(settings, len(model.roster.names))
            if settings != self.settings:
                self.end_era(tx, settings)

        self.era.before_erasing()
        self.change(change)

    def end_era(self, tx: Transaction, settings: Settings | None = None) -> None:
        """In a `change`: make every worker start its method afresh, under any new settings."""
        self._record(tx)
        tx.set_setup(self.era.setup.next_era(settings).dumps())
        self._revision = None

    def new_model(self, arms: list[Arm]) -> Model:
        """An empty one, for the present era."""
        setup = self.era.setup
        keys = (self._seed_key, setup.seed_key, stream_key(None, Role.LEARNER))
        key = next(key for key in keys if key is not None) ^ setup.salt
        return Model(setup.settings, arms, key, self.era.method)

    @property
    def _cutoff(self) -> float:
        """Tickets up to this clock are overdue."""
        return self.head.clock - self.era.setup.settings.expire_after

    def _run(self, work: Callable[..., _Result], *args: Any, writing: bool = True) -> _Result:
        """`work(transaction, *args)` on the loaded model. The method then reads its journal."""

        def loaded(tx: Transaction) -> tuple[_Result, Era, int]:
            self._load(tx)
            # Later, these could be of another thread's transaction, which may yet be rolled back.
            return work(tx, *args), self.era, self.head.last_example

        result, era, last_example = self.store.run(loaded, writing=writing)
        if era.journals:
            era.tend(last_example)
        return result

    def _tend(self) -> None:
        """Let the method read its journal to the end."""
        self._run(lambda _: None, writing=False)

    def _rebuild(self, tx: Transaction) -> None:
        """Start an empty model for the revision in `head`."""
        self._revision, stored = None, tx.setup()
        if not hasattr(self, "era") or self.era.stored != stored:
            self.era = Era(self.store, stored)
        self.model = self.new_model(tx.arms())
        self._revision = self.head.revision

    def _record(self, tx: Transaction) -> None:
        self.era.method.record(tx, self.model, self.head.clock)
        self.model.notes.clear()

    def _save(self, tx: Transaction) -> None:
        """Record the notes, and store the model."""
        self._record(tx)
        self._note_size(data := self.model.dumps())
        self._store_model(tx, data)

    def _note_size(self, model: bytes) -> None:
        self._most_unsaved = max(STEPS_UNSAVED, len(model) // _BYTES_A_STEP)


def check_arms(settings: Settings, count: int) -> None:
    checks.count("the number of arms", count, 0, method_named(settings.method).most_arms)
