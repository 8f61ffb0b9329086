"""What a Decider needs of a database. A store keeps rows and tells the time; it knows no rules."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from hannan.live.model.settings import Settings

_Result = TypeVar("_Result")

STATUSES = ("pending", "resolved", "expired")
PENDING, RESOLVED, EXPIRED = range(3)


class Decision(NamedTuple):
    """A row of the log."""

    id: int
    time: float  # Unix seconds
    clock: float  # the same, without the backward steps
    offer: str  # the arms that it chose among, as a JSON list
    arm: str
    probability: float
    status: int = PENDING
    reward: float | None = None
    chances: bytes | bytearray | None = None  # each offered arm's probability, as float32
    context: str | None = None  # a JSON object
    key: str | None = None
    slate: int | None = None  # the id of its slate's first ticket


class Lesson(NamedTuple):
    """A reward with its context. The contextual method learns from these, and not from the log."""

    ticket: int  # for an imported row, the next id to be issued
    arm: str
    reward: float
    weight: float  # 0 revises the reward that was presumed for a pending ticket
    context: str


# The revision, the last id issued, the time, the clock, and the model's bytes.
Head = tuple[int, int, float, float, bytes]
# The id, arm and probability of the ticket that a key was given.
Keyed = tuple[int, str, float]


class Transaction(Protocol):
    def head(self) -> Head:
        """The counters, the store's own time and the model. A writer now has them to itself."""

    def set_head(self, last_id: int, model: bytearray) -> None: ...

    def revise(self) -> None:
        """Change the revision, so that every worker reads the arms again."""

    def settings(self) -> tuple[Settings, int | None]:
        """The settings, and the key of the random stream if the Decider was made with a seed."""

    def arms(self) -> tuple[list[str], list[str]]:
        """The present arms, by position, and those that were removed."""

    def add_arm(self, name: str, position: int) -> None: ...

    def remove_arm(self, name: str, position: int) -> None:
        """Keep the name without a position, and move the later arms up."""

    def append(self, decisions: Sequence[Decision]) -> None:
        """Log pending decisions. One with a key becomes that key's ticket."""

    def keyed(self, key: str) -> Keyed | None:
        """The key's ticket, which outlasts the pruning of its decision."""

    def find(self, id: int) -> Decision | None: ...

    def resolve(self, id: int, reward: float) -> None: ...

    def expire(self, cutoff: float, reward: float | None) -> Iterable[Decision]:
        """The pending decisions whose clock is at most `cutoff`. A writer marks them expired."""

    def swept(self) -> int:
        """An id up to which no decision is pending, as of `head`."""

    def decisions(self, after: int, last: int, limit: int) -> Sequence[tuple[Any, ...]]:
        """Up to `limit` rows with the fields of `Decision`, in the order of their ids."""

    def prune(self, after: int, last: int, clock: float, limit: int) -> tuple[int | None, int]:
        """Of the next `limit` decisions, delete those that are settled and no later than `clock`.

        Returns the id of the last one that was old enough, if any, and how many were deleted.
        """

    def tidy(self, keys: bool) -> None:
        """Delete what only pruned decisions used, but their keys only if asked."""

    def add_lessons(self, lessons: Sequence[Lesson]) -> None:
        """Number them on from the last one, without gaps. Call `head` first."""

    def last_lesson(self) -> int:
        """The number of the latest lesson, or 0."""

    def lessons(self, after: int, through: int) -> Sequence[tuple[Any, ...]]:
        """The fields of each `Lesson` with a number in that range, in order."""

    def drop_lessons(self, through: int) -> None:
        """Delete those up to that number. The latest always stays."""

    def edition(self, name: str) -> int:
        """The edition of the blob with that name, or 0."""

    def blob(self, name: str) -> tuple[int, bytes] | None:
        """The edition and the bytes stored under a name."""

    def set_blob(self, name: str, edition: int, data: bytes) -> bool:
        """Store the bytes, unless that edition or a newer one is there. Says whether it did."""


class Store(Protocol):
    name: str  # for messages, so without a password
    address: Any  # the path or URL that opens it again, or None for a store in memory

    def run(self, work: Callable[..., _Result], *args: Any, writing: bool) -> _Result:
        """`work(transaction, *args)` as one transaction, which may be started again.

        The threads of a process take turns. A failure of the store is an `UnavailableError`.
        """

    def close(self) -> None: ...
