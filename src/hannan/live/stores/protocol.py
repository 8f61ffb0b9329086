"""What a Decider needs of a database. A store keeps rows and tells the time; it knows no rules."""

import contextlib
import dataclasses
import hashlib
import itertools
import operator
import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Protocol, TypeVar

from hannan.live.model.method import Journal
from hannan.live.model.rows import Arm, Decision, Keyed

_Result = TypeVar("_Result")

# The rows in one reading of the log, and about how many one transaction looks through to expire.
PAGE, EXPIRY_SLICE = 2000, 4096


@dataclasses.dataclass(slots=True)
class Head:
    """Where a Decider stands. A transaction moves it along."""

    revision: int = 0  # random, and renewed whenever workers must read the setup and the arms again
    last_id: int = 0
    time: float = 0.0
    clock: float = 0.0  # adds up the time's forward steps, so that one backwards delays no expiry
    oldest: float = 0.0  # no pending ticket has an earlier clock
    last_example: int = 0
    # The rest is for stores whose writers take turns.
    steps: int = 0  # the decisions and settlements so far
    saved_steps: int = 0  # how many of those the stored model has
    swept: int = 0  # no ticket up to this id is pending
    tentative: bool = False  # set before the model changes, and cleared by the commit


stored_fields = operator.attrgetter(*Head.__slots__[:-1])

# A ticket's row as it was, its new reward or None if it expired, the clock, and whether the reward
# came by `add_reward`.
Settlement = tuple[Decision, float | None, float, bool]


def by_call(settlements: Iterable[Settlement]) -> Iterator[tuple[Any, Any, float, bool]]:
    """The arguments for `Model.settle`, once for each call that made some of these."""
    for (expired, clock, added), made in itertools.groupby(
        settlements, lambda settlement: (settlement[1] is None, *settlement[2:])
    ):
        rows, rewards, *_ = zip(*made, strict=True)
        yield rows, None if expired else rewards, clock, bool(added)


def digest(text: str) -> bytes:
    """What stands for a key or an event's name in an index."""
    return hashlib.sha256(text.encode()).digest()[:16]


class Transaction(Journal, Protocol):
    """What every store can do."""

    head: Head

    def revise(self) -> int:
        """Renew the revision, and return it."""
        self.head.revision = secrets.randbits(62)
        return self.head.revision

    def last_example(self) -> int:
        return self.head.last_example

    def decisions_after(self, id: int) -> Iterator[Sequence[Decision]]:
        """The rest of the log, a page at a time."""
        while id < self.head.last_id and (rows := self.decisions(id, self.head.last_id, PAGE)):
            yield rows
            id = rows[-1].id

    def setup(self) -> str: ...

    def set_setup(self, text: str) -> None: ...

    def put_arms(self, arms: Mapping[str, Arm | None]) -> None:
        """Each replaces any arm of that name, and None leaves none."""

    def expire(self, cutoff: float) -> Sequence[Decision]:
        """Expire the next slice of the tickets up to that clock, and return them as they were."""

    def prune(self, after: int, last: int, clock: float, limit: int) -> tuple[int | None, int]:
        """Of the `limit` decisions after an id, delete those up to the number `last` and `clock`.

        Their events go too. Pending ones stay, and so do any whose rewards the stored model lacks.
        Returns the id of the last one that was old enough, if any, and how many were deleted.
        """

    def drop_orphans(self, table: str, after: Any, limit: int) -> Any:
        """Of the next `limit` "examples" or "keys", delete those of pruned decisions.

        Returns the place after which to go on, or None at the end. The first call starts after 0.
        """

    def drop_offers(self, unused: Sequence[Any], last_id: int) -> None:
        """Delete these offers, but for any that a decision after that id has used."""

    def forget(self, key: str) -> int:
        """Erase the key, and its tickets' contexts and examples. Returns how many it had."""

    def clear(self) -> None:
        """Delete all but the setup, the arms, the model and the last id."""


class TurnTransaction(Transaction, Protocol):
    """What a store can also do if every writer has it to itself. It commits the `head` too."""

    def model(self) -> tuple[int, bytes]:
        """The last id that the stored model has, and its bytes."""

    def set_model(self, data: bytes) -> None:
        """Store the model as of the head, and empty the settlements."""

    def append(self, decisions: Sequence[Decision]) -> None:
        """Log the pending decisions of one call, which share their time and their offer."""

    def find(self, ids: Sequence[int]) -> dict[int, Decision]:
        """The rows that exist, by id. They may lack their contexts and keys."""

    def resolve(self, rows: Sequence[Decision], rewards: Sequence[float]) -> None:
        """Set the rewards of rows that `find` has just given."""

    def add_settlement(self, step: int, settlement: Settlement) -> None:
        """Keep it for other workers to replay."""

    def settlements(self, first: int) -> Iterable[Settlement]:
        """Those from a step onwards, in order."""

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

        The threads of a process take turns. What was written then survives a loss of power.
        """

    def chore(self, work: Callable[[Any], _Result]) -> _Result:
        """A write that can be left for later, and so fails rather than wait long."""
        return self.run(work, writing=True)

    def one_sync(self) -> contextlib.AbstractContextManager[None]:
        """This thread's writes in the block may wait for the disk together, as it ends."""
        return contextlib.nullcontext()

    def check(self) -> None:
        """Fail if a write would."""

    def unused_offers(self) -> tuple[int, Sequence[Any]]:
        """The last id, and the offers that no decision up to it names. This holds up no writer."""
        return 0, ()

    def scrub(self) -> None:
        """Leave no copy of deleted rows in the store's own files, as far as it can."""

    def delete(self) -> None: ...

    def close(self) -> None: ...
