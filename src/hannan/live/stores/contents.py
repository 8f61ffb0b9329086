"""All that a Decider is, in a form that belongs to no store."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from hannan.live.model.settings import Settings
from hannan.live.stores.protocol import Decision

PAGE = 2000

# Rows, a page at a time. Each call starts at the beginning, as a transaction may start again.
Pages = Callable[[], Iterable[Sequence[Sequence[Any]]]]


@dataclass(frozen=True)
class Contents:
    """The defaults are those of a new Decider.

    Attributes:
        arms: The present arms and the removed ones.
        model: That of all the decisions and rewards, with nothing left to fold.
        swept: An id up to which no ticket is pending.
        keyed: Each key, with its ticket's id, arm and probability.
        lessons: Each one's number, and the fields of `Lesson`.
        blobs: Each one's name, edition and bytes.
    """

    settings: Settings
    key: int | None
    arms: tuple[list[str], list[str]]
    model: bytes
    last_id: int = 0
    swept: int = 0
    time: float = 0.0
    clock: float = 0.0
    decisions: Callable[[], Iterable[Sequence[Decision]]] = tuple
    keyed: Pages = tuple
    lessons: Pages = tuple
    blobs: Sequence[tuple[str, int, bytes]] = ()
