"""One worker's view of a store: its copy of the model, and the calls that every store shares.

The store is the only truth. Its model is a checkpoint, which each worker brings up to date from
the log. So a transaction that fails or is killed leaves nothing to repair.
"""

import abc
import contextlib
import dataclasses
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from hannan.core import checks
from hannan.core.random import Role, stream_key
from hannan.live.errors import UnavailableError
from hannan.live.ledgers import arm_changes
from hannan.live.ledgers.arm_changes import ArmChange
from hannan.live.ledgers.era import Era
from hannan.live.methods import method_named
from hannan.live.model.model import Model
from hannan.live.model.rows import Decision
from hannan.live.model.settings import Settings, Setup, given_settings
from hannan.live.model.tickets import Outcome, Request, Ticket
from hannan.live.stores.pacing import in_slices
from hannan.live.stores.protocol import Head, Store, Transaction

_Result = TypeVar("_Result")


class Ledger(abc.ABC):
    """`seed_key` replaces the stored key of the random stream.

    Attributes:
        model: As of this worker's last transaction, and only to be used inside one.
        head: As that transaction began.
    """

    model: Model
    head: Head
    setup: Setup
    era: Era

    def __init__(self, store: Store, seed_key: int | None) -> None:
        self.store, self._seed_key = store, seed_key
        self._unseeded_key = stream_key(None, Role.LEARNER)
        self._revision: int | None = None
        self._last_example = 0
        self._syncing_later: set[int] = set()
        self.look(_nothing)
        self.era.refresh()

    @abc.abstractmethod
    def decide(self, request: Request) -> list[Ticket]: ...

    @abc.abstractmethod
    def resolve(self, ids: Sequence[int], rewards: Sequence[float]) -> list[Outcome]: ...

    @abc.abstractmethod
    def add_reward(self, ticket: int | str, amount: float, event: str | None) -> Outcome:
        """`ticket` is an id or a key."""

    @abc.abstractmethod
    def _catch_up(self, tx: Any, rebuilt: bool) -> None:
        """Bring the model up to `head`, leaving in `model.notes` only what is yet to be recorded.

        If it has been `rebuilt`, it is empty.
        """

    @abc.abstractmethod
    def _expired(self, tx: Any, rows: Sequence[Decision]) -> None:
        """Settle tickets that the store has just marked as expired."""

    @abc.abstractmethod
    def _save(self, tx: Any) -> None:
        """Call `_record`, and store the model."""

    @property
    def settings(self) -> Settings:
        return self.setup.settings

    def look(self, work: Callable[[Transaction, Model], _Result]) -> _Result:
        """`work` on the model as the store has it. This writes nothing."""

        def reading(tx: Transaction) -> _Result:
            self._load(tx)
            self.model.age(self.head.clock)
            return work(tx, self.model)

        return self.store.run(reading, writing=False)

    def read(self, work: Callable[[Transaction, Model], _Result]) -> _Result:
        """`look`, once overdue tickets have expired, so that no later reader meets them again."""
        cutoff = self.look(lambda *_: self.head.clock - self.settings.expire_after)
        with contextlib.suppress(UnavailableError):
            while self.head.oldest <= min(cutoff, self.head.clock - self.settings.expire_after):
                self.store.chore(self._sweep, writing=True)
        self.era.tend(self._last_example)
        return self.look(work)

    def change(self, work: Callable[[Transaction, Model], _Result]) -> _Result:
        """`work` on the model, which is then stored for every worker to load."""

        def changing(tx: Transaction) -> _Result:
            self._load(tx)
            era, self._revision = self.setup.era, None
            result = work(tx, self.model)
            self._save(tx)
            revision = tx.revise()
            # Should the commit fail, no store will have this revision.
            self._revision = revision if self.setup.era == era else None
            return result

        result = self.store.run(changing, writing=True)
        self.sync()
        self.era.tend(self._last_example)
        return result

    def sync(self) -> None:
        if threading.get_ident() not in self._syncing_later:
            self.store.sync()

    @contextlib.contextmanager
    def one_sync(self) -> Iterator[None]:
        """This thread's calls in the block wait for the disk together, as it ends."""
        self._syncing_later.add(threading.get_ident())
        try:
            yield
        finally:
            self._syncing_later.discard(threading.get_ident())
            self.store.sync()

    def add_arms(self, features: Mapping[str, str | None], *, declared: bool) -> int:
        """Returns how many were new. Those `declared` by `arms=` must never have been seen."""

        def adding(model: Model) -> ArmChange:
            return arm_changes.adding(model.roster, features, model.count, declared)

        # Every worker may make the same call, and those that follow the first need not write.
        return self._change_arms(adding) if self.look(lambda _, model: adding(model).put) else 0

    def remove_arm(self, name: str) -> bool:
        def removing(model: Model) -> ArmChange:
            if (position := model.roster.position(name)) is None:
                return ArmChange([])
            return arm_changes.removing(
                model.roster.arms, model.roster.present[position], model.count
            )

        present = self.look(lambda _, model: model.roster.position(name) is not None)
        return present and self._change_arms(removing) < 0

    def configure(self, changes: Mapping[str, Any]) -> Settings:
        def configured(tx: Transaction, model: Model) -> Settings:
            settings = Settings(**given_settings(**dataclasses.asdict(self.settings) | {**changes}))
            check_arms(settings, len(model.roster.names))
            if settings != self.settings:
                self._end_era(tx, settings)
            return settings

        return self.change(configured)

    def reset(self) -> None:
        def cleared(tx: Transaction, model: Model) -> None:
            self._end_era(tx)
            tx.clear()
            tx.put_arms(arms := arm_changes.restarted(model.roster.arms))
            self.model = Model(self.settings, arms, 0, model.method)

        self.change(cleared)
        self.store.scrub()

    def forget(self, key: str) -> int:
        def forgotten(tx: Transaction, model: Model) -> int:
            if count := tx.forget(key):
                self._end_era(tx)
                model.method.erase(tx, None)
            return count

        self.change(_nothing)  # so that none of its examples is still to be stored
        self.era.before_erasing()
        count = self.change(forgotten)
        self.store.scrub()
        return count

    def prune(self, age: float, keep: int, keys: bool) -> int:
        """Delete settled decisions of at least that age, but for the latest. Returns how many."""
        stop = 0

        def delete(tx: Transaction, after: int, rows: int) -> tuple[int | None, int]:
            nonlocal stop
            stop = after
            return tx.prune(after, last, clock, rows)

        def erase(tx: Transaction, model: Model) -> None:
            self._end_era(tx)
            spared = tx.decisions(stop, self.head.last_id, 1)
            model.method.erase(tx, min(last, spared[0].number - 1) if spared else last)

        last, clock = self.read(lambda _, model: (model.count - keep, self.head.clock - age))
        # Rows that the stored model lacks must stay. On a full disk the others can still go.
        with contextlib.suppress(UnavailableError):
            self.change(_nothing)
        self.era.before_erasing()
        count = in_slices(self.store, delete, 0)
        # Also when nothing was deleted, so that a second call finishes an interrupted one.
        self.store.tidy(keys)
        self.change(erase)
        self.store.scrub()
        return count

    def stream_key(self, setup: Setup) -> int:
        keys = (self._seed_key, setup.seed_key, self._unseeded_key)
        return next(key for key in keys if key is not None) ^ setup.salt

    def _load(self, tx: Transaction) -> None:
        head = self.head = tx.head()
        self._last_example = head.last_example
        if rebuilt := head.revision != self._revision:
            self._revision, stored = None, tx.setup()
            if not hasattr(self, "era") or self.era.stored != stored:
                self.era = Era(self.store, self.look, stored)
            setup = self.setup = self.era.setup
            self.model = Model(setup.settings, tx.arms(), self.stream_key(setup), self.era.method)
        self._catch_up(tx, rebuilt)
        self._revision = head.revision

    def _end_era(self, tx: Transaction, settings: Settings | None = None) -> None:
        self._record(tx)
        if not self.era.shared:
            self.model.method.keep(tx)
        self.setup = self.setup.next_era(settings)
        tx.set_setup(self.setup.dumps())

    def _expire(self, tx: Transaction) -> None:
        """Expire a slice of the overdue tickets."""
        if self.head.oldest <= (cutoff := self.head.clock - self.setup.settings.expire_after):
            self._expired(tx, tx.expire(cutoff))

    def _sweep(self, tx: Transaction) -> None:
        self._load(tx)
        self._expire(tx)
        self._finish(tx)

    def _finish(self, tx: Any) -> None:
        """End a write whose changes other workers could replay."""
        self._save(tx)

    def _record(self, tx: Transaction) -> None:
        model = self.model
        if self.setup.era == self.era.setup.era:
            model.method.record(tx, model, self.head.clock)
        model.notes.clear()
        self._last_example = tx.last_example()

    def _change_arms(self, wanted: Callable[[Model], ArmChange]) -> int:
        """Returns by how many the present arms have grown."""

        def changed(tx: Transaction, model: Model) -> int:
            change, before = wanted(model), len(model.roster.names)
            tx.drop_arms(change.dropped)
            tx.put_arms(change.put)
            model.change_arms(change.applied_to(model.roster))
            check_arms(self.settings, after := len(model.roster.names))
            return after - before

        return self.change(changed)


def check_arms(settings: Settings, count: int) -> None:
    checks.count("the number of arms", count, 0, method_named(settings.method).most_arms)


def _nothing(tx: Transaction, model: Model) -> None:
    """Work for a transaction that is only to bring the model up to date."""
