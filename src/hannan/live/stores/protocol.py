"""What a Decider needs of a database. A store keeps rows and tells the time; it knows no rules."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from hannan.live.model.method import Journal
from hannan.live.model.rows import Arm, Decision, Keyed

_Result = TypeVar("_Result")

# One transaction looks through about so many rows for tickets to expire.
EXPIRY_SLICE = 4096


class Head(NamedTuple):
    """Where a Decider stands as a transaction begins."""

    revision: int  # random, and renewed whenever workers must read the setup and the arms again
    last_id: int
    time: float
    clock: float
    oldest: float  # no pending ticket has an earlier clock
    last_example: int
    steps: int = 0  # where writers take turns: the decisions and settlements so far
    saved_steps: int = 0  # and how many of those the stored model has


# The arguments of one call to `Model.settle`: the rows, their rewards, the clock and `added`.
Settlement = tuple[Sequence[Decision], Sequence[float] | None, float, bool]


def clock_at(now: float, then: float, clock: float) -> float:
    """The clock adds up the time's forward steps, so that one backwards delays no expiry."""
    return clock + (now - then) if now > then else clock


def digest(text: str) -> bytes:
    """What stands for a key or an event's name in an index."""
    return hashlib.sha256(text.encode()).digest()[:16]


class Transaction(Journal, Protocol):
    """What every store can do."""

    def head(self) -> Head:
        """Call this before changing the log or the model. A writer then has them to itself."""

    def revise(self) -> int:
        """Renew the revision, and return it."""

    def setup(self) -> str: ...

    def set_setup(self, text: str) -> None: ...

    def arms(self) -> list[Arm]:
        """The present arms and the removed ones, by their serials."""

    def put_arms(self, arms: Sequence[Arm]) -> None:
        """Each replaces any arm of its name."""

    def drop_arms(self, names: Sequence[str]) -> None: ...

    def expire(self, cutoff: float) -> Sequence[Decision]:
        """Expire the next slice of the tickets up to that clock, and return them as they were."""

    def prune(self, after: int, last: int, clock: float, limit: int) -> tuple[int | None, int]:
        """Of the `limit` decisions after an id, delete those up to the number `last` and `clock`.

        Their events go too. Pending ones stay, and so do any whose rewards the stored model lacks.
        Returns the id of the last one that was old enough, if any, and how many were deleted.
        """

    def forget(self, key: str) -> int:
        """Erase the key, and its tickets' contexts and examples. Returns how many it had."""

    def clear(self) -> None:
        """Delete all but the setup, the arms and the last id. The model becomes empty."""


class TurnTransaction(Transaction, Protocol):
    """What a store can also do if every writer has it to itself."""

    def model(self) -> tuple[int, bytes]:
        """The last id that the stored model has, and its bytes."""

    def set_model(self, data: bytes) -> None:
        """Store the model as of the last call to `advance`, and empty the settlements."""

    def advance(self, last_id: int, steps: int, committed: Callable[[], None]) -> None:
        """Move the head. `committed` is called after the commit, before any other transaction."""

    def append(self, decisions: Sequence[Decision]) -> None:
        """Log the pending decisions of one call, which share their time and their offer."""

    def find(self, ids: Sequence[int]) -> dict[int, Decision]:
        """The rows that exist, by id. They may lack their contexts and keys."""

    def resolve(self, rows: Sequence[Decision], rewards: Sequence[float]) -> None:
        """Set the rewards of rows that `find` has just given."""

    def add_settlement(self, step: int, settlement: Settlement) -> None:
        """Keep it for other workers to replay. Its rows are the steps that follow `step`."""

    def settlements(self, after: int) -> Iterable[Settlement]:
        """Those after a step, in order."""

    def keyed(self, key: str) -> Sequence[Keyed]:
        """The key's tickets, oldest first. They outlast the pruning of their decisions."""

    def set_keyed(self, key: str, tickets: Sequence[Keyed]) -> None: ...

    def event(self, id: int, event: str) -> float | None:
        """The amount with which a ticket has had that event."""

    def add_event(self, id: int, event: str, amount: float) -> None: ...


class Store(Protocol):
    """A failure is an `UnavailableError`, or a `MissingError` if the Decider is gone."""

    name: str  # for messages, so without a password
    address: Any  # the path or URL that opens it again, or None for a store in memory

    def run(self, work: Callable[..., _Result], *args: Any, writing: bool) -> _Result:
        """`work(transaction, *args)` as one transaction, which may be started again.

        The threads of a process take turns.
        """

    def chore(self, work: Callable[..., _Result], *args: Any, writing: bool) -> _Result:
        """`run`, for work that can be left for later, and so fails rather than wait long."""

    def sync(self) -> None:
        """Wait until all that has been committed would survive a loss of power."""

    def check(self) -> None:
        """Fail if a write would."""

    def tidy(self, keys: bool) -> None:
        """Delete the offers and examples of pruned decisions, and if asked their keys."""

    def scrub(self) -> None:
        """Leave no copy of deleted rows in the store's own files, as far as it can."""

    def delete(self) -> None: ...

    def close(self) -> None: ...
