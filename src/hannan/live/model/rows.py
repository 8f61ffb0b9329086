"""The rows that a Decider keeps, in the form that every store gives them."""

from typing import NamedTuple

STATUSES = ("pending", "resolved", "expired")
PENDING, RESOLVED, EXPIRED = range(3)


class Decision(NamedTuple):
    """A row of the log. Users know it by its `id`, and the model by its `number`."""

    id: int
    number: int  # 1, 2, 3 and so on, from the Decider's creation or latest reset
    time: float  # Unix seconds
    clock: float  # the same, without the backward steps
    offer: str  # the arms that it chose among, as a JSON list
    arm: str
    probability: float
    status: int = PENDING
    reward: float | None = None  # the sum of all that was reported, if anything was
    chances: bytes | bytearray | None = None  # each offered arm's probability, as float32
    context: str | None = None
    key: str | None = None
    slate: int | None = None  # the id of its slate's first ticket


class Arm(NamedTuple):
    """An arm that is present or was removed. Its `name` and `first` together identify it."""

    name: str
    serial: int  # rises in the order in which arms were added
    first: int = 1  # decisions with a lower number belong to an earlier arm of the same name
    features: str | None = None  # stored as a context is
    removed: int | None = None  # how many decisions had been made by then
    declared: bool = False  # whether `arms=` has named it, and so may name it again


class Example(NamedTuple):
    """An entry in a method's journal.

    That of a ticket is written without a context, and read with the one in the log. So erasing
    the log's copy erases the only one.
    """

    id: int  # the ticket's, or 0 for a row that `learn` was given
    number: int
    arm: str
    first: int  # that of its `Arm`
    reward: float | None  # None for silence, which stood for `before`
    before: float | None
    weight: float  # 0 revises a reward that was learnt as `before`
    features: str | None = None
    context: str | None = None


class Keyed(NamedTuple):
    """A ticket that a key was given. The one that it was given last is `current`."""

    id: int
    arm: str
    probability: float
    current: bool = True
