"""A method's lifetime in one worker, and its way to the store between calls."""

import contextlib
from collections.abc import Callable
from typing import Any, TypeVar

from hannan.live.errors import MissingError, UnavailableError
from hannan.live.methods import method_named, method_names
from hannan.live.model.method import Journal, Method
from hannan.live.model.settings import Setup
from hannan.live.stores.protocol import Store, Transaction

_Result = TypeVar("_Result")


class EraEndedError(UnavailableError):
    """What the method would store might hold what has just been erased."""


class Era:
    """It lasts while the `stored` setup does, and is its method's `Shelf`.

    Attributes:
        journals: Whether the method keeps data of its own. If not, its storing hooks are idle.
    """

    def __init__(self, store: Store, stored: str) -> None:
        self._store, self.stored = store, stored
        self.name, self.shared = store.name, store.address is not None
        self.setup, self._loaded = Setup.loads(stored), False
        if (method := self.setup.settings.method) not in method_names():
            raise UnavailableError(
                f"cannot use {self.name}: it has the method {method!r}; upgrade Hannan"
            )
        self.method = method_named(method)(self.setup.settings)
        self.journals = type(self.method).record is not Method.record

    def is_behind(self, last_example: int) -> bool:
        return not self._loaded or self.method.is_behind(last_example)

    def refresh(self) -> None:
        if not self._loaded:
            self.method.refresh(self)
            self._loaded = True

    def before_erasing(self) -> None:
        with contextlib.suppress(UnavailableError):
            self.refresh()
            self.method.before_erasing(self)

    def tend(self, last_example: int) -> None:
        """This follows a call that has committed, so a failure leaves the work for a later one."""
        try:
            self.refresh()
            self.method.after_commit(self, last_example)
        except (UnavailableError, MissingError):
            pass

    def read(self, work: Callable[..., _Result], *args: Any) -> _Result:
        return self._store.run(lambda tx: self._if_current(tx, work, *args), writing=False)

    def write(self, work: Callable[[Journal], None], needed: bool) -> None:
        if needed:
            self._store.run(self._if_current, work, writing=True)
        else:
            self._store.chore(lambda tx: self._if_current(tx, work))

    def _if_current(self, tx: Transaction, work: Callable[..., _Result], *args: Any) -> _Result:
        if tx.setup() != self.stored:
            raise EraEndedError(f"{self.name} has changed meanwhile")
        return work(tx, *args)
