"""What a Decider asks of a method, and what it offers to one that keeps data of its own."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Protocol, TypeVar

from hannan.core.arrays import Integers, Vector
from hannan.live.model.knowledge import Knowledge
from hannan.live.model.rows import Arm, Decision, Example
from hannan.live.model.settings import MAX_ARMS, Settings

_Result = TypeVar("_Result")


class Journal(Protocol):
    """The part of a transaction that belongs to the method: the log, examples and blobs."""

    def decisions(self, after: int, last: int, limit: int) -> Sequence[Decision]:
        """Up to `limit` whole rows with ids in that range, in order. Large ones end it early."""

    def arms(self) -> list[Arm]:
        """The present and the removed, in the order in which they were added."""

    def add_examples(self, examples: Sequence[Example]) -> None: ...

    def last_example(self) -> int:
        """The place of the latest example, or 0. Places count from 1."""

    def examples(self, after: int, through: int) -> Sequence[Example]:
        """Those in that range of places, in order, less any of pruned or forgotten tickets."""

    def drop_examples(self, through: int) -> None: ...

    def edition(self, name: str) -> int:
        """The edition of the blob with that name, or 0."""

    def blob(self, name: str) -> tuple[int, bytes] | None:
        """The edition and the bytes stored under a name."""

    def set_blob(self, name: str, edition: int, data: bytes) -> None:
        """Store the bytes, unless that edition or a newer one is there."""


class Shelf(Protocol):
    """A method's way to the store between calls.

    Attributes:
        name: The store's, for messages.
        shared: False in memory, where no other worker would read a blob.
    """

    name: str
    shared: bool

    def read(self, work: Callable[..., _Result], *args: Any) -> _Result:
        """`work(journal, *args)` as one transaction, which fails once the era has changed."""

    def write(self, work: Callable[[Journal], None], needed: bool) -> None:
        """The same for a change. Unless it is `needed`, it fails rather than wait for a lock."""


class Method:
    """Turns a Decider's records, an offer and a context into probabilities.

    One lasts for an era: until the Decider is configured, reset, pruned or told to forget.

    Attributes:
        uses_context: Whether its probabilities depend on the context.
        counts_pending: Whether each decision of a batch changes the next one's probabilities.
        columns: How many numbers it keeps for each arm in `model.own`, which is stored.
    """

    most_arms: ClassVar[int] = MAX_ARMS
    uses_context: ClassVar[bool] = False
    counts_pending: ClassVar[bool] = False
    columns: ClassVar[int] = 0

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def weigh(self, model: Knowledge, offer: Integers, context: str | None, out: Vector) -> None:
        """Set `out` to the probabilities of the arms at these positions."""
        raise NotImplementedError

    def issued(self, model: Knowledge, rows: Sequence[Decision]) -> None:
        """Change `model.own` and nothing else: the rows may be another worker's."""

    def taught(self, model: Knowledge, weight: Vector, mean: Vector) -> None:
        """The same, as each arm is given so many old rewards with that mean."""

    def newcomer(self, model: Knowledge) -> Vector | float:
        """The row of `model.own` for an arm that is about to be added."""
        return 0.0

    def settled(
        self, model: Knowledge, rows: Sequence[Decision], rewards: Sequence[float] | None
    ) -> None:
        """As `issued`, and it may also add to `model.notes`."""

    def record(self, journal: Journal, model: Knowledge, clock: float) -> None:
        """Write what `model.notes` calls for, at the end of every writing transaction."""

    def describe(self, journal: Journal, model: Knowledge) -> dict[str, list[Any]]:
        """More columns for the status."""
        return {}

    def is_behind(self, last_example: int) -> bool:
        """Whether a decision should wait for `after_commit`."""
        return False

    def refresh(self, shelf: Shelf) -> None:
        """Load what is stored, before the first decision. No lock is held."""

    def after_commit(self, shelf: Shelf, last_example: int) -> None:
        """Do any slow work that is due. It follows every call, with no lock held."""

    def before_erasing(self, shelf: Shelf) -> None:
        """Store all that can be learnt so far, as the era is about to end. No lock is held."""

    def erase(self, journal: Journal, through: int | None) -> None:
        """Leave no text of a forgotten key, or of the decisions pruned up to that number."""
